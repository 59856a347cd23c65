openapi: 3.1.0
tags:
  - {name: Dailies, description: "One puzzle a day for everyone. Play it with `POST /v1/games`."}
  - {name: Calendar, description: For the editor role.}
paths:
  /v1/dailies:
    get:
      tags: [Dailies]
      operationId: listDailies
      summary: See today's daily of every kind
      parameters:
        - $ref: "#/components/parameters/Player"
      responses:
        "200":
          description: One for each kind.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Daily"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/dailies/{kind}:
    get:
      tags: [Dailies]
      operationId: getDaily
      summary: See today's daily, your game of it and your streak
      description: It starts no game and spends no try.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - $ref: "#/components/parameters/Player"
      responses:
        "200":
          description: Today as it stands for the caller.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Daily"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/dailies/{kind}/{date}/leaderboard:
    get:
      tags: [Dailies]
      operationId: getLeaderboard
      summary: See who solved a day's puzzle
      description: |
        The ranked tries that were won before the day ended, by score and then by time taken. A case scores 1,000, less
        10 for each tier of each hint and 30 for each needless file in the evidence, and at least 100. Other kinds have prices of their own.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - $ref: "#/components/parameters/DailyDate"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/PageAfter"
        - $ref: "#/components/parameters/PageLimit"
      responses:
        "200":
          description: A page of places. A day that has not opened is a 404.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Leaderboard"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/calendars/{kind}:
    get:
      tags: [Calendar]
      operationId: getCalendar
      summary: See a stretch of the calendar
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - {name: from, in: query, description: By default today., schema: {type: string, format: date}}
        - {name: to, in: query, description: "The last day, at most 365 after `from`. By default 27 after.", schema: {type: string, format: date}}
      responses:
        "200":
          description: Every day of the stretch, with a puzzle or not.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Calendar"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      tags: [Calendar]
      operationId: setWeekdayGrades
      summary: Give weekdays their grades
      description: Weekdays that are left out keep theirs. A day to come that filled itself at another grade fills itself again. Scheduled days stay.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [weekdays]
              additionalProperties: false
              properties:
                weekdays: {$ref: "#/components/schemas/Weekdays"}
            example: {weekdays: {monday: easy, sunday: hard}}
      responses:
        "200":
          description: The calendar, with the four weeks from today.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Calendar"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/calendars/{kind}/schedules:
    post:
      tags: [Calendar]
      operationId: scheduleCollection
      summary: Put a collection on the calendar
      description: Each puzzle, in the collection's order, takes the first free day whose weekday has its grade. A day that filled itself counts as free until it opens.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [collection]
              additionalProperties: false
              properties:
                collection: {type: string}
                from: {type: string, format: date, description: A day that has not opened. By default tomorrow.}
            example: {collection: February, from: "2027-02-01"}
      responses:
        "200":
          description: Where each puzzle went.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Schedule"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/calendars/{kind}/days/{date}:
    put:
      tags: [Calendar]
      operationId: setDay
      summary: Give a day a puzzle, or swap its puzzle
      description: The puzzle may be of any grade. 409 `day-opened` once the day has opened, and `already-daily` if the puzzle has another day.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - $ref: "#/components/parameters/DailyDate"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [puzzle]
              additionalProperties: false
              properties:
                puzzle: {type: string, description: Its id in the library.}
      responses:
        "200":
          description: The day.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CalendarDay"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Calendar]
      operationId: clearDay
      summary: Take a day's puzzle off the calendar
      description: The day will fill itself. 409 `day-opened` once it has opened.
      parameters:
        - $ref: "#/components/parameters/DailyKind"
        - $ref: "#/components/parameters/DailyDate"
      responses:
        "200":
          description: The day, now empty.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CalendarDay"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}/figures:
    get:
      tags: [Calendar]
      operationId: getFigures
      summary: See how players fared with a puzzle
      description: Only each player's first game of it counts, and no editor's.
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
      responses:
        "200":
          description: The figures so far.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Figures"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
