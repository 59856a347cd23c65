asyncapi: 3.0.0
info:
  title: Casewright events
  version: "1"
  description: |
    Every record is a CloudEvent in binary mode: attributes in headers, JSON in the value, and the id of the game,
    puzzle, solve, shard or retelling as the key.
    Delivery is at least once, and a duplicate has the same ce_id. Readers skip fields that they don't know.
    Addresses take the prefix in CASEWRIGHT_TOPIC_PREFIX, which is empty by default.
    A channel with x-audience "internal" holds answers and is for Casewright's own services only.
  license:
    name: Apache-2.0
defaultContentType: application/json

servers:
  kafka:
    host: "{bootstrap}"
    protocol: kafka
    variables:
      bootstrap:
        description: The value of KAFKA_BOOTSTRAP_SERVERS, or the address that ./casewright up prints.

channels:
  gameRequested:
    address: game.requested
    description: Requests for a game, from a backend. A seed gives the answer, so let only the gateway read them.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameRequested: {$ref: "#/components/messages/GameRequested"}
  gameStarted:
    address: game.started
    description: Games that can now be played.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameStarted: {$ref: "#/components/messages/GameStarted"}
  gameFailed:
    address: game.failed
    description: Games that will never start, and requests that were refused.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameFailed: {$ref: "#/components/messages/GameFailed"}
  gameMoved:
    address: game.moved
    description: Each move of each game.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameMoved: {$ref: "#/components/messages/GameMoved"}
  gameHinted:
    address: game.hinted
    description: Each hint as its player saw it.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameHinted: {$ref: "#/components/messages/GameHinted"}
  gameFinished:
    address: game.finished
    description: How each game ended.
    x-audience: public
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 604800000}
    messages:
      GameFinished: {$ref: "#/components/messages/GameFinished"}
  puzzleRequested:
    address: puzzle.requested
    description: Requests for a puzzle. The seed gives the answer.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      PuzzleRequested: {$ref: "#/components/messages/PuzzleRequested"}
  puzzleDrafted:
    address: puzzle.drafted
    description: Drafts that nobody has checked.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      PuzzleDrafted: {$ref: "#/components/messages/PuzzleDrafted"}
  puzzleRejected:
    address: puzzle.rejected
    description: Drafts found unfair, to be drawn again.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      PuzzleRejected: {$ref: "#/components/messages/PuzzleRejected"}
  puzzleCertified:
    address: puzzle.certified
    description: Fair puzzles under placeholder names.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      PuzzleCertified: {$ref: "#/components/messages/PuzzleCertified"}
  puzzleNarrated:
    address: puzzle.narrated
    description: Puzzles ready to play.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      PuzzleNarrated: {$ref: "#/components/messages/PuzzleNarrated"}
  boardChanged:
    address: board.changed
    description: Moves and hint requests, on one topic so that they stay in order.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      BoardChanged: {$ref: "#/components/messages/BoardChanged"}
      HintRequested: {$ref: "#/components/messages/HintRequested"}
  boardAssessed:
    address: board.assessed
    description: The solver's view of each board that no later event had replaced when its turn came.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      BoardAssessed: {$ref: "#/components/messages/BoardAssessed"}
  hintOffered:
    address: hint.offered
    description: Hints that a rule offers, and whether each would mislead.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      HintOffered: {$ref: "#/components/messages/HintOffered"}
  hintChosen:
    address: hint.chosen
    description: Advice to be put into words.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      HintChosen: {$ref: "#/components/messages/HintChosen"}
  hintWorded:
    address: hint.worded
    description: Hints ready to show.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      HintWorded: {$ref: "#/components/messages/HintWorded"}
  solveRequested:
    address: solve.requested
    description: Authors' own puzzles.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      SolveRequested: {$ref: "#/components/messages/SolveRequested"}
  solveAnswered:
    address: solve.answered
    description: Reports on authors' puzzles.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      SolveAnswered: {$ref: "#/components/messages/SolveAnswered"}
  shardRequested:
    address: shard.requested
    description: Ranges of a mining job's candidates. The seed gives the answers.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      ShardRequested: {$ref: "#/components/messages/ShardRequested"}
  shardDrawn:
    address: shard.drawn
    description: The drafts of a range that match the job's filter.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      ShardDrawn: {$ref: "#/components/messages/ShardDrawn"}
  shardCertified:
    address: shard.certified
    description: The fair ones among them.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      ShardCertified: {$ref: "#/components/messages/ShardCertified"}
  shardTold:
    address: shard.told
    description: The same with their stories.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      ShardTold: {$ref: "#/components/messages/ShardTold"}
  retellingRequested:
    address: retelling.requested
    description: Puzzles of the library to be told in another theme.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      RetellingRequested: {$ref: "#/components/messages/RetellingRequested"}
  retellingDone:
    address: retelling.done
    description: The new tellings.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      RetellingDone: {$ref: "#/components/messages/RetellingDone"}
  deadLetters:
    address: dead.letters
    description: Records that their consumer could not handle.
    x-audience: internal
    bindings:
      kafka:
        topicConfiguration: {retention.ms: 21600000}
    messages:
      DeadLetter: {$ref: "#/components/messages/DeadLetter"}

