openapi: 3.1.0
info:
  title: Casewright
  version: "1"
  description: |
    Provably fair deduction games. To try one here, call `POST /v1/guests`, paste the token under **Authorize**, and
    call `POST /v1/games` with `wait` set to 10.

    Every error is an RFC 9457 problem. Any route may also answer 405 (wrong method), 413 (a body over 65,536 bytes),
    415 (a body that isn't `application/json`), 429 (a rate limit) or 503 (the server is full, or its database is away); `/v1/solve`
    takes more. After a 429 or 503, wait for `Retry-After` seconds and send the same request again. Responses may gain members and event
    types; requests are refused if they hold a member or a query parameter that isn't listed.

    With the header `Prefer: quiet-refusals`, a 4xx problem comes under the status 200, so that a browser doesn't log it.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: /
security:
  - bearer: []
tags:
  - {name: Start, description: Get a token and a game.}
  - {name: Play, description: "Move, act and take hints."}
  - {name: Snapshots, description: Save and restore the whole history.}
  - {name: Edit, description: For the editor role.}
paths:
  /v1/guests:
    post:
      tags: [Start]
      operationId: createGuest
      summary: Become a new player
      description: Each call makes a different guest, with or without an `Idempotency-Key`. The token is the only way back to the guest's games.
      security: []
      responses:
        "201":
          description: A bearer token with the role `player`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Guest"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/themes:
    get:
      tags: [Start]
      operationId: listThemes
      summary: List the settings that a game can have
      responses:
        "200":
          description: The built-in themes, and then the server's own.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Themes"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games:
    post:
      tags: [Start]
      operationId: createGame
      summary: Ask for a new game
      description: |
        The game is `preparing` while its puzzle is drafted, certified and narrated, and then `playing` or `failed`. One from
        the library is `playing` at once, unless its day has yet to fill itself. A player has one game of today's daily:
        asking again gives the same game.
      parameters:
        - $ref: "#/components/parameters/Correlation"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GameRequest"
                - $ref: "#/components/schemas/ShapesGameRequest"
                - $ref: "#/components/schemas/WordplayGameRequest"
                - $ref: "#/components/schemas/DailyGameRequest"
                - $ref: "#/components/schemas/LibraryGameRequest"
            examples:
              usual: {summary: The default case, value: {kind: case}}
              staged: {summary: "A staged case against the clock, with red herrings", value: {kind: case, staged: true, timeLimitSeconds: 1800, redHerrings: true}}
              shapes: {summary: Find a hidden rule, value: {kind: shapes, grade: easy}}
              wordplay: {summary: Find the best crossword play, value: {kind: wordplay, bot: COMMON_WORD_PLUS_TWOS_BOT}}
              daily: {summary: Today's daily, value: {kind: case, daily: today}}
              larger: {summary: A larger and harder case, value: {kind: case, size: 5, categories: 4, grade: hard}}
      responses:
        "202":
          description: The game as it stands, which with `wait` is most often ready to play.
          headers:
            Location: {description: The game's path., schema: {type: string}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              example: {id: 7c9e6679-7425-40de-944b-e07fc1f90ae7, kind: case, state: preparing, version: 0, hintsUsed: 0, redHerrings: false, ranked: false, lastEventId: "0", createdAt: "2027-01-31T20:15:02.118Z", hints: []}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}:
    get:
      tags: [Start]
      operationId: getGame
      summary: See a game
      description: With `wait`, waits while the game is `preparing`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: All that the player may see.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/moves:
    post:
      tags: [Play]
      operationId: move
      summary: Change the board
      description: Each move raises the version by one. Moves sent together without `expectedVersion` queue, and each is made once.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Move"}
            examples:
              claim: {summary: Claim a cell of the grid, value: {type: link, from: "suspect:Ames", to: "place:library", claim: is, label: was seen in}}
              evidence: {summary: Link a file to a suspect, value: {type: link, from: "file:f1", to: "suspect:Ames"}}
              add: {summary: Make up an entity, value: {type: add, id: knife, label: A knife, x: 120, "y": 80}}
              batch: {summary: Two changes as one move, value: {type: batch, moves: [{type: add, id: key, label: A key}, {type: link, from: "custom:key", to: "suspect:Ames", label: belongs to}]}}
              unlink: {summary: Remove a link, value: {type: unlink, from: "suspect:Ames", to: "place:library"}}
              undo: {summary: Undo unless someone else has moved, value: {type: undo, expectedVersion: 3}}
              redo: {summary: Redo, value: {type: redo}}
      responses:
        "200":
          description: The move is stored.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Moved"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/hints:
    post:
      tags: [Play]
      operationId: askForHint
      summary: Ask for a hint, or accept an offered one
      description: The hint arrives as a `game.hinted` event and in the game's `hints`. One that fails is announced by `hint.failed`, and is taken off `hintsUsed`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: "#/components/schemas/HintRequest"}
            examples:
              next: {summary: The next tier up, value: {}}
              whole: {summary: The whole step, value: {tier: 3}}
              offered: {summary: Accept the open offer, value: {offer: 5d0c1a52-90be-3f0a-8a7e-1c2b7d9e4f60}}
      responses:
        "202":
          description: The hint as it stands, which with `wait` is most often `given`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Hint"}
              example: {id: 0b9f3c1e-52d7-4a55-9d0c-6f1f4f0c8a11, state: pending, tier: 3, version: 4}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/accusations:
    post:
      tags: [Play]
      operationId: accuse
      summary: Name the culprit
      description: |
        The board must give the accused one item of every category, the puzzle's `culprit` item among them, and link a
        file to them. Otherwise the answer is 422, which costs nothing and changes nothing. A wrong accusation costs an attempt.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Accusation"}
            examples:
              board: {summary: The board already makes the case, value: {culprit: Ames}}
              whole: {summary: With the row and the evidence, value: {culprit: Ames, row: {secret: forgery, place: library}, evidence: [f1]}}
      responses:
        "200":
          description: The accusation was judged.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
              example: {correct: false, attemptsLeft: 2, state: playing, version: 9}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/confrontations:
    post:
      tags: [Play]
      operationId: confront
      summary: Put a secret to a suspect
      description: In a staged case, the right secret in the right stance opens any file that the suspect holds back. A wrong secret or stance costs an attempt.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Confrontation"}
            example: {suspect: Ames, secret: forgery, stance: accuse}
      responses:
        "200":
          description: The confrontation was judged.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Reaction"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/acts/{act}:
    post:
      tags: [Play]
      operationId: act
      summary: Do something that the referee judges
      description: |
        No undo or snapshot takes an act back, and one that is refused costs nothing. Shapes has `classification`,
        `experiment` and `statement`, and wordplay has `play`. Each raises the version. A case has `accusation` and
        `confrontation`, as on their own routes. Any other gets `unknown-act`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - {name: act, in: path, required: true, description: The act's name., schema: {type: string}, example: classification}
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/Classification"
                - $ref: "#/components/schemas/Experiment"
                - $ref: "#/components/schemas/Statement"
                - $ref: "#/components/schemas/Play"
                - $ref: "#/components/schemas/Accusation"
                - $ref: "#/components/schemas/Confrontation"
            examples:
              classification: {summary: The next row fits, value: {fits: true}}
              experiment: {summary: Try a row, value: {row: [{color: red, type: circle}, {color: red, type: star}, {color: blue, type: plus}, {color: red, type: heart}]}}
              statement: {summary: State the rule, value: {rule: all shapes have the same colour}}
              play: {summary: Lay a word, value: {coordinates: 8D, word: QUILT}}
      responses:
        "200":
          description: The act was judged.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/ShapesRuling"}, {$ref: "#/components/schemas/WordplayRuling"}, {$ref: "#/components/schemas/Verdict"}, {$ref: "#/components/schemas/Reaction"}]}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/surrender:
    post:
      tags: [Play]
      operationId: surrender
      summary: Give up
      description: The game is lost.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Expectation"}
            example: {}
      responses:
        "200":
          description: The finished game, with its answer and debrief.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/snapshots:
    get:
      tags: [Snapshots]
      operationId: listSnapshots
      summary: List the snapshots
      description: A finished game still lists them.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
      responses:
        "200":
          description: The snapshots, oldest first.
          content:
            application/json:
              schema: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/Snapshot"}}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Snapshots]
      operationId: saveSnapshot
      summary: Save the whole history under a name
      description: It keeps the board, what can be undone and what can be redone, and leaves the version as it is. A name in use gets `name-taken`.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SnapshotRequest"}
            example: {name: Before the cellar theory}
      responses:
        "201":
          description: The snapshot is stored.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Snapshot"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/snapshots/{snapshot}:
    delete:
      tags: [Snapshots]
      operationId: deleteSnapshot
      summary: Delete a snapshot
      description: The board and its history stay as they are.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/SnapshotId"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The snapshot that was deleted.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Snapshot"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/snapshots/{snapshot}/restore:
    post:
      tags: [Snapshots]
      operationId: restoreSnapshot
      summary: Bring back a snapshot
      description: A move that replaces the whole history, so undo then walks the snapshot's. It gives back no hint, attempt or time.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - $ref: "#/components/parameters/SnapshotId"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: false
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Expectation"}
            example: {}
      responses:
        "200":
          description: The move is stored.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Moved"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/events:
    get:
      tags: [Play]
      operationId: getEvents
      summary: Follow a game
      description: |
        A JSON list if `after` is given or `Accept` names `application/json`, unless `Accept` names `text/event-stream`.
        Otherwise server-sent events, with a comment every 15 seconds, until the game is over. A browser reads the
        stream with `fetch`, since `EventSource` can't send the token.
      parameters:
        - $ref: "#/components/parameters/GameId"
        - $ref: "#/components/parameters/Player"
        - {name: after, in: query, description: Only events with a higher id., schema: {type: integer, minimum: 0, maximum: 2147483647}, example: 0}
        - {name: Last-Event-ID, in: header, description: "Resumes after this event, whatever `after` says.", schema: {type: string, pattern: "^[0-9]*$"}}
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: The game's events in order. A list holds at most 1,000, and with `wait` waits for its first.
          content:
            application/json:
              schema: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/Event"}}
            text/event-stream:
              schema: {type: string, description: Each `data` line is an Event.}
              example: |
                id: 2
                event: game.moved
                data: {"id":"2","type":"game.moved","at":"2027-01-31T20:15:07.412Z","version":1,"move":"link"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{id}/record:
    get:
      tags: [Edit]
      operationId: getRecord
      summary: See anyone's game's whole record, answer included
      parameters:
        - $ref: "#/components/parameters/GameId"
      responses:
        "200":
          description: The record, in the form of a line of `casewright generate --json`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Record"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/solve:
    post:
      tags: [Edit]
      operationId: solve
      summary: Check, solve, grade and explain a puzzle of your own
      description: The body may have 2,097,152 bytes. The call waits for the solver, by default for up to 30 seconds.
      parameters:
        - {name: steps, in: query, description: Adds the proof., schema: {type: boolean, default: false}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            example:
              categories: [{name: suspect, items: [Ames, Birch]}, {name: place, items: [attic, cellar]}]
              clues: [{op: not, a: "suspect:Ames", b: "place:attic"}]
          application/yaml:
            schema: {$ref: "#/components/schemas/SolveRequest"}
      responses:
        "200":
          description: The report, in the form of a line of `casewright solve --json`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: A guest's token, or the editor's or the service's from the data folder of `casewright up`.
  parameters:
    GameId: {name: id, in: path, required: true, description: The game's id., schema: {type: string}}
    SnapshotId: {name: snapshot, in: path, required: true, description: The snapshot's id., schema: {type: string}}
    Player: {name: Casewright-Player, in: header, description: "Required of the service role and refused from any other: the backend's own id of the player for whom it acts. Each player's games are their own.", schema: {type: string, pattern: "^[ -~]{1,200}$"}}
    Correlation: {name: Casewright-Correlation-Id, in: header, description: "For the service role: an id that the game's `game.*` events will carry.", schema: {type: string, pattern: "^[ -~]{1,200}$"}}
    Wait: {name: wait, in: query, description: Seconds to wait for the result before answering with what there is., schema: {type: integer, minimum: 0, maximum: 60, default: 0}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: For 24 hours, the same request from the same caller under this key gets the first answer and changes nothing. A different request gets 422.
      schema: {type: string, pattern: "^[ -~]{1,255}$"}
  headers:
    RetryAfter: {description: Seconds to wait before trying again., schema: {type: integer, minimum: 1}}
  responses:
    Problem:
      description: Any other error.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    BadInput:
      description: "`bad-input`: the body, a parameter or a header is malformed, names something unknown or is past a limit."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {type: "about:blank", title: Bad Request, status: 400, code: bad-input, field: kind, detail: "kind: no kind \"cas\"; did you mean \"case\"?"}
    Unauthorized:
      description: "`no-token` or `bad-token`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Forbidden:
      description: "`forbidden`: the token's role may not use this route, or choose a seed; or guests may not play today's daily."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    NotFound:
      description: "`no-game`: there is none with this id, or it is someone else's. `no-snapshot`: the game has none with this id. `no-puzzle`: the library has none with this id that the caller may play. `no-daily`: the day has not opened, or is long past and had no puzzle."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Conflict:
      description: "`game-not-ready`, `game-over`, `no-puzzle`, `no-offer`, `stale-version`, `already-played`, `day-opened` or `already-daily`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {type: "about:blank", title: Conflict, status: 409, code: stale-version, field: expectedVersion, detail: "expectedVersion: the game is at version 4, not 3"}
    Refused:
      description: The rules don't allow it now, as with `nothing-to-undo`, `inadmissible`, `better-evidence`, `not-proved` and `name-taken`; or `key-reused`, or `report-too-large`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {type: "about:blank", title: Unprocessable Entity, status: 422, code: nothing-to-undo, detail: There is no move to undo.}
    TooMany:
      description: "The caller is `rate-limited`, or `too-many-games` are being prepared, `too-many-streams` are open, or `too-many-solves` are waiting. Nothing was done."
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Later:
      description: "The server is `overloaded`, the database is `unavailable`, a day is `not-filled`, or for a solve, `solver-busy`. Send the request again under the same `Idempotency-Key`."
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: A stable name for programs.}
        detail: {type: string, description: "The place and the cause, for people."}
        field: {type: string, description: "The member, parameter or header at fault, if one is."}
    Guest:
      type: object
      required: [token]
      properties:
        token: {type: string}
    Themes:
      type: object
      required: [freeText, themes]
      properties:
        freeText: {type: boolean, description: Whether a game's `theme` may also describe a setting for a language model.}
        themes:
          type: array
          items:
            type: object
            required: [kind, name, title, summary, default]
            properties:
              kind: {type: string, examples: [case]}
              name: {type: string, description: What a request for a game gives as its `theme`., examples: [manor]}
              title: {type: string}
              summary: {type: string, description: Empty if the theme has none.}
              default: {type: boolean, description: Whether a game of this kind has it when the request names none.}
    GameRequest:
      type: object
      required: [kind]
      additionalProperties: false
      properties:
        kind: {type: string, enum: [case]}
        size: {type: integer, minimum: 3, maximum: 8, default: 4, description: The number of suspects.}
        categories: {type: integer, minimum: 2, maximum: 5, default: 3, description: "Suspects, secrets, places, hours and one of the theme's own, in that order."}
        grade: {$ref: "#/components/schemas/Grade"}
        theme: {type: string, maxLength: 200, default: manor, description: "A name from `GET /v1/themes`, or where that says `freeText`, a setting in two words or more."}
        files: {type: integer, minimum: 1, maximum: 16, description: By default it follows from the number of clues.}
        witnesses: {type: integer, minimum: 0, maximum: 6, default: 2}
        attrs: {type: array, items: {type: string, enum: [register, bearing]}, default: [register], description: The traits of secrets that clues may speak of.}
        prefer: {type: array, items: {type: string}, description: Clue operators to favour., examples: [[either, not]]}
        noDirect: {type: boolean, default: false, description: Leaves out clues that simply state a pair.}
        liar: {type: boolean, default: false, description: "Each suspect swears a statement, and only the culprit's is false."}
        staged: {type: boolean, default: false, description: Some files open only when their owners are confronted.}
        echoes: {type: boolean, default: false, description: "One or two clues are told as echoes, each in two files. `attrs` must then hold `bearing`, which becomes its default."}
        guided: {type: boolean, default: false, description: "Only claims that the open files prove are taken, and they open more files. Not with `ranked` or `staged`."}
        redHerrings: {type: boolean, default: false, description: An offered hint may point at something that won't help.}
        ranked: {type: boolean, default: false, description: Offers go by nothing that knows the answer.}
        timeLimitSeconds: {type: integer, minimum: 1, maximum: 2592000, description: Counted from the start of play. The game is lost when it runs out.}
        seed: {type: string, maxLength: 200, description: Not for players. The same seed and options give the same case.}
    DailyGameRequest:
      type: object
      description: A daily has the same terms for everyone, so it takes no options.
      required: [kind, daily]
      additionalProperties: false
      properties:
        kind: {type: string, examples: [case]}
        daily: {type: string, description: "A date on the calendar, or `today`. Past days are unranked.", examples: ["2027-01-31"]}
        ranked: {type: boolean, description: "If given, the request is refused unless the game would be so."}
    LibraryGameRequest:
      type: object
      required: [puzzle]
      additionalProperties: false
      properties:
        puzzle: {type: string, description: "An id from the library. For all but editors, the puzzle's day must have ended, or it must be released and have no day."}
        kind: {type: string, description: "If given, it must be the puzzle's."}
        guided: {type: boolean, default: false}
        redHerrings: {type: boolean, default: false}
        ranked: {type: boolean, default: false, description: "`true` is refused, since an earlier game could have shown the answer."}
        timeLimitSeconds: {type: integer, minimum: 1, maximum: 2592000}
    Grade: {type: string, enum: [easy, medium, hard, expert], default: medium}
    State: {type: string, enum: [preparing, playing, won, lost, failed]}
    Version: {type: integer, minimum: 0, description: "The number of moves made, with undos, redos, restores and the acts of shapes and wordplay.", examples: [3]}
    Ending: {type: string, enum: [solved, out-of-attempts, gave-up, timed-out]}
    Stance: {type: string, enum: [accuse, comfort, question], description: "For a secret whose `valence` is perpetrator, victim and witness, in that order."}
    Coordinate: {type: number, minimum: -1000000, maximum: 1000000}
    Expectation:
      type: object
      additionalProperties: false
      properties:
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Game:
      type: object
      description: The members from `canUndo` to `confrontations` are there once the game has started, and those after them once it is won or lost. Those from `board` to `confrontations` are a case's.
      allOf: [{$ref: "#/components/schemas/ShapesMembers"}, {$ref: "#/components/schemas/WordplayMembers"}]
      required: [id, kind, state, version, hintsUsed, redHerrings, ranked, lastEventId, createdAt, hints]
      properties:
        id: {type: string}
        kind: {type: string}
        state: {$ref: "#/components/schemas/State"}
        reason: {type: string, description: Why the game failed.}
        version: {$ref: "#/components/schemas/Version"}
        lastEventId: {type: string, description: Follow the events after this one to miss no change.}
        createdAt: {type: string, format: date-time}
        startedAt: {type: string, format: date-time}
        redHerrings: {type: boolean}
        ranked: {type: boolean}
        daily: {type: string, format: date, description: The day whose puzzle this is.}
        sealed: {type: boolean, description: "Present in an unranked player's game of today's daily. Until the day has ended it gives no hints (422 `sealed`), and once over it has a `score` but no `answer` or `debrief`."}
        timeLimitSeconds: {type: integer}
        deadline: {type: string, format: date-time, description: When the time limit runs out.}
        endedAt: {type: string, format: date-time}
        hintsUsed: {type: integer, description: Hints given or on their way.}
        hints: {type: array, description: "The hints given, oldest first.", items: {$ref: "#/components/schemas/Hint"}}
        offer: {$ref: "#/components/schemas/Offer"}
        canUndo: {type: boolean}
        canRedo: {type: boolean}
        puzzle: {oneOf: [{$ref: "#/components/schemas/Puzzle"}, {$ref: "#/components/schemas/ShapesPuzzle"}, {$ref: "#/components/schemas/WordplayPuzzle"}]}
        story: {anyOf: [{$ref: "#/components/schemas/Story"}, {$ref: "#/components/schemas/ShapesStory"}, {$ref: "#/components/schemas/WordplayStory"}]}
        board: {$ref: "#/components/schemas/Board"}
        attemptsLeft: {type: integer}
        staged: {type: boolean}
        guided: {type: boolean}
        confrontations: {type: array, description: "Those made, oldest first.", items: {$ref: "#/components/schemas/Attempt"}}
        ending: {$ref: "#/components/schemas/Ending"}
        score: {type: integer, description: A lost game scores 0.}
        debrief: {oneOf: [{$ref: "#/components/schemas/Debrief"}, {$ref: "#/components/schemas/ShapesDebrief"}, {$ref: "#/components/schemas/WordplayDebrief"}]}
        answer: {oneOf: [{$ref: "#/components/schemas/Answer"}, {$ref: "#/components/schemas/ShapesAnswer"}, {$ref: "#/components/schemas/WordplayAnswer"}]}
    Puzzle:
      type: object
      description: The grid. Its clues are in the story's files.
      required: [categories, culprit]
      properties:
        categories:
          type: array
          items:
            type: object
            required: [name, items]
            properties:
              name: {type: string, examples: [place]}
              items: {type: array, items: {type: string}}
              attributes: {type: object, description: "For each trait, its value for each item. The secrets of a staged case have a `valence`: perpetrator, victim or witness.", additionalProperties: {type: array, items: {type: string}}}
              values: {type: array, description: "Each item's number, in an ordered category.", items: {type: integer}}
        culprit: {type: string, description: The item that the culprit goes with., examples: ["place:library"]}
    Story:
      type: object
      required: [title, plot, question, glossary, characters, files]
      properties:
        title: {type: string}
        plot: {type: string}
        question: {type: string}
        glossary:
          type: array
          items:
            type: object
            required: [term, meaning]
            properties:
              term: {type: string}
              meaning: {type: string}
        characters:
          type: array
          items:
            type: object
            required: [id, name, role, sketch]
            properties:
              id: {type: string, description: The node on the board., examples: ["suspect:Ames"]}
              name: {type: string}
              role: {type: string, enum: [suspect, witness, victim, police]}
              sketch: {type: string}
        files: {type: array, description: "While the game is in play, only the open ones.", items: {$ref: "#/components/schemas/CaseFile"}}
    CaseFile:
      type: object
      required: [id, kind, title, author, text, clues]
      properties:
        id: {type: string, description: On the board it is `file:ID`., examples: [f1]}
        kind: {type: string, enum: [letter, message, diary, interview, report, note, deposition]}
        title: {type: string}
        author: {type: string}
        recipient: {type: string}
        date: {type: string}
        text: {type: string}
        clues:
          type: array
          description: Where each clue's sentence lies in `text`, in UTF-16 units, with `end` just past it.
          items:
            type: object
            required: [id, start, end]
            properties:
              id: {type: string, examples: [c1]}
              start: {type: integer}
              end: {type: integer}
              echo: {type: boolean, description: "Present if this is half of an echo. The other half has the same `id`, so show neither's number."}
    Board:
      type: object
      required: [nodes, links, grid]
      properties:
        nodes:
          type: array
          items:
            type: object
            required: [id, type, label]
            properties:
              id: {type: string, examples: ["place:library"]}
              type: {type: string, enum: [character, file, item, custom]}
              label: {type: string}
              x: {$ref: "#/components/schemas/Coordinate"}
              "y": {$ref: "#/components/schemas/Coordinate"}
        links:
          type: array
          maxItems: 1500
          items:
            type: object
            required: [from, to, label]
            properties:
              from: {type: string}
              to: {type: string}
              label: {type: string}
              claim: {$ref: "#/components/schemas/Claim"}
        grid: {type: array, description: The links that claim a cell of the logic grid., items: {$ref: "#/components/schemas/Cell"}}
    Cell:
      type: object
      required: [a, b, claim]
      properties:
        a: {type: string, examples: ["suspect:Ames"]}
        b: {type: string, examples: ["place:library"]}
        claim: {$ref: "#/components/schemas/Claim"}
    Claim: {type: string, enum: [is, not], description: Whether the two ends go together. A link without a claim is a note.}
    Answer:
      type: object
      description: A player sees it only once the game is won or lost.
      required: [solution, culprit, motive, grade]
      properties:
        solution: {type: array, items: {$ref: "#/components/schemas/Row"}}
        culprit: {type: string}
        motive: {type: string}
        grade: {$ref: "#/components/schemas/Grade"}
    Row: {type: object, description: From category to item., additionalProperties: {type: string}, examples: [{suspect: Ames, secret: forgery, place: library}]}
    Move:
      oneOf:
        - title: Link
          description: Links two nodes, replacing any link between them.
          type: object
          required: [type, from, to]
          additionalProperties: false
          properties:
            type: {type: string, enum: [link]}
            from: {type: string}
            to: {type: string}
            claim: {$ref: "#/components/schemas/Claim"}
            label: {type: string, maxLength: 200}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Unlink
          type: object
          required: [type, from, to]
          additionalProperties: false
          properties:
            type: {type: string, enum: [unlink]}
            from: {type: string}
            to: {type: string}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Add
          description: Makes a custom entity, whose node is `custom:ID`. Without an `id` it gets the lowest free number.
          type: object
          required: [type, label]
          additionalProperties: false
          properties:
            type: {type: string, enum: [add]}
            id: {type: string, maxLength: 60}
            label: {type: string, minLength: 1, maxLength: 200}
            x: {$ref: "#/components/schemas/Coordinate"}
            "y": {$ref: "#/components/schemas/Coordinate"}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Change
          description: Renames a custom entity.
          type: object
          required: [type, node, label]
          additionalProperties: false
          properties:
            type: {type: string, enum: [change]}
            node: {type: string}
            label: {type: string, minLength: 1, maxLength: 200}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Move
          description: Drags any node.
          type: object
          required: [type, node, x, "y"]
          additionalProperties: false
          properties:
            type: {type: string, enum: [move]}
            node: {type: string}
            x: {$ref: "#/components/schemas/Coordinate"}
            "y": {$ref: "#/components/schemas/Coordinate"}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Remove
          description: Removes a custom entity and its links.
          type: object
          required: [type, node]
          additionalProperties: false
          properties:
            type: {type: string, enum: [remove]}
            node: {type: string}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Batch
          description: Makes all of its moves as one, or none of them.
          type: object
          required: [type, moves]
          additionalProperties: false
          properties:
            type: {type: string, enum: [batch]}
            moves: {type: array, minItems: 1, maxItems: 200, description: "Moves other than batch, undo and redo, without `expectedVersion`.", items: {type: object}}
            expectedVersion: {$ref: "#/components/schemas/Version"}
        - title: Undo or redo
          type: object
          required: [type]
          additionalProperties: false
          properties:
            type: {type: string, enum: [undo, redo]}
            expectedVersion: {$ref: "#/components/schemas/Version"}
    Moved:
      type: object
      required: [version]
      properties:
        version: {$ref: "#/components/schemas/Version"}
    Accusation:
      type: object
      description: The `row` and the `evidence` are linked to the accused first, as one move.
      required: [culprit]
      additionalProperties: false
      properties:
        culprit: {type: string, description: A suspect.}
        row: {$ref: "#/components/schemas/Row"}
        evidence: {type: array, maxItems: 100, description: Files' ids., items: {type: string}}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Verdict:
      type: object
      required: [correct, attemptsLeft, state, version]
      properties:
        correct: {type: boolean}
        attemptsLeft: {type: integer}
        state: {$ref: "#/components/schemas/State"}
        version: {$ref: "#/components/schemas/Version"}
    Confrontation:
      type: object
      required: [suspect, secret, stance]
      additionalProperties: false
      properties:
        suspect: {type: string}
        secret: {type: string}
        stance: {$ref: "#/components/schemas/Stance"}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Reaction:
      type: object
      allOf: [{$ref: "#/components/schemas/Verdict"}]
      required: [text, opened]
      properties:
        text: {type: string, description: What the suspect does and says.}
        opened: {type: array, description: The ids of the files that it opened., items: {type: string}}
    Attempt:
      type: object
      description: A confrontation or an accusation that was judged. `type`, `nearMiss` and `account` are only in a debrief.
      required: [suspect, correct]
      properties:
        type: {type: string, enum: [accusation, confrontation]}
        suspect: {type: string}
        secret: {type: string}
        stance: {$ref: "#/components/schemas/Stance"}
        correct: {type: boolean}
        text: {type: string}
        nearMiss: {type: boolean}
        account: {type: string, description: How near a wrong confrontation came.}
    Debrief:
      type: object
      required: [ending, culprit, motive, denouement, proof, path, attempts, evidence, redHerrings, points]
      properties:
        ending: {$ref: "#/components/schemas/Ending"}
        culprit: {type: string}
        motive: {type: string}
        denouement: {type: string}
        proof:
          type: array
          description: The steps that lead to the culprit's row.
          items:
            type: object
            required: [text, clues, concludes, found]
            properties:
              text: {type: string}
              clues: {type: array, items: {type: string}}
              concludes: {type: array, items: {$ref: "#/components/schemas/Cell"}}
              found: {type: boolean, description: Whether the player's board has one of its conclusions.}
        path:
          type: array
          description: The player's claims, in the order in which they were made.
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/Cell"}]
            required: [correct]
            properties:
              correct: {type: boolean}
        attempts: {type: array, items: {$ref: "#/components/schemas/Attempt"}}
        evidence: {type: array, description: The ids of the files that the proof rests on., items: {type: string}}
        redHerrings: {type: array, description: The ids of the hints that were red herrings., items: {type: string}}
        points: {type: object, description: "The score's `base` and, as negative numbers, what `wrongAttempts`, `hints` and `needlessFiles` cost.", additionalProperties: {type: integer}}
    SnapshotRequest:
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 100, description: Names that differ only in spaces or letter case are the same.}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Snapshot:
      type: object
      required: [id, name, version, createdAt]
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: integer, description: The game's version when it was saved.}
        createdAt: {type: string, format: date-time}
    Offer:
      type: object
      description: A hint that the player may accept until their next move, act or hint. It costs nothing until then.
      required: [id, at]
      properties:
        id: {type: string}
        at: {type: string, format: date-time}
    HintRequest:
      type: object
      additionalProperties: false
      properties:
        tier: {type: integer, minimum: 1, maximum: 3, description: "By default, one above the highest since the last move or act (in wordplay, in the whole game), up to 3."}
        offer: {type: string, description: The id of the open offer. Its hint is of tier 1.}
    Hint:
      type: object
      required: [id, state, tier, version]
      properties:
        id: {type: string}
        state: {type: string, enum: [pending, given, failed]}
        tier: {type: integer, description: "1 says where to look, 2 what to try there, and 3 the whole step. Wordplay has the area, the length and the first letter."}
        version: {type: integer, description: The version of the board that it speaks of.}
        text: {type: string}
        details: {oneOf: [{$ref: "#/components/schemas/HintDetails"}, {$ref: "#/components/schemas/ShapesHintDetails"}, {$ref: "#/components/schemas/WordplayHintDetails"}]}
        reason: {type: string, description: Why it failed.}
    HintDetails:
      type: object
      description: What the text says, for a program to act on.
      required: [type]
      properties:
        type: {type: string, enum: [wrong-claim, next-step, make-claim, confront, link-file, accuse]}
        categories: {type: array, description: The part of the grid to look at., items: {type: string}}
        items: {type: array, description: The nodes to think about., items: {type: string}}
        technique: {type: string}
        files: {type: array, description: The ids of the files to read., items: {type: string}}
        clues: {type: array, description: The ids of the clues that the step uses., items: {type: string}}
        claim: {$ref: "#/components/schemas/Mark"}
        given: {type: array, description: The marks that the step starts from., items: {$ref: "#/components/schemas/Mark"}}
        concludes: {type: array, items: {$ref: "#/components/schemas/Mark"}}
        moves: {type: array, description: "The moves that follow the hint, ready to send.", items: {$ref: "#/components/schemas/Move"}}
        confrontation: {$ref: "#/components/schemas/Confrontation"}
        accusation: {$ref: "#/components/schemas/Accusation"}
    Mark:
      type: object
      description: A cell of the grid.
      required: [op, a, b]
      properties:
        op: {$ref: "#/components/schemas/Claim"}
        a: {type: string, examples: ["suspect:Ames"]}
        b: {type: string, examples: ["place:library"]}
    Event:
      description: Ids count up from 1 within a game, with no gaps.
      oneOf:
        - $ref: "#/components/schemas/GameStarted"
        - $ref: "#/components/schemas/GameFailed"
        - $ref: "#/components/schemas/GameMoved"
        - $ref: "#/components/schemas/HintOffered"
        - $ref: "#/components/schemas/GameHinted"
        - $ref: "#/components/schemas/HintFailed"
        - $ref: "#/components/schemas/GameAccused"
        - $ref: "#/components/schemas/GameConfronted"
        - $ref: "#/components/schemas/GameActed"
        - $ref: "#/components/schemas/GamePlayed"
        - $ref: "#/components/schemas/GameFinished"
    EventHead:
      type: object
      required: [id, type, at]
      properties:
        id: {type: string, pattern: "^[0-9]+$", examples: ["2"]}
        type: {type: string}
        at: {type: string, format: date-time}
    GameStarted:
      description: The game is ready to play.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [redHerrings, ranked]
      properties:
        type: {type: string, enum: [game.started]}
        redHerrings: {type: boolean}
        ranked: {type: boolean}
        timeLimitSeconds: {type: integer}
    GameFailed:
      description: The puzzle could not be made.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [reason]
      properties:
        type: {type: string, enum: [game.failed]}
        reason: {type: string}
    GameMoved:
      description: The board changed.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [version, move]
      properties:
        type: {type: string, enum: [game.moved]}
        version: {$ref: "#/components/schemas/Version"}
        move: {type: string, description: "The move's type, `restore` for a snapshot, or the name of an act that raised the version.", examples: [link]}
    HintOffered:
      description: A hint is on offer, in place of any earlier offer.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [offer]
      properties:
        type: {type: string, enum: [hint.offered]}
        offer: {$ref: "#/components/schemas/Offer"}
    GameHinted:
      description: A hint arrived.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [hint]
      properties:
        type: {type: string, enum: [game.hinted]}
        hint: {$ref: "#/components/schemas/Hint"}
    HintFailed:
      description: A hint will not come, and was refunded.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [hint]
      properties:
        type: {type: string, enum: [hint.failed]}
        hint: {$ref: "#/components/schemas/Hint"}
    GameAccused:
      description: An accusation was judged.
      allOf: [{$ref: "#/components/schemas/EventHead"}, {$ref: "#/components/schemas/Verdict"}]
      properties:
        type: {type: string, enum: [game.accused]}
    GameConfronted:
      description: A confrontation was judged.
      allOf: [{$ref: "#/components/schemas/EventHead"}, {$ref: "#/components/schemas/Reaction"}]
      properties:
        type: {type: string, enum: [game.confronted]}
    GameActed:
      description: An act of shapes was judged.
      allOf: [{$ref: "#/components/schemas/EventHead"}, {$ref: "#/components/schemas/ShapesRuling"}]
      properties:
        type: {type: string, enum: [game.acted]}
    GamePlayed:
      description: A play of wordplay was judged.
      allOf: [{$ref: "#/components/schemas/EventHead"}, {$ref: "#/components/schemas/WordplayRuling"}]
      properties:
        type: {type: string, enum: [game.acted]}
    GameFinished:
      description: The game was won or lost, and now shows its `answer` and `debrief`. No event follows.
      allOf: [{$ref: "#/components/schemas/EventHead"}]
      required: [state, version, ending, score, seconds, hintsUsed]
      properties:
        type: {type: string, enum: [game.finished]}
        state: {$ref: "#/components/schemas/State"}
        version: {$ref: "#/components/schemas/Version"}
        ending: {$ref: "#/components/schemas/Ending"}
        score: {type: integer}
        seconds: {type: integer, description: The time played.}
        hintsUsed: {type: integer}
    SolveRequest:
      type: object
      description: A puzzle's own members, or a `puzzle` beside any others, as in a record. Without a `kind`, the members tell which it is.
      properties:
        puzzle: {type: object, description: "A case's categories, clues and perhaps culprit item, or the examples of shapes."}
        categories: {type: array, items: {type: object}}
        clues: {type: array, maxItems: 2000, items: {type: object}}
        culprit: {type: string}
        examples: {type: array, maxItems: 200, description: "Shapes: each has a `row` and `fits`. A row may be text, as in `yes`.", items: {type: object}}
        "yes": {type: array, maxItems: 200, description: "Shapes: rows that fit.", items: {$ref: "#/components/schemas/TypedRow"}}
        "no": {type: array, maxItems: 200, description: "Shapes: rows that don't.", items: {$ref: "#/components/schemas/TypedRow"}}
        rules:
          description: "Shapes: rules of your own, as the text of a rule file or by their ids."
          oneOf: [{type: string}, {type: object}]
        cgp: {type: string, maxLength: 4000, description: "Wordplay: the position."}
        lexicon: {type: string, description: "Wordplay: the name of a word list that the server has. By default, the position's `lex`, or else the shipped one."}
        check:
          description: A rival answer.
          oneOf:
            - {type: string, description: "Shapes: a rule's id, or a sentence of the rule language. Wordplay: a play such as `8D WORD`."}
            - {type: array, items: {$ref: "#/components/schemas/Row"}}
            - {type: object, description: "Has `solution` or `answer.solution`, or for shapes, `rule` or `answer.rule`, or for wordplay, `coordinates` and `tiles`."}
        steps: {type: boolean, default: false, description: Adds the proof.}
    TypedRow:
      oneOf:
        - {type: string, maxLength: 200, examples: ["red circle, blue star, black square, red heart", rc bs kq rh]}
        - $ref: "#/components/schemas/ShapesRow"
    ReportedRule:
      type: object
      required: [rule, name, text]
      properties:
        rule: {type: string, description: Its id.}
        name: {type: string}
        text: {type: string, description: In the rule language.}
        broken: {$ref: "#/components/schemas/ClueNumbers"}
    ClueNumbers: {type: array, description: Clues and examples are numbered from 0., items: {type: integer}}
    Report:
      type: object
      required: [verdict]
      properties:
        verdict: {type: string, enum: [unique, multiple, none, gave up]}
        solution: {type: array, items: {$ref: "#/components/schemas/Row"}}
        grade: {type: string, enum: [easy, medium, hard, expert, trial]}
        redundant: {$ref: "#/components/schemas/ClueNumbers"}
        steps: {type: array, description: "The proof of a unique case, or what each example of shapes rules out.", items: {type: object}}
        rules: {type: array, description: "Shapes: every rule that fits.", items: {$ref: "#/components/schemas/ReportedRule"}}
        rule: {type: string, description: "Shapes: the id of the one rule that fits."}
        nearest: {type: array, description: "Shapes: if no rule fits, those that go against the fewest examples.", items: {$ref: "#/components/schemas/ReportedRule"}}
        lexicon: {type: string, description: "Wordplay: the word list's name."}
        playCount: {type: integer, description: "Wordplay: how many plays there are."}
        plays:
          type: array
          description: "Wordplay: the ten best. If several tie for the best, the verdict is `multiple`."
          items:
            type: object
            required: [notation, coordinates, tiles, score, leave, equity]
            properties:
              notation: {type: string}
              coordinates: {type: string, description: "`-` for an exchange."}
              tiles: {type: string}
              score: {type: integer}
              leave: {type: string}
              equity: {type: number}
        solutions: {type: array, description: Two of several., items: {type: array, items: {$ref: "#/components/schemas/Row"}}}
        suggestion: {type: array, description: Clues or examples that would leave one solution., items: {type: object}}
        conflict: {$ref: "#/components/schemas/ClueNumbers"}
        differences:
          type: array
          description: Where the two solutions part.
          items:
            type: object
            required: [item, first, second]
            properties:
              item: {type: string}
              first: {type: string, description: Its partner in the first solution.}
              second: {type: string, description: Its partner in the second.}
        check:
          type: object
          description: How the rival answer fares.
          required: [holds]
          properties:
            holds: {type: boolean}
            rank: {type: integer, description: "Wordplay: one more than the number of better plays."}
            notation: {type: string, description: "Wordplay: this and the next five are as in `plays`."}
            coordinates: {type: string}
            tiles: {type: string}
            score: {type: integer}
            leave: {type: string}
            equity: {type: number}
            unlisted: {type: array, description: "Wordplay: in place of a rank, the words formed that the list lacks.", items: {type: string}}
            broken: {$ref: "#/components/schemas/ClueNumbers"}
        error: {type: string, description: "What the solver gave up on, which may be only a part of the report."}
    Record:
      type: object
      allOf: [{$ref: "#/components/schemas/WordplayRecordMembers"}]
      required: [format, id, kind, seed, generator, candidate, options, tags, stats, puzzle, answer]
      properties:
        format: {type: integer}
        id: {type: string, description: A digest of the puzzle's logic.}
        kind: {type: string}
        seed: {type: string}
        generator: {type: integer}
        candidate: {type: integer}
        options: {type: object}
        tags: {type: array, items: {type: string}}
        stats: {type: object}
        puzzle: {type: object, description: "A case's categories, clues and culprit item, the examples of shapes, or a crossword position."}
        layout: {type: object, description: Which file holds which clues.}
        telling: {type: object, description: "The theme, the words that hints need, and who wrote each slot."}
        story: {anyOf: [{$ref: "#/components/schemas/Story"}, {$ref: "#/components/schemas/ShapesStory"}, {$ref: "#/components/schemas/WordplayStory"}]}
        answer:
          oneOf:
            - type: object
              allOf: [{$ref: "#/components/schemas/Answer"}]
              properties:
                scenes: {type: object, description: "The words that depend on the solution, such as confessions."}
            - $ref: "#/components/schemas/ShapesAnswer"
            - $ref: "#/components/schemas/WordplayRecordAnswer"
