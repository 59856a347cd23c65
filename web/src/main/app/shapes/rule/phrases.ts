/** The sentences that the builder can make: a part of the language of docs/shape-rules.md. */

import { COLOURS, TYPES } from "../row/pieces";

export interface Phrase {
  words: string;
  /** The blanks that these words open. */
  opens: Blank[];
  /** The heading that it is listed under. */
  group?: string;
}

/** A place in a sentence. Blanks of one name offer the same things in the same order, so a choice can carry over. */
export interface Blank {
  name: string;
  phrases: Phrase[];
}

function say(words: string, ...opens: Blank[]): Phrase {
  return { words, opens };
}

function each(words: readonly string[], ...opens: Blank[]): Phrase[] {
  return words.map((one) => say(one, ...opens));
}

function under(group: string, phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase) => ({ ...phrase, group }));
}

function blank(name: string, ...phrases: (Phrase | Phrase[])[]): Blank {
  return { name, phrases: phrases.flat() };
}

/** Words that leave no choice. */
function fixed(words: string): Blank {
  return blank(words, say(words));
}

function nouns(words: readonly string[], isMany: boolean): string[] {
  return words.map((word) => (isMany ? word + (word.endsWith("s") ? "es" : "s") : word));
}

function shapes(isMany: boolean): Phrase[] {
  const type = blank("of which type", each(nouns(["shape", ...TYPES], isMany)));
  return [...under("A type", each(nouns(TYPES, isMany))), ...under("A colour", each(COLOURS, type))];
}

/** What follows a number agrees with it. */
function number(name: string, numbers: number[], counted: (isMany: boolean) => Blank): Blank {
  return blank(
    name,
    numbers.map((one) => say(String(one), counted(one !== 1))),
  );
}

const BOUNDS = ["exactly", "at least", "at most"];
const POSITIONS = ["first", "second", "third", "last"].map((place) => `the ${place} shape`);
const ONE = blank("what", shapes(false));
const MANY = blank("what", shapes(true));
const POSITION = blank("which shape", each(POSITIONS));

const OF_TWO = blank(
  "are how alike",
  say("have the same", blank("same what", each(["colour", "type", "number of corners"]))),
  say("have different", blank("same what", each(["colours", "types", "numbers of corners"]))),
  say("are identical"),
);

const CORNERS = number("how many corners", [0, 3, 4, 5], () => fixed("corners"));
const OF_ONE = [...each(["is a", "is not a"], ONE), say("has", blank("how close", each(BOUNDS, CORNERS)))];
const PLACED = each(["is next to a", "is before a", "is after a"], ONE);

const OF_A_POSITION = blank(
  "is like what",
  OF_ONE,
  each(["has more corners than", "has fewer corners than"], POSITION),
  say("and", POSITION, OF_TWO),
);

const COUNT = number("how many", [1, 2, 3, 4], (isMany) =>
  blank(
    "of what",
    shapes(isMany),
    under("Different kinds", each(nouns(["different colour", "different type", "different shape"], isMany))),
  ),
);

const PAIRS = number("how many pairs", [1, 2, 3, 4, 5, 6], (isMany) =>
  blank("which pairs", each(isMany ? ["pairs", "pairs of neighbours"] : ["pair", "pair of neighbours"], OF_TWO)),
);

export const OPENING = blank(
  "how it starts",
  under("What is in the row", [
    ...each(["there is a", "there is no"], ONE),
    say("there are", blank("what amount", each(BOUNDS, COUNT), each(["more", "fewer"], MANY, fixed("than"), MANY))),
  ]),
  under("One place", each(POSITIONS, OF_A_POSITION)),
  under("Shapes compared", [
    ...each(["all shapes", "the ends", "neighbours", "some neighbours"], OF_TWO),
    say("any two shapes", blank("which two", each(["of the same colour", "of the same type"], OF_TWO))),
  ]),
  under("One sort of shape", each(["every", "no"], ONE, blank("does what", OF_ONE, PLACED))),
  under("From left to right", [
    ...each(["the colours", "the types"], fixed("read the same backwards")),
    say("the corners", blank("how often", each(["always", "never"], blank("which way", each(["rise", "fall"]))))),
  ]),
  under("Counting pairs", each(BOUNDS, PAIRS)),
);
