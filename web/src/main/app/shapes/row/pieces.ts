export const COLOURS = ["red", "blue", "green", "purple", "black", "yellow"] as const;
export const CORNERS = { circle: 0, heart: 0, triangle: 3, square: 4, plus: 4, star: 5 } as const;
export const PLACES = ["first", "second", "third", "fourth"] as const;

export type Colour = (typeof COLOURS)[number];
export type Type = keyof typeof CORNERS;

export const TYPES = Object.keys(CORNERS) as Type[];

export interface Piece {
  color: Colour;
  type: Type;
}

export type Row = Piece[];

export function inWords(row: Row): string {
  return row.map(({ color, type }) => `${color} ${type}`).join(", ");
}
