openapi: 3.1.0
components:
  schemas:
    ShapesGameRequest:
      type: object
      required: [kind]
      additionalProperties: false
      properties:
        kind: {type: string, enum: [shapes]}
        grade: {type: string, enum: [easy, medium, hard, expert], description: "By default, any."}
        rule: {type: string, description: The id of the rule to hide. Not with `ranked`., examples: [s12]}
        rules: {type: string, description: "The text of a rule file, whose rules join the catalogue. Not with `ranked`."}
        redHerrings: {type: boolean, default: false}
        ranked: {type: boolean, default: false}
        timeLimitSeconds: {type: integer, minimum: 1, maximum: 2592000}
        seed: {type: string, maxLength: 200, description: "Not for players. It fixes the rule and the examples, but not the rows to classify."}
    ShapesRow:
      type: array
      minItems: 4
      maxItems: 4
      items:
        type: object
        required: [color, type]
        properties:
          color: {type: string, enum: [red, blue, green, purple, black, yellow]}
          type: {type: string, enum: [circle, heart, triangle, square, plus, star]}
    ShapesExample:
      type: object
      required: [row, fits]
      properties:
        row: {$ref: "#/components/schemas/ShapesRow"}
        fits: {type: boolean, description: Whether the row fits the hidden rule.}
    ShapesMembers:
      type: object
      description: What a game of shapes has once it has started. It takes no moves, so it has nothing to undo.
      properties:
        seen:
          type: array
          description: The rows whose labels the player's acts have shown, oldest first. Hints and the debrief number rows from 1, through `puzzle.examples` and on through these.
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/ShapesExample"}]
            required: [act]
            properties:
              act: {type: string, enum: [classification, experiment, statement]}
              correct: {type: boolean, description: Whether the player was right. An experiment has none.}
              rule: {type: string, description: The wrong statement to which the row is a counterexample.}
        next: {$ref: "#/components/schemas/ShapesRow"}
        streak: {type: integer, description: "Right classifications since the last miss. The row to classify is `next`, which is absent once no miss is left or the game is decided."}
        goal: {type: integer, description: The streak that wins., examples: [10]}
        left: {$ref: "#/components/schemas/ShapesBudget"}
    ShapesBudget:
      type: object
      description: An act is refused once its count is 0. The game is lost when `misses` and `statements` both are.
      required: [misses, experiments, statements]
      properties:
        misses: {type: integer}
        experiments: {type: integer}
        statements: {type: integer}
    ShapesPuzzle:
      type: object
      required: [examples]
      properties:
        examples: {type: array, items: {$ref: "#/components/schemas/ShapesExample"}}
    ShapesStory:
      type: object
      required: [title, question]
      properties:
        title: {type: string}
        question: {type: string}
    ShapesAnswer:
      type: object
      required: [rule, name, text, grade]
      properties:
        rule: {type: string, examples: [s12]}
        name: {type: string, description: The rule in English.}
        text: {type: string, description: The rule in the rule language.}
        grade: {$ref: "#/components/schemas/Grade"}
    Classification:
      type: object
      description: Says whether the game's `next` row fits. Send `expectedVersion` to be sure which row that is.
      required: [fits]
      additionalProperties: false
      properties:
        fits: {type: boolean}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Experiment:
      type: object
      description: Asks whether a row fits. One that was seen gets `already-seen`, and the row to classify gets `row-in-play`.
      required: [row]
      additionalProperties: false
      properties:
        row: {$ref: "#/components/schemas/ShapesRow"}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    Statement:
      type: object
      description: States the rule. A slip gets 400 with its column, and a rule that means the same as an earlier one gets `already-stated`.
      required: [rule]
      additionalProperties: false
      properties:
        rule: {type: string, description: In the rule language.}
        expectedVersion: {$ref: "#/components/schemas/Version"}
    ShapesRuling:
      type: object
      description: "`row` and `fits` are what the act showed: the row classified, the row built, or the simplest counterexample. A right statement has neither."
      required: [act, text, streak, left, state, version]
      properties:
        act: {type: string, enum: [classification, experiment, statement]}
        correct: {type: boolean, description: An experiment has none.}
        row: {$ref: "#/components/schemas/ShapesRow"}
        fits: {type: boolean}
        rule: {type: string, description: The statement that was judged.}
        text: {type: string, description: The outcome in a sentence or two.}
        next: {$ref: "#/components/schemas/ShapesRow"}
        streak: {type: integer}
        left: {$ref: "#/components/schemas/ShapesBudget"}
        state: {$ref: "#/components/schemas/State"}
        version: {$ref: "#/components/schemas/Version"}
    ShapesHintDetails:
      type: object
      description: Tier 1 says which row to vary and how, tier 2 adds the `row` to try, and tier 3 whether it `fits`. With no experiment left, every tier has both.
      required: [type, from, change, places]
      properties:
        type: {type: string, enum: [try-row]}
        from: {type: integer, description: "The number of the row to start from, counted from 1."}
        change: {type: string, enum: [color, type]}
        places: {type: array, description: "The shapes to change, counted from 1.", items: {type: integer}}
        row: {$ref: "#/components/schemas/ShapesRow"}
        fits: {type: boolean}
    ShapesDebrief:
      type: object
      required: [ending, summary, rows, redHerrings, points]
      properties:
        ending: {$ref: "#/components/schemas/Ending"}
        summary: {type: string, description: "How the game ended, and what the rule was."}
        rows:
          type: array
          description: The examples, and then the rows seen.
          items:
            type: object
            allOf: [{$ref: "#/components/schemas/ShapesExample"}]
            required: [nearMiss, ruledOut, text]
            properties:
              nearMiss: {type: boolean, description: "It doesn't fit, but is among the near misses of the rule's mix, or would fit with one shape changed, as in `mended`."}
              mended: {$ref: "#/components/schemas/ShapesRow"}
              ruledOut:
                type: array
                description: The rules of the catalogue that this row was the first to rule out.
                items:
                  type: object
                  required: [rule, name]
                  properties:
                    rule: {type: string}
                    name: {type: string}
              text: {type: string, description: All that in words.}
        redHerrings: {type: array, description: The ids of the hints that were red herrings., items: {type: string}}
        points: {type: object, description: "The score's `base` and, as negative numbers, what `wrongStatements`, `misses`, `experiments` and `hints` cost.", additionalProperties: {type: integer}}