components:
  parameters:
    DailyKind: {name: kind, in: path, required: true, schema: {type: string}, example: case}
    DailyDate: {name: date, in: path, required: true, description: "A date such as 2027-01-31, or `today`.", schema: {type: string}}
  schemas:
    Daily:
      type: object
      required: [kind, date, zone, grade, nextOpensAt, ranked, playable, streak]
      properties:
        kind: {type: string}
        date: {type: string, format: date, description: Today on the calendar.}
        zone: {type: string, examples: [Europe/London]}
        grade: {type: string}
        nextOpensAt: {type: string, format: date-time, description: When today ends.}
        ranked: {type: boolean, description: "Whether the caller's game of today is ranked, or would be."}
        playable: {type: boolean, description: False for a guest where guests are refused today's daily.}
        name: {type: string, description: "The caller's name on leaderboards, once they have had a ranked try."}
        game:
          type: object
          description: "The caller's game of today, if they have begun it."
          required: [id, state]
          properties:
            id: {type: string}
            state: {$ref: "#/components/schemas/State"}
            score: {type: integer}
            seconds: {type: integer}
        streak:
          type: object
          description: Days in a row whose ranked try was won. Today breaks none until it is lost or over.
          required: [current, longest]
          properties:
            current: {type: integer}
            longest: {type: integer}
    Leaderboard:
      type: object
      required: [kind, date, players, solved, items]
      properties:
        kind: {type: string}
        date: {type: string, format: date}
        players: {type: integer, description: Ranked tries begun.}
        solved: {type: integer, description: Places on the board.}
        items: {type: array, items: {$ref: "#/components/schemas/LeaderboardPlace"}}
        next: {type: string, description: Absent on the last page.}
        you: {$ref: "#/components/schemas/LeaderboardPlace"}
    LeaderboardPlace:
      type: object
      required: [rank, name, score, seconds, hintsUsed, you]
      properties:
        rank: {type: integer, description: From 1.}
        name: {type: string, description: Drawn at random for the player., examples: [Amber Heron 42]}
        score: {type: integer}
        seconds: {type: integer}
        hintsUsed: {type: integer}
        you: {type: boolean}
    Weekdays:
      type: object
      description: The grade of each weekday. An answer has all seven.
      additionalProperties: false
      properties:
        monday: {type: string}
        tuesday: {type: string}
        wednesday: {type: string}
        thursday: {type: string}
        friday: {type: string}
        saturday: {type: string}
        sunday: {type: string}
    Calendar:
      type: object
      required: [kind, zone, today, nextOpensAt, weekdays, days]
      properties:
        kind: {type: string}
        zone: {type: string}
        today: {type: string, format: date}
        nextOpensAt: {type: string, format: date-time}
        weekdays: {$ref: "#/components/schemas/Weekdays"}
        days: {type: array, items: {$ref: "#/components/schemas/CalendarDay"}}
    CalendarDay:
      type: object
      required: [date, grade, opened, selfFilled]
      properties:
        date: {type: string, format: date}
        grade: {type: string, description: "Its puzzle's grade, or else its weekday's."}
        opened: {type: boolean, description: An opened day can't be changed.}
        selfFilled: {type: boolean, description: "Whether it filled itself, or is doing so."}
        entry: {$ref: "#/components/schemas/Entry"}
    Schedule:
      type: object
      required: [scheduled, skipped]
      properties:
        scheduled:
          type: array
          description: In order of date.
          items:
            type: object
            required: [date, puzzle]
            properties:
              date: {type: string, format: date}
              puzzle: {type: string}
        skipped:
          type: array
          items:
            type: object
            required: [puzzle, code, reason]
            properties:
              puzzle: {type: string}
              code: {type: string, enum: [other-kind, already-daily, no-weekday, no-room]}
              reason: {type: string}
    Figures:
      type: object
      required: [id, published, plays, finished, solved, steps, otherHints]
      properties:
        id: {type: string}
        published: {type: boolean, description: "Whether it is released, or its day has opened."}
        daily: {type: string, format: date, description: "Its day, if it has one."}
        plays: {type: integer}
        finished: {type: integer}
        solved: {type: integer}
        solveRate: {type: number, description: "`solved` over `plays`, from 0 to 1. Absent with no plays."}
        medianSeconds: {type: number, description: Of the games that were solved. Absent with none.}
        steps:
          type: array
          description: Every step of the proof, in order.
          items:
            type: object
            required: [step, text, hints, players]
            properties:
              step: {type: integer, description: From 1.}
              text: {type: string}
              hints: {type: integer, description: Hints given to players who had reached this step.}
              players: {type: integer, description: The players who took them.}
        otherHints: {type: integer, description: "Hints given at no step, as when only the accusation was left."}
