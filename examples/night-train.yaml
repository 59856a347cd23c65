# yaml-language-server: $schema=../docs/puzzle.schema.json
# Three passengers left the night train, each at a different time and with a different piece of luggage.
categories:
  - name: passenger
    items: [Okafor, Lindqvist, Moreau]
  - name: luggage
    items: [hatbox, trunk, satchel]
    attributes:
      colour: [red, black, black]
  - name: time
    items: [1:15, 2:40, 4:05]
    values: [75, 160, 245]  # minutes after midnight

clues:
  - text: Okafor carried something black.
    op: has
    a: passenger:Okafor
    attr: luggage.colour
    value: black
  - text: The trunk left the train before Okafor did.
    op: before
    a: luggage:trunk
    b: passenger:Okafor
    in: time
  - text: Moreau got off 85 minutes after the hatbox.
    op: offset
    a: luggage:hatbox
    b: passenger:Moreau
    in: time
    by: 85
  # This one follows from the others, and solve says so.
  - text: Either Lindqvist had the hatbox or Moreau was the last to leave, but not both.
    op: exactlyOne
    of:
      - {op: is, a: passenger:Lindqvist, b: luggage:hatbox}
      - {op: is, a: passenger:Moreau, b: time:4:05}

culprit: luggage:satchel
