# The grammar that an author's category gets, by its name. Any other is told as "had red as their hat".

# Categories that can be the suspects, the likeliest first. The story calls a suspect by one of the `roles`.
people: [suspect, name, person, people, character, first name, surname, who, man, woman, men, women]
roles:
  [guest, passenger, visitor, friend, neighbour, neighbor, resident, tenant, owner, customer, student, pupil, teacher,
   player, runner, contestant, colleague, employee, worker, traveller, traveler, sailor, prisoner, lodger, diner, member,
   patient, heir, cousin, sibling, artist, author, actor, musician, scientist, knight, pirate, chef, driver]
# Their items are people too, who take "the".
kinds: [nationality, job, profession, occupation, trade, role]

# {it} is the item with its article. `the` says which items take "the": all, none, or by default those in lower case.
# `who` follows the word for a suspect. `verb` is what every `does` begins with, where it can be said once for two items.
things:
  - {nouns: [place, location, whereabouts], verb: was, does: "was in {it}", doesNot: "was not in {it}", who: "in {it}"}
  - {nouns: [room, cabin, compartment, carriage, cell, seat, office], the: all, verb: was, does: "was in {it}", doesNot: "was not in {it}", who: "in {it}"}
  - {nouns: [house, flat, apartment, cottage, home], verb: lived, does: "lived in {it}", doesNot: "did not live in {it}"}
  - {nouns: [floor, deck], the: all, verb: stayed, does: "stayed on {it}", doesNot: "did not stay on {it}"}
  - {nouns: [city, town, country, hometown, origin, village], the: none, verb: came, does: "came from {it}", doesNot: "did not come from {it}", who: "from {it}"}
  - {nouns: [destination], does: "was bound for {it}", doesNot: "was not bound for {it}", who: "bound for {it}"}
  - {nouns: [drink, beverage, wine, tea], the: none, verb: drank, does: "drank {it}", doesNot: "did not drink {it}"}
  - {nouns: [food, meal, dish, dessert, snack, fruit, breakfast, lunch, dinner], the: none, verb: ate, does: "ate {it}", doesNot: "did not eat {it}"}
  - {nouns: [smoke, cigarette, cigar, tobacco], the: none, verb: smoked, does: "smoked {it}", doesNot: "did not smoke {it}"}
  - {nouns: [pet, animal, dog, cat, bird], the: all, verb: kept, does: "kept {it}", doesNot: "did not keep {it}", who: "with {it}"}
  - {nouns: [car, vehicle], the: all, verb: drove, does: "drove {it}", doesNot: "did not drive {it}"}
  - {nouns: [hat, coat, shirt, dress, scarf, costume, mask, outfit, jacket, jewel], the: all, verb: wore, does: "wore {it}", doesNot: "did not wear {it}"}
  - {nouns: [instrument], the: all, verb: played, does: "played {it}", doesNot: "did not play {it}"}
  - {nouns: [sport, game], the: none, verb: played, does: "played {it}", doesNot: "did not play {it}"}
  - {nouns: [hobby, pastime], the: none, verb: enjoyed, does: "enjoyed {it}", doesNot: "did not enjoy {it}"}
  - {nouns: [subject], the: none, verb: studied, does: "studied {it}", doesNot: "did not study {it}"}
  - {nouns: [language], the: none, verb: spoke, does: "spoke {it}", doesNot: "did not speak {it}"}
  - {nouns: [gift, present], the: all, verb: brought, does: "brought {it}", doesNot: "did not bring {it}"}
  - {nouns: [job, profession, occupation, trade, role], the: all, does: "worked as {it}", doesNot: "did not work as {it}"}
  - {nouns: [age], the: none, does: "was aged {it}", doesNot: "was not aged {it}", who: "aged {it}"}
  - nouns: [luggage, bag, weapon, item, object, thing, keepsake, tool, key, umbrella, flower, belonging, possession]
    the: all
    verb: carried
    does: carried {it}
    doesNot: did not carry {it}
    who: with {it}

# Numbered items of these are called "room 3". Items that are all colours are called "the red hat".
numbered: [room, cabin, compartment, carriage, cell, seat, office, house, flat, apartment, cottage, floor, deck, key, car]
colours: [red, green, blue, yellow, black, white, ivory, brown, grey, gray, pink, purple, orange, gold, silver, amber, navy, plum, tan, violet]

# Where these are listed as their own values, a clue can say "a lower age". Anything else has "a lower seat number".
quantities: [age, price, cost, fare, height, weight, score, salary, wage, income, distance, length, speed, temperature]

# Clock times in a category with one of these names are when people left, and in any other when they came.
leaving: [departure, departure time, exit, exit time, leaving time, left]

motives:
  secret:
    - "{culprit} {does}, and {victim} had found it out and meant to make it known."
    - "{culprit} {does}, and {victim} had begun to name a price for silence."
  motive:
    - "{culprit} {does}, and {victim} stood in the way."

deaths:
  - '{victim} was <struck down from behind|stabbed in the dark>, and lived long enough to give the killer''s {noun} as "{item}".'
  - '{victim} was poisoned, and had time to write one line. It names nobody, but it does give the killer''s {noun} as "{item}".'
  - '{victim} was <smothered|strangled> after a private meeting with the killer. The note of that meeting has no name on it, but gives the other person''s {noun} as "{item}".'

# For suspects beyond the base theme's.
sketches:
  - Hums while thinking, and thinks a good deal.
  - Finishes other people's sentences, seldom correctly.
  - Has read the first chapter of everything.
  - Apologises to furniture.
  - Never takes the same way twice.
  - Keeps a list of lists.
  - Is always about to give something up.
  - Trusts no forecast, and asks for every one.