operations:
  receiveGameRequested:
    action: receive
    summary: Read by gateway, written by a backend.
    channel: {$ref: "#/channels/gameRequested"}
  sendGameStarted:
    action: send
    summary: Written by gateway, read by backends and hint-service.
    channel: {$ref: "#/channels/gameStarted"}
  sendGameFailed:
    action: send
    summary: Written by gateway, read by backends.
    channel: {$ref: "#/channels/gameFailed"}
  sendGameMoved:
    action: send
    summary: Written by gateway, read by backends.
    channel: {$ref: "#/channels/gameMoved"}
  sendGameHinted:
    action: send
    summary: Written by gateway, read by backends.
    channel: {$ref: "#/channels/gameHinted"}
  sendGameFinished:
    action: send
    summary: Written by gateway, read by backends and hint-service.
    channel: {$ref: "#/channels/gameFinished"}
  receivePuzzleRequested:
    action: receive
    summary: Read by generator-service, written by gateway.
    channel: {$ref: "#/channels/puzzleRequested"}
  receivePuzzleDrafted:
    action: receive
    summary: Read by solver-service, written by generator-service.
    channel: {$ref: "#/channels/puzzleDrafted"}
  receivePuzzleRejected:
    action: receive
    summary: Read by generator-service, written by solver-service.
    channel: {$ref: "#/channels/puzzleRejected"}
  receivePuzzleCertified:
    action: receive
    summary: Read by narrative-service, written by solver-service.
    channel: {$ref: "#/channels/puzzleCertified"}
  receivePuzzleNarrated:
    action: receive
    summary: Read by gateway, written by narrative-service.
    channel: {$ref: "#/channels/puzzleNarrated"}
  receiveBoardChanged:
    action: receive
    summary: Read by solver-service, written by gateway.
    channel: {$ref: "#/channels/boardChanged"}
  receiveBoardAssessed:
    action: receive
    summary: Read by hint-service, written by solver-service.
    channel: {$ref: "#/channels/boardAssessed"}
  receiveHintOffered:
    action: receive
    summary: Read by gateway, written by hint-service.
    channel: {$ref: "#/channels/hintOffered"}
  receiveHintChosen:
    action: receive
    summary: Read by narrative-service, written by hint-service.
    channel: {$ref: "#/channels/hintChosen"}
  receiveHintWorded:
    action: receive
    summary: Read by gateway, written by narrative-service.
    channel: {$ref: "#/channels/hintWorded"}
  receiveSolveRequested:
    action: receive
    summary: Read by solver-service, written by gateway.
    channel: {$ref: "#/channels/solveRequested"}
  receiveSolveAnswered:
    action: receive
    summary: Read by gateway, written by solver-service.
    channel: {$ref: "#/channels/solveAnswered"}
  receiveShardRequested:
    action: receive
    summary: Read by generator-service, written by gateway.
    channel: {$ref: "#/channels/shardRequested"}
  receiveShardDrawn:
    action: receive
    summary: Read by solver-service, written by generator-service.
    channel: {$ref: "#/channels/shardDrawn"}
  receiveShardCertified:
    action: receive
    summary: Read by narrative-service, written by solver-service.
    channel: {$ref: "#/channels/shardCertified"}
  receiveShardTold:
    action: receive
    summary: Read by gateway, written by narrative-service.
    channel: {$ref: "#/channels/shardTold"}
  receiveRetellingRequested:
    action: receive
    summary: Read by narrative-service, written by gateway.
    channel: {$ref: "#/channels/retellingRequested"}
  receiveRetellingDone:
    action: receive
    summary: Read by gateway, written by narrative-service.
    channel: {$ref: "#/channels/retellingDone"}
  receiveDeadLetters:
    action: receive
    summary: Read by gateway, written by any service.
    channel: {$ref: "#/channels/deadLetters"}

