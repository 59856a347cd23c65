openapi: 3.1.0
tags:
  - {name: Jobs, description: "For the editor role: mine puzzles into the library."}
paths:
  /v1/jobs:
    post:
      tags: [Jobs]
      operationId: startJob
      summary: Start a mining job
      description: |
        For a seed it finds the same matches in the same order as `casewright generate`. A slip in the filter is refused
        with its column. While as many jobs run as the server allows, the answer is 429 `too-many-jobs`.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JobOrder"}
            example: {kind: case, options: {size: 5, grade: hard}, filter: clue_count <= 9, max: 30}
      responses:
        "202":
          description: The job, which is running.
          headers:
            Location: {description: The job's path., schema: {type: string}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Jobs]
      operationId: listJobs
      summary: List every editor's jobs
      parameters:
        - {name: after, in: query, description: The `next` of the page before., schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: The newest first.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Job"}}
                  next: {type: string, description: Absent on the last page.}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}:
    get:
      tags: [Jobs]
      operationId: getJob
      summary: See a job's progress
      description: With `wait`, waits while the job is `running`.
      parameters:
        - $ref: "#/components/parameters/JobId"
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: The job as it stands.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoJob"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}/matches:
    get:
      tags: [Jobs]
      operationId: listJobMatches
      summary: List what a job has found so far
      parameters:
        - $ref: "#/components/parameters/JobId"
        - {name: after, in: query, description: The `next` of the page before., schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: Ids of puzzles in the library, in the seed's order. The list only ever grows at its end.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: {type: array, items: {type: string}}
                  next: {type: string, description: Absent on the last page.}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoJob"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}/cancellation:
    post:
      tags: [Jobs]
      operationId: cancelJob
      summary: Stop a job
      description: It keeps the matches that it has. A job that has ended already stays as it is.
      parameters:
        - $ref: "#/components/parameters/JobId"
      responses:
        "200":
          description: The job, which is no longer running.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Job"}
        "400": {$ref: "#/components/responses/BadInput"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoJob"}
        "429": {$ref: "#/components/responses/TooMany"}
        "503": {$ref: "#/components/responses/Later"}
        default: {$ref: "#/components/responses/Problem"}
components:
  parameters:
    JobId: {name: id, in: path, required: true, description: The job's id., schema: {type: string}}
  responses:
    NoJob:
      description: "`no-job`: there is none with this id."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    JobOrder:
      type: object
      required: [kind]
      additionalProperties: false
      properties:
        kind: {type: string, examples: [case]}
        options: {type: object, description: "The kind's options for a game, such as `size` and `grade`. A `theme` must be a name."}
        filter: {type: string, maxLength: 2000, description: Which candidates to keep; all by default.}
        seed: {type: string, maxLength: 200, description: A new one by default.}
        count: {type: integer, minimum: 1, maximum: 1000000, description: "How many candidates to examine. By default 100,000 with `max`, and 1 without."}
        max: {type: integer, minimum: 1, maximum: 10000, default: 10000, description: After how many matches to stop.}
    Job:
      type: object
      required: [id, state, kind, options, filter, seed, count, max, examined, matched, rejected, createdAt]
      properties:
        id: {type: string}
        state: {type: string, enum: [running, done, cancelled, failed]}
        kind: {type: string}
        options: {type: object, description: With the defaults filled in.}
        filter: {type: string}
        seed: {type: string}
        count: {type: integer}
        max: {type: integer}
        examined: {type: integer, description: "Candidates done, counting from the first without a gap."}
        matched: {type: integer}
        rejected: {type: integer, description: Matches that the solver found unfair and left out.}
        createdAt: {type: string, format: date-time}
        endedAt: {type: string, format: date-time}
        reason: {type: string, description: Why it failed.}
        failedMost:
          type: object
          description: The condition of the filter that has failed most often. Absent while none has.
          required: [condition, failed, of]
          properties:
            condition: {type: string}
            failed: {type: integer}
            of: {type: integer, description: How many drafts were tested.}
