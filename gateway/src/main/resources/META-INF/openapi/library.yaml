openapi: 3.1.0
tags:
  - {name: Library, description: "For the editor role: search, collect, retell, rewrite, import and export."}
paths:
  /v1/kinds:
    get:
      tags: [Library]
      operationId: listKinds
      summary: List each kind's grades, tags and stats
      responses:
        "200":
          description: The names that a filter may use.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Kinds"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles:
    get:
      tags: [Library]
      operationId: searchLibrary
      summary: Search the library
      parameters:
        - $ref: "#/components/parameters/SearchKind"
        - $ref: "#/components/parameters/SearchFilter"
        - $ref: "#/components/parameters/SearchCollection"
        - $ref: "#/components/parameters/SearchJob"
        - $ref: "#/components/parameters/PageAfter"
        - $ref: "#/components/parameters/PageLimit"
      responses:
        "200":
          description: In the collection's order, or else the job's, or else the order of arrival.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EntryPage"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/histograms:
    get:
      tags: [Library]
      operationId: getHistograms
      summary: See how the tags and stats of a search are spread
      parameters:
        - $ref: "#/components/parameters/SearchKind"
        - $ref: "#/components/parameters/SearchFilter"
        - $ref: "#/components/parameters/SearchCollection"
        - $ref: "#/components/parameters/SearchJob"
      responses:
        "200":
          description: Each tag and stat that any of the puzzles has.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Histograms"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}:
    get:
      tags: [Library]
      operationId: getLibraryPuzzle
      summary: See a puzzle, answer included
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
      responses:
        "200":
          description: Its latest revision.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LibraryPuzzle"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Library]
      operationId: releasePuzzle
      summary: Let players ask for a puzzle by its id, or stop them
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReleaseRequest"}
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LibraryPuzzle"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}/retellings:
    post:
      tags: [Library]
      operationId: retellPuzzle
      summary: Have a puzzle told in another theme
      description: |
        All the prose is replaced, rewritten slots too. If the puzzle gets another revision while this one is being told,
        the retelling fails and that revision stands.
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RetellingRequest"}
      responses:
        "202":
          description: The retelling. Once it is `done`, new games get its revision.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Retelling"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}/retellings/{retelling}:
    get:
      tags: [Library]
      operationId: getRetelling
      summary: See how a retelling went
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
        - {name: retelling, in: path, required: true, description: The retelling's id., schema: {type: string}}
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: It is kept for a day.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Retelling"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}/slots:
    get:
      tags: [Library]
      operationId: listSlots
      summary: List the texts that an editor may rewrite
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
      responses:
        "200":
          description: None for a puzzle with no story.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Slots"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/puzzles/{id}/slots/{slot}:
    put:
      tags: [Library]
      operationId: rewriteSlot
      summary: Rewrite one text
      description: |
        The text must pass the guard, or the answer is 400 with the guard's reasons. It is applied to the latest revision,
        so rewrites of different slots all last.
      parameters:
        - $ref: "#/components/parameters/PuzzleId"
        - {name: slot, in: path, required: true, description: The slot's id., schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RewriteRequest"}
      responses:
        "200":
          description: The new revision's slots.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Slots"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "409": {$ref: "#/components/responses/StaleRevision"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/collections:
    get:
      tags: [Library]
      operationId: listCollections
      summary: List the collections
      parameters:
        - $ref: "#/components/parameters/PageAfter"
        - $ref: "#/components/parameters/PageLimit"
      responses:
        "200":
          description: The oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CollectionPage"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      tags: [Library]
      operationId: createCollection
      summary: Start a collection
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CollectionRequest"}
      responses:
        "200":
          description: The collection that had this name already.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Collection"}
        "201":
          description: A new, empty collection.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Collection"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/collections/{name}:
    delete:
      tags: [Library]
      operationId: deleteCollection
      summary: Delete a collection, leaving its puzzles in the library
      parameters:
        - $ref: "#/components/parameters/CollectionName"
      responses:
        "200":
          description: The collection as it was.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Collection"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/collections/{name}/puzzles/{id}:
    put:
      tags: [Library]
      operationId: keepPuzzle
      summary: Put a puzzle at the end of a collection
      parameters:
        - $ref: "#/components/parameters/CollectionName"
        - $ref: "#/components/parameters/PuzzleId"
      responses:
        "200":
          description: A puzzle that was there already keeps its place.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Collection"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Library]
      operationId: unkeepPuzzle
      summary: Take a puzzle out of a collection
      parameters:
        - $ref: "#/components/parameters/CollectionName"
        - $ref: "#/components/parameters/PuzzleId"
      responses:
        "200":
          description: The collection, also if the puzzle wasn't in it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Collection"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/imports:
    post:
      tags: [Library]
      operationId: importRecords
      summary: Add the records of a JSON Lines file
      description: |
        Each record is checked afresh, and committed by itself. Sending a file again adds nothing, so no `Idempotency-Key` is needed.
        The limits are 256 MiB and 10,000 records. The body may have any `Content-Type`.
      parameters:
        - {name: collection, in: query, description: "A collection for all the sound records, new or not, in the file's order. It is made if need be.", schema: {type: string, maxLength: 80}}
      requestBody:
        required: true
        content:
          application/jsonl:
            schema: {type: string, description: One `Record` on each line.}
      responses:
        "200":
          description: What went in, and what was wrong with the other lines.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ImportReport"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/Refused"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/library/export:
    get:
      tags: [Library]
      operationId: exportRecords
      summary: Download the records of a search as JSON Lines
      parameters:
        - $ref: "#/components/parameters/SearchKind"
        - $ref: "#/components/parameters/SearchFilter"
        - $ref: "#/components/parameters/SearchCollection"
        - $ref: "#/components/parameters/SearchJob"
      responses:
        "200":
          description: The latest revision of each, in the order of the search.
          content:
            application/jsonl:
              schema: {type: string, description: One `Record` on each line.}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotInLibrary"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
components:
  parameters:
    PuzzleId: {name: id, in: path, required: true, description: The id in the puzzle's record., schema: {type: string}}
    CollectionName: {name: name, in: path, required: true, description: "The collection's name, in any letter case.", schema: {type: string}}
    SearchKind: {name: kind, in: query, description: Only puzzles of this kind., schema: {type: string}}
    SearchFilter: {name: filter, in: query, description: "As for `generate --filter`. Without `kind`, it searches each kind that has all the names that it uses.", schema: {type: string}, example: tag = NO_GUESSING and clue_count <= 7}
    SearchCollection: {name: collection, in: query, description: Only this collection's puzzles., schema: {type: string}}
    SearchJob: {name: job, in: query, description: Only this job's matches., schema: {type: string}}
    PageAfter: {name: after, in: query, description: The `next` of the page before., schema: {type: string}}
    PageLimit: {name: limit, in: query, description: The most items in a page., schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
  responses:
    NotInLibrary:
      description: "`no-puzzle`, `no-collection`, `no-job`, `no-slot` or `no-retelling`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    StaleRevision:
      description: "`stale-revision`: someone else has changed this slot since `expectedRevision`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    Kinds:
      type: object
      required: [items]
      properties:
        items:
          type: array
          items:
            type: object
            required: [kind, grades, tags, stats]
            properties:
              kind: {type: string}
              grades: {type: array, items: {type: string}, description: The easiest first.}
              tags: {type: array, items: {$ref: "#/components/schemas/Term"}}
              stats: {type: array, items: {$ref: "#/components/schemas/Term"}}
    Term:
      type: object
      required: [name, meaning]
      properties:
        name: {type: string}
        meaning: {type: string}
        spoils: {type: boolean, description: "For a tag: whether it describes the answer."}
    Entry:
      type: object
      required: [id, kind, title, grade, tags, stats, revision, released]
      properties:
        id: {type: string}
        kind: {type: string}
        title: {type: string, description: "The story's, or where the puzzle came from if it has none."}
        grade: {type: string}
        theme: {type: string, description: Absent for a puzzle with no story.}
        tags: {type: array, items: {type: string}}
        stats: {type: object, additionalProperties: {type: number}}
        revision: {type: integer, description: "1 at first, and one higher for each retelling and rewrite."}
        released: {type: boolean, description: Whether players may ask for it by its id.}
    EntryPage:
      type: object
      required: [items, total]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        next: {type: string, description: Absent on the last page.}
        total: {type: integer, description: On all pages together.}
    LibraryPuzzle:
      type: object
      allOf: [{$ref: "#/components/schemas/Entry"}]
      required: [record, question, answer, collections]
      properties:
        record: {type: object, description: A line of `casewright generate --json`.}
        question: {type: string, description: The puzzle as plain text.}
        answer: {type: string}
        collections: {type: array, items: {type: string}, description: The names of those that hold it.}
    Histograms:
      type: object
      required: [total, tags, stats]
      properties:
        total: {type: integer}
        tags:
          type: array
          items:
            type: object
            required: [name, count]
            properties:
              name: {type: string}
              count: {type: integer}
        stats:
          type: array
          items:
            type: object
            required: [name, min, max, bins]
            properties:
              name: {type: string}
              min: {type: number}
              max: {type: number}
              bins:
                type: array
                description: At most 20, of one width and with no gaps. A bin's puzzles are those of `NAME >= from and NAME < to`.
                items:
                  type: object
                  required: [from, to, count]
                  properties:
                    from: {type: number}
                    to: {type: number}
                    count: {type: integer}
    ReleaseRequest:
      type: object
      required: [released]
      properties:
        released: {type: boolean}
    RetellingRequest:
      type: object
      required: [theme]
      properties:
        theme: {type: string, maxLength: 200, description: "As for a new game: a name from `GET /v1/themes`, or free text where that is allowed."}
    Retelling:
      type: object
      required: [id, puzzle, theme, state]
      properties:
        id: {type: string}
        puzzle: {type: string}
        theme: {type: string}
        state: {type: string, enum: [pending, done, failed]}
        revision: {type: integer, description: Once it is done.}
        reason: {type: string, description: Why it failed.}
    Slots:
      type: object
      required: [revision, items]
      properties:
        revision: {type: integer}
        items:
          type: array
          items: {$ref: "#/components/schemas/Slot"}
    Slot:
      type: object
      required: [id, type, text, writtenBy, purpose, mostWords, markers]
      properties:
        id: {type: string}
        type: {type: string}
        text: {type: string, description: With a marker wherever the engine's own words stand.}
        writtenBy: {type: string, description: "`theme`, `editor` or a model's name."}
        purpose: {type: string}
        mostWords: {type: integer}
        markers:
          type: array
          description: What a new text must hold.
          items:
            type: object
            required: [marker, standsFor]
            properties:
              marker: {type: string}
              standsFor: {type: string}
    RewriteRequest:
      type: object
      required: [text]
      properties:
        text: {type: string, maxLength: 20000}
        expectedRevision: {type: integer, description: "The revision that the editor read. If this slot has changed since, the answer is 409."}
    CollectionRequest:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 80, description: "With no slash, backslash or semicolon."}
    Collection:
      type: object
      required: [name, size, kinds]
      properties:
        name: {type: string}
        size: {type: integer}
        kinds: {type: object, description: "How many puzzles of each kind it holds, leaving out kinds with none.", additionalProperties: {type: integer}}
    CollectionPage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Collection"}}
        next: {type: string, description: Absent on the last page.}
    ImportReport:
      type: object
      required: [added, duplicates, refused, faults]
      properties:
        added: {type: integer}
        duplicates: {type: integer, description: Sound records whose logic the library had already. It keeps its own telling.}
        refused: {type: integer}
        faults:
          type: array
          description: The first 100 lines that were refused.
          items:
            type: object
            required: [line, message]
            properties:
              line: {type: integer, description: Counted from 1.}
              message: {type: string}
