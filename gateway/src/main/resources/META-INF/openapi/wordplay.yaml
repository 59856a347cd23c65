openapi: 3.1.0
components:
  schemas:
    WordplayGameRequest:
      type: object
      required: [kind]
      additionalProperties: false
      properties:
        kind: {type: string, enum: [wordplay]}
        grade: {type: string, enum: [easy, medium, hard, expert], description: "By default, any."}
        bot: {type: string, enum: [HASTY_BOT, LEVEL4_COMMON_WORD_BOT, COMMON_WORD_PLUS_TWOS_BOT], description: "Who played the game so far, and so how rare the board's words are."}
        equityMargin: {type: number, default: 10}
        scoreMargin: {type: integer, default: 10}
        eqlossLimit: {type: integer}
        allPositions: {type: boolean, default: false, description: Whether the bag may hold fewer than seven tiles.}
        lexicon: {type: string, description: "The name of a word list that the server has, never a path. By default, the shipped one."}
        commonWords: {type: string, description: The same for the list of common words.}
        redHerrings: {type: boolean, default: false}
        ranked: {type: boolean, default: false}
        timeLimitSeconds: {type: integer, minimum: 1, maximum: 2592000}
        seed: {type: string, maxLength: 200, description: Not for players.}
    WordplayMembers:
      type: object
      description: What a game of wordplay has once it has started. It takes no moves, so tiles that aren't yet played are the client's to keep.
      properties:
        tries: {type: array, description: "The plays that were judged, oldest first.", items: {$ref: "#/components/schemas/WordplayTry"}}
        triesLeft: {type: integer, description: "5 at first, or 3 in a daily. The game is lost at 0."}
        slipsLeft: {type: integer, description: "How many more plays may form a word that the list lacks without using a try. 5 at first, or 3 in a daily."}
    WordplayPuzzle:
      type: object
      description: The position, from the side of the player on turn.
      required: [rows, rack, score, opponentScore, unseen, bag]
      properties:
        rows: {type: array, minItems: 15, maxItems: 15, description: "From the top. A dot is an empty square, and a small letter a blank.", items: {type: string, examples: ["...WORd........"]}}
        rack: {type: string, description: "Sorted, with `?` for a blank.", examples: ["AEINRT?"]}
        score: {type: integer}
        opponentScore: {type: integer}
        unseen: {type: string, description: "The tiles of the bag and of the opponent's rack together, written as a rack."}
        bag: {type: integer, description: How many tiles the bag holds. An exchange needs 7.}
    WordplayStory:
      type: object
      required: [title, question]
      properties:
        title: {type: string}
        question: {type: string}
    WordplaySquare:
      type: object
      description: Counted from 0, as indexes into `puzzle.rows`. So row 7 and column 3 are the square 8D.
      required: [row, column]
      properties:
        row: {type: integer, minimum: 0, maximum: 14}
        column: {type: integer, minimum: 0, maximum: 14}
    WordplayTile:
      type: object
      allOf: [{$ref: "#/components/schemas/WordplaySquare"}]
      required: [tile]
      properties:
        tile: {type: string, pattern: "^[A-Za-z]$", description: A small letter is a blank that stands for it.}
    Play:
      type: object
      description: |
        The act `play`. Send one of `laid`, `coordinates` with `word`, `exchange` and `pass`. A play that the board, the rack
        or the bag doesn't allow gets `illegal-play` with the cause, and one that was judged before gets `already-tried`.
      additionalProperties: false
      properties:
        laid: {type: array, minItems: 1, maxItems: 7, description: "The new tiles, in any order.", items: {$ref: "#/components/schemas/WordplayTile"}}
        coordinates: {type: string, description: "Where the word starts: `8D` reads across, and `D8` down."}
        word: {type: string, description: "Tiles played through may be dots, spelled out or in brackets. A small letter is a blank, unless all are small and the rack hasn't that many blanks."}
        exchange: {type: string, description: "The tiles to put back, with `?` for a blank."}
        pass: {type: boolean, enum: [true]}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    WordplayPlay:
      type: object
      required: [action, notation, tiles, laid, words, score, leave]
      properties:
        action: {type: string, enum: [place, exchange, pass]}
        notation: {type: string, description: The play as people write it., examples: ["8D WO(R)d", "exchange UVV", "pass"]}
        coordinates: {type: string, description: Only a placement has them., examples: [8D]}
        tiles: {type: string, description: "The word with a dot for each tile played through, or the tiles exchanged.", examples: [WO.d]}
        laid: {type: array, items: {$ref: "#/components/schemas/WordplayTile"}}
        words: {type: array, description: "The words formed, the main one first.", items: {type: string}}
        score: {type: integer}
        leave: {type: string, description: The tiles kept.}
        equity: {type: number, description: "The score plus the value of the tiles kept, by which plays are ranked. A play with `unlisted` words has none."}
        rank: {type: integer, description: One more than the number of plays of higher equity. A play with `unlisted` words has none.}
    WordplayTry:
      type: object
      allOf: [{$ref: "#/components/schemas/WordplayPlay"}]
      required: [correct, text]
      properties:
        correct: {type: boolean, description: Whether it is the best play or ties with it.}
        of: {type: integer, description: How many plays it was ranked among.}
        unlisted: {type: array, description: "The words formed that the list lacks, if any. The play then uses a slip, or a try if no slip is left.", items: {type: string}}
        text: {type: string, description: The outcome in a sentence or two.}
    WordplayRuling:
      type: object
      allOf: [{$ref: "#/components/schemas/WordplayTry"}]
      required: [act, triesLeft, slipsLeft, state, version]
      properties:
        act: {type: string, enum: [play]}
        triesLeft: {type: integer}
        slipsLeft: {type: integer}
        state: {$ref: "#/components/schemas/State"}
        version: {$ref: "#/components/schemas/Version"}
    WordplayHintDetails:
      type: object
      description: |
        For a placement, tier 1 has the `area`, tier 2 adds `length` and `count`, and tier 3 `letter`, `start` and `across`.
        For an exchange, tier 2 adds `count`, and tier 3 `letter`. A wrong try doesn't set the tiers back.
      required: [type]
      properties:
        type: {type: string, enum: [place, exchange, pass]}
        area:
          type: object
          description: Rows and columns from 0, ends included. It is one of nine fixed parts of the board, and holds the middle one of the new tiles.
          required: [top, left, bottom, right]
          properties:
            top: {type: integer}
            left: {type: integer}
            bottom: {type: integer}
            right: {type: integer}
        length: {type: integer, description: "Of the main word, with the tiles played through."}
        count: {type: integer, description: How many tiles leave the rack.}
        letter: {type: string, description: "The main word's first, as a capital, or the first of the tiles to exchange."}
        start: {$ref: "#/components/schemas/WordplaySquare"}
        across: {type: boolean}
    WordplayAnswer:
      type: object
      description: The best play.
      allOf: [{$ref: "#/components/schemas/WordplayPlay"}]
      required: [rack, grade]
      properties:
        rack: {type: string}
        grade: {$ref: "#/components/schemas/Grade"}
    WordplayDebrief:
      type: object
      required: [ending, summary, top, plays, redHerrings, points]
      properties:
        ending: {$ref: "#/components/schemas/Ending"}
        summary: {type: string, description: "How the game ended, what the best play was, and by how much it led."}
        top:
          type: array
          description: The ten best plays, or all if there are fewer.
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/WordplayPlay"}]
            required: [tried]
            properties:
              tried: {type: boolean, description: Whether the player made it.}
        plays: {type: integer, description: How many plays there were in all.}
        redHerrings: {type: array, description: The ids of the hints that were red herrings., items: {type: string}}
        points: {type: object, description: "The score's `base` and, as negative numbers, what `wrongTries`, `slips` and `hints` cost.", additionalProperties: {type: integer}}
    WordplayRecordMembers:
      type: object
      description: What a record of wordplay has beside the common members.
      properties:
        cgp: {type: string, description: "The position, with the opponent's rack left blank."}
        board: {type: string, description: The board as text.}
        gcg: {type: string, description: The game up to the position.}
        game_id: {type: string}
        turn: {type: integer}
        lexicon: {type: string, description: The word list by which the answer is best.}
        game_lexicon: {type: string, description: The word list that an imported game names.}
    WordplayRecordAnswer:
      type: object
      required: [coordinates, tiles, score, rack, equity, grade]
      properties:
        coordinates: {type: string, description: A dash for an exchange.}
        tiles: {type: string}
        score: {type: integer}
        rack: {type: string}
        word: {type: string}
        equity: {type: number}
        grade: {$ref: "#/components/schemas/Grade"}
