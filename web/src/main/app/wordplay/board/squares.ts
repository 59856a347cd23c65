/** The board's geometry. A square is a number, counted from 0 along the rows. */

export const SIZE = 15;
export const CENTRE = 112;
export const LINES = Array.from({ length: SIZE }, (_, line) => line);

/** The board's 15 rows, with a dot for an empty square and lower case for a blank. */
export type Rows = readonly string[];

/** Tiles that are not on the board yet, by square. */
export type Laid = ReadonlyMap<number, string>;

export interface Premium {
  mark: string;
  name: string;
  letter: number;
  word: number;
}

export const PREMIUMS: Record<string, Premium> = {
  l: { mark: "2L", name: "double letter", letter: 2, word: 1 },
  L: { mark: "3L", name: "triple letter", letter: 3, word: 1 },
  w: { mark: "2W", name: "double word", letter: 1, word: 2 },
  W: { mark: "3W", name: "triple word", letter: 1, word: 3 },
};

/** The top left quarter, which the others mirror. */
const QUARTER = ["W..l...W", ".w...L..", "..w...l.", "l..w...l", "....w...", ".L...L..", "..l...l.", "W..l...w"];

export function squareAt(row: number, column: number): number {
  return row * SIZE + column;
}

export function rowOf(square: number): number {
  return Math.floor(square / SIZE);
}

export function columnOf(square: number): number {
  return square % SIZE;
}

export function columnName(column: number): string {
  return String.fromCharCode(65 + column);
}

export function nameOf(square: number): string {
  return `${columnName(columnOf(square))}${rowOf(square) + 1}`;
}

export function premiumAt(square: number): Premium | undefined {
  const folded = (line: number) => Math.min(line, SIZE - 1 - line);
  return PREMIUMS[QUARTER[folded(rowOf(square))]?.[folded(columnOf(square))] ?? ""];
}

export function tileAt(rows: Rows, square: number): string | undefined {
  const tile = rows[rowOf(square)]?.[columnOf(square)];
  return tile === "." ? undefined : tile;
}

/** The square so many steps on, unless that is off the board. */
export function step(square: number, across: boolean, steps = 1): number | undefined {
  const line = (across ? columnOf(square) : rowOf(square)) + steps;
  return line < 0 || line >= SIZE ? undefined : square + steps * (across ? 1 : SIZE);
}