components:
  messageTraits:
    CloudEvent:
      bindings:
        kafka:
          key: {type: string, description: "The id of the game, puzzle, solve or retelling, or JOB/FROM for a shard."}
      headers:
        type: object
        required: [ce_specversion, ce_id, ce_source, ce_type]
        properties:
          ce_specversion: {const: "1.0"}
          ce_id: {type: string, format: uuid, description: The same whenever the same work is done again.}
          ce_source: {type: string, examples: [/solver-service]}
          ce_type: {type: string, description: The message's name.}
          ce_subject: {type: string, description: The key.}
          ce_time: {type: string, format: date-time}
          content-type: {const: application/json}

  messages:
    GameRequested:
      name: dev.casewright.game.requested.v1
      summary: A CloudEvent in binary mode, or the same JSON with no headers. Any key will do.
      headers:
        type: object
        properties:
          ce_type: {const: dev.casewright.game.requested.v1}
      payload: {$ref: "#/components/schemas/GameRequested"}
      examples:
        - payload: {playerId: ann, correlationId: quest-17, kind: case, size: 4, grade: easy}
    GameStarted:
      name: dev.casewright.game.started.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/GameStarted"}
    GameFailed:
      name: dev.casewright.game.failed.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/GameFailed"}
    GameMoved:
      name: dev.casewright.game.moved.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/GameMoved"}
    GameHinted:
      name: dev.casewright.game.hinted.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/GameHinted"}
    GameFinished:
      name: dev.casewright.game.finished.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/GameFinished"}
    PuzzleRequested:
      name: dev.casewright.puzzle.requested.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PuzzleRequested"}
    PuzzleDrafted:
      name: dev.casewright.puzzle.drafted.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PuzzleDrafted"}
    PuzzleRejected:
      name: dev.casewright.puzzle.rejected.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PuzzleRejected"}
    PuzzleCertified:
      name: dev.casewright.puzzle.certified.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PuzzleCertified"}
    PuzzleNarrated:
      name: dev.casewright.puzzle.narrated.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PuzzleNarrated"}
    BoardChanged:
      name: dev.casewright.board.changed.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/BoardChanged"}
    HintRequested:
      name: dev.casewright.hint.requested.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/HintRequested"}
    BoardAssessed:
      name: dev.casewright.board.assessed.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/BoardAssessed"}
    HintOffered:
      name: dev.casewright.hint.offered.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/HintOffered"}
    HintChosen:
      name: dev.casewright.hint.chosen.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/HintChosen"}
    HintWorded:
      name: dev.casewright.hint.worded.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/HintWorded"}
    SolveRequested:
      name: dev.casewright.solve.requested.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/SolveRequested"}
    SolveAnswered:
      name: dev.casewright.solve.answered.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/SolveAnswered"}
    ShardRequested:
      name: dev.casewright.shard.requested.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/ShardRequested"}
    ShardDrawn:
      name: dev.casewright.shard.drawn.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/ShardStep"}
    ShardCertified:
      name: dev.casewright.shard.certified.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/ShardStep"}
    ShardTold:
      name: dev.casewright.shard.told.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/ShardStep"}
    RetellingRequested:
      name: dev.casewright.retelling.requested.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/RetellingRequested"}
    RetellingDone:
      name: dev.casewright.retelling.done.v1
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/RetellingDone"}
    DeadLetter:
      summary: The failed record's key, value and headers, unchanged, after these headers.
      contentType: application/octet-stream
      headers:
        type: object
        required: [dead-letter-reason, dead-letter-topic, dead-letter-partition, dead-letter-offset]
        properties:
          dead-letter-reason: {type: string, description: Safe to show to the player.}
          dead-letter-topic: {type: string, description: "The record's topic, with its prefix."}
          dead-letter-partition: {type: string}
          dead-letter-offset: {type: string}

  schemas:
    PlayerId:
      type: string
      maxLength: 200
      description: The backend's own name for its player, in printable ASCII. Absent where no backend asked for the game.
    CorrelationId:
      type: string
      maxLength: 200
      description: The backend's own name for its request, in printable ASCII. Absent where it gave none.
    GameRequested:
      type: object
      description: Any other member of POST /v1/games may stand beside these. A player gets one game for each correlationId.
      required: [playerId, correlationId]
      properties:
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        kind: {type: string, description: Required unless puzzle is given., examples: [case]}
        seed: {type: string}
        daily: {type: string, description: "A date such as 2027-01-31, or today."}
        puzzle: {type: string, description: An id from the library.}
    GameStarted:
      type: object
      required: [gameId, kind, redHerrings, ranked, atMillis]
      properties:
        gameId: {type: string}
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        kind: {type: string}
        redHerrings: {type: boolean}
        ranked: {type: boolean}
        timeLimitSeconds: {type: integer}
        atMillis: {type: integer, description: "When it happened, since 1970."}
    GameFailed:
      type: object
      required: [gameId, reason, code, atMillis]
      properties:
        gameId: {type: string, description: "For a refused request, it names no game."}
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        reason: {type: string, description: "A sentence for people."}
        code: {type: string, description: "The code of the HTTP problem for the same request, or not-made if it was accepted and no puzzle came."}
        field: {type: string, description: "The member of the request that is at fault."}
        atMillis: {type: integer, description: "When it happened, since 1970."}
    GameMoved:
      type: object
      required: [gameId, version, move, atMillis]
      properties:
        gameId: {type: string}
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        version: {type: integer, description: "One higher for each move."}
        move: {type: string, description: "The move's type.", examples: [link, undo]}
        atMillis: {type: integer, description: "When it happened, since 1970."}
    GameHinted:
      type: object
      required: [gameId, hintId, tier, text, atMillis]
      properties:
        gameId: {type: string}
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        hintId: {type: string}
        tier: {type: integer}
        text: {type: string}
        atMillis: {type: integer, description: "When it happened, since 1970."}
    GameFinished:
      type: object
      required: [gameId, outcome, ending, score, seconds, hintsUsed, atMillis]
      properties:
        gameId: {type: string}
        playerId: {$ref: "#/components/schemas/PlayerId"}
        correlationId: {$ref: "#/components/schemas/CorrelationId"}
        outcome: {type: string, enum: [won, lost]}
        ending: {type: string, enum: [solved, out-of-attempts, gave-up, timed-out]}
        score: {type: integer}
        seconds: {type: integer, description: "From the start to the end."}
        hintsUsed: {type: integer}
        atMillis: {type: integer, description: "When it happened, since 1970."}
    PuzzleRequested:
      type: object
      required: [puzzleId, kind, options, seed, candidate, redrafts]
      properties:
        puzzleId: {type: string, description: "The asker's name for the request; for a game, the game's id."}
        kind: {type: string}
        options: {type: object, description: "The options of the kind's generate command."}
        seed: {type: string}
        candidate: {type: integer, description: "Which draw from the seed to make."}
        redrafts: {type: integer, description: "How many drafts for this request have been rejected."}
    PuzzleDrafted:
      type: object
      required: [request, record]
      properties:
        request: {$ref: "#/components/schemas/PuzzleRequested"}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
    PuzzleRejected:
      type: object
      required: [request, reason]
      properties:
        request: {$ref: "#/components/schemas/PuzzleRequested"}
        reason: {type: string}
    PuzzleCertified:
      type: object
      required: [request, record]
      properties:
        request: {$ref: "#/components/schemas/PuzzleRequested"}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
    PuzzleNarrated:
      type: object
      required: [request, record]
      properties:
        request: {$ref: "#/components/schemas/PuzzleRequested"}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
    BoardChanged:
      type: object
      required: [gameId, kind, sequence, atMillis, position]
      properties:
        gameId: {type: string}
        kind: {type: string}
        sequence: {type: integer, description: "The game's version, which undo and redo raise too."}
        atMillis: {type: integer, description: "When the move was made, since 1970."}
        position: {type: object, description: "The clues and all the claims. Only the kind reads it."}
    HintRequested:
      type: object
      required: [board, order]
      properties:
        board: {$ref: "#/components/schemas/BoardChanged"}
        order: {$ref: "#/components/schemas/HintOrder"}
    BoardAssessed:
      type: object
      required: [gameId, kind, sequence, atMillis, metrics]
      properties:
        gameId: {type: string}
        kind: {type: string}
        sequence: {type: integer}
        atMillis: {type: integer}
        metrics: {type: object, description: "Numbers by name."}
        order: {$ref: "#/components/schemas/HintOrder"}
        advice: {type: object, description: "There when a hint was asked for. Only the kind reads it."}
    HintOffered:
      type: object
      required: [gameId, offerId, sequence, misleading, rule]
      properties:
        gameId: {type: string}
        offerId: {type: string}
        sequence: {type: integer, description: "The version of the board that the rule saw."}
        misleading: {type: boolean}
        rule: {type: string, description: "The name of the rule."}
    HintChosen:
      type: object
      required: [gameId, kind, sequence, order, advice]
      properties:
        gameId: {type: string}
        kind: {type: string}
        sequence: {type: integer}
        order: {$ref: "#/components/schemas/HintOrder"}
        advice: {type: object}
    HintWorded:
      type: object
      required: [gameId, hintId, sequence, tier, text, details]
      properties:
        gameId: {type: string}
        hintId: {type: string}
        sequence: {type: integer}
        tier: {type: integer}
        text: {type: string}
        details: {type: object, description: "What the text says, for a program to act on."}
    SolveRequested:
      type: object
      required: [solveId, kind, question, withSteps, expiresAtMillis]
      properties:
        solveId: {type: string}
        kind: {type: string}
        question: {$ref: "#/components/schemas/PackedJson"}
        withSteps: {type: boolean}
        expiresAtMillis: {type: integer, description: "When the author stops waiting, since 1970. After it, the request is skipped."}
    SolveAnswered:
      type: object
      description: There is no report if it would not fit in a record.
      required: [solveId]
      properties:
        solveId: {type: string}
        report: {$ref: "#/components/schemas/PackedJson"}
    ShardRequested:
      type: object
      required: [jobId, kind, options, filter, seed, from, until, wanted, oneEach]
      properties:
        jobId: {type: string}
        kind: {type: string}
        options: {type: object, description: "The options of the kind's generate command."}
        filter: {type: string}
        seed: {type: string}
        from: {type: integer, description: "The first candidate. No two shards of a job have the same."}
        until: {type: integer, description: "The candidate after the last."}
        wanted: {type: integer, description: "After how many matches a worker should stop."}
        oneEach: {type: boolean, description: "Whether a candidate gives just the puzzle that a new game would get, as for a daily."}
    ShardStep:
      type: object
      required: [request, findings]
      properties:
        request: {$ref: "#/components/schemas/ShardRequested"}
        findings:
          type: array
          minItems: 1
          description: One for each candidate from the shard's first. If they stop short, the gateway asks for the rest.
          items: {$ref: "#/components/schemas/Finding"}
    Finding:
      type: object
      required: [matches, drafts, failures, rejected]
      properties:
        matches: {type: array, items: {$ref: "#/components/schemas/PuzzleRecord"}}
        drafts: {type: integer, description: "How many of the candidate's drafts were held up to the filter."}
        failures: {type: array, items: {type: integer}, description: "How many of those failed each of its conditions."}
        rejected: {type: integer, description: "How many of its matches the solver took out as unfair."}
    RetellingRequested:
      type: object
      required: [retellingId, record, theme]
      properties:
        retellingId: {type: string}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
        theme: {type: string}
    RetellingDone:
      type: object
      required: [retellingId, record]
      properties:
        retellingId: {type: string}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
    PackedJson:
      type: object
      required: [gzip]
      properties:
        gzip: {type: string, description: "A JSON object in UTF-8, compressed, in Base64. Only the kind reads it."}
    HintOrder:
      type: object
      required: [hintId, tier, record, misleading]
      properties:
        hintId: {type: string}
        tier: {type: integer, description: "From 1 (where to look) to 3 (the whole step)."}
        record: {$ref: "#/components/schemas/PuzzleRecord"}
        misleading: {type: boolean, description: "Whether the hint is to be a red herring."}
    PuzzleRecord:
      type: object
      description: A kind may add members of its own, which every service passes on unchanged.
      required: [format, id, kind, seed, generator, candidate, options, tags, stats, puzzle, answer]
      properties:
        format: {type: integer}
        id: {type: string, description: "A digest of the puzzle's logic."}
        kind: {type: string}
        seed: {type: string}
        generator: {type: integer}
        candidate: {type: integer}
        options: {type: object}
        tags: {type: array, items: {type: string}}
        stats: {type: object}
        puzzle: {type: object}
        layout: {type: object}
        story: {type: object}
        answer: {type: object}
        telling: {type: object, description: "The theme, its words for the items, and who wrote each slot."}
