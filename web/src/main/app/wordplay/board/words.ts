import { type Laid, nameOf, premiumAt, type Rows, SIZE, step, tileAt } from "./squares";
import { faceValue, RACK_SIZE } from "./tiles";

const BINGO = 50;

export interface Word {
  squares: number[];
  across: boolean;
  letters: string;
}

export function placeInWords({ squares: [start = 0], across }: Word): string {
  return `${across ? "across" : "down"} from ${nameOf(start)}`;
}

export function wordsOn(rows: Rows): Word[] {
  return Array.from({ length: SIZE * SIZE }, (_, square) => square)
    .filter((square) => tileAt(rows, square))
    .flatMap((square) =>
      [true, false]
        .map((across) => wordThrough(rows, new Map(), square, across))
        .filter(({ squares }) => squares[0] === square && squares.length > 1),
    );
}

/** What tiles in one unbroken line spell and score, shown as they are laid. Only the server rules on a play. */
export function reading(rows: Rows, laid: Laid): { words: Word[]; score: number } | undefined {
  const squares = [...laid.keys()];
  const main = [true, false]
    .flatMap((across) => squares.slice(0, 1).map((square) => wordThrough(rows, laid, square, across)))
    .find((word) => word.squares.length > 1 && squares.every((square) => word.squares.includes(square)));
  if (!main) {
    return undefined;
  }
  const crossing = squares.map((square) => wordThrough(rows, laid, square, !main.across));
  const words = [main, ...crossing.filter((word) => word.squares.length > 1)];
  const bonus = laid.size === RACK_SIZE ? BINGO : 0;
  return { words, score: words.reduce((sum, word) => sum + scoreOf(word, laid), bonus) };
}

function wordThrough(rows: Rows, laid: Laid, square: number, across: boolean): Word {
  const at = (place: number) => laid.get(place) ?? tileAt(rows, place);
  const beyond = (from: number, steps: number): number[] => {
    const next = step(from, across, steps);
    return next !== undefined && at(next) ? [next, ...beyond(next, steps)] : [];
  };
  const squares = [...beyond(square, -1).reverse(), square, ...beyond(square, 1)];
  return { squares, across, letters: squares.map(at).join("") };
}

function scoreOf({ squares, letters }: Word, laid: Laid): number {
  const premiums = squares.map((square) => (laid.has(square) ? premiumAt(square) : undefined));
  const sum = premiums.reduce((sum, premium, at) => sum + faceValue(letters.charAt(at)) * (premium?.letter ?? 1), 0);
  return premiums.reduce((score, premium) => score * (premium?.word ?? 1), sum);
}
