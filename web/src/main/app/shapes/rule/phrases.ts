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

/** What is said of two shapes, or of one pair. */
function likeness(has: string, is: string): Blank {
  return blank(
    "how alike",
    say(`${has} the same`, blank("in what", each(["colour", "type", "number of corners"]))),
    say(`${has} different`, blank("in what", each(["colours", "types", "numbers of corners"]))),
    say(`${is} identical`),
  );
}

const BOUNDS = ["exactly", "at least", "at most"];
const POSITIONS = ["first", "second", "third", "last"].map((place) => `the ${place} shape`);
const ONE = blank("what", shapes(false));
const MANY = blank("what", shapes(true));
const OF_TWO = likeness("have", "are");

const CORNERS = blank(
  "how many corners",
  each(
    ["no", "3", "4", "5", "at least 3", "at least 4", "at most 3", "at most 4"].map((amount) => `${amount} corners`),
  ),
);
const OF_ONE = [...each(["is a", "is not a"], ONE), say("has", CORNERS)];
const PLACED = each(["is next to a", "is before a", "is after a"], ONE);

function position(words: string): Phrase {
  const other = blank(`which besides ${words}`, each(POSITIONS.filter((place) => place !== words)));
  const compared = each(["has more corners than", "has fewer corners than"], other);
  return say(words, blank("is like what", OF_ONE, compared, say("and", other, OF_TWO)));
}

const COUNTED = blank(
  "of what",
  shapes(true),
  under("Different kinds", each(["different colours", "different types", "different shapes"])),
);
const COUNT = blank("how many", each(["2", "3", "4"], COUNTED));

const PAIRS = blank(
  "how many pairs",
  say("1", blank("which pairs", each(["pair", "pair of neighbours"], likeness("has", "is")))),
  each(["2", "3", "4", "5", "6"], blank("which pairs", each(["pairs", "pairs of neighbours"], OF_TWO))),
);

export const OPENING = blank(
  "how it starts",
  under("What is in the row", [
    ...each(["there is a", "there is no", "there is exactly 1", "there is at most 1"], ONE),
    say("there are", blank("what amount", each(BOUNDS, COUNT), each(["more", "fewer"], MANY, fixed("than"), MANY))),
  ]),
  under("One place", POSITIONS.map(position)),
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
