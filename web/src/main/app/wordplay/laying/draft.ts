import { CENTRE, type Laid, type Rows, step, tileAt } from "../board/squares";
import { BLANK } from "../board/tiles";

/** The play that is being put together. A slot is a tile's place in the rack as it was dealt. */
export class Draft {
  /** The slots as the player has arranged them. */
  order: number[];
  /** While the player is aiming, a tile from the rack goes straight to the cursor. */
  readonly cursor = { square: CENTRE, across: true, isAiming: false };
  /** The slot that is waiting for a square. */
  picked?: number;
  /** By square, the last laid last. */
  private readonly placed = new Map<number, { slot: number; tile: string }>();

  constructor(
    readonly rows: Rows,
    readonly rack: string,
  ) {
    this.order = [...rack].map((_, slot) => slot);
  }

  get laid(): Laid {
    return new Map([...this.placed].map(([square, { tile }]) => [square, tile]));
  }

  slotOn(square: number): number | undefined {
    return this.placed.get(square)?.slot;
  }

  squareOf(slot: number): number | undefined {
    return [...this.placed.keys()].find((square) => this.slotOn(square) === slot);
  }

  /** The slot to spell a letter with: its own tile or else a blank, or the other way about. */
  slotFor(letter: string, prefersBlank: boolean): number | undefined {
    const [own, blank] = [letter, BLANK].map((tile) =>
      this.order.find((slot) => this.rack[slot] === tile && this.squareOf(slot) === undefined),
    );
    return prefersBlank ? (blank ?? own) : (own ?? blank);
  }

  /** The first empty square at the cursor or beyond it. */
  get opening(): number | undefined {
    let square: number | undefined = this.cursor.square;
    while (square !== undefined && (this.placed.has(square) || tileAt(this.rows, square))) {
      square = step(square, this.cursor.across);
    }
    return square;
  }

  aim(square: number): void {
    Object.assign(this.cursor, { square, isAiming: true });
    this.picked = undefined;
  }

  turn(): void {
    this.cursor.across = !this.cursor.across;
  }

  /** A tile of this play that was on the square goes back to the rack. Only a blank needs the letter. */
  lay(slot: number, square: number, letter = ""): void {
    const tile = this.rack.charAt(slot);
    this.takeBack(slot);
    this.placed.delete(square);
    this.placed.set(square, { slot, tile: tile === BLANK ? letter.toLowerCase() : tile });
    this.picked = undefined;
    this.cursor.square = square;
    if (this.cursor.isAiming) {
      this.cursor.square = this.opening ?? square;
    }
  }

  takeBack(slot: number): void {
    this.placed.delete(this.squareOf(slot) ?? -1);
  }

  takeBackFrom(square: number): void {
    this.placed.delete(square);
    this.cursor.square = square;
  }

  takeBackLast(): void {
    this.takeBackFrom([...this.placed.keys()].at(-1) ?? this.cursor.square);
  }

  recall(): void {
    const [first] = this.placed.keys();
    this.cursor.square = first ?? this.cursor.square;
    this.cursor.isAiming = false;
    this.picked = undefined;
    this.placed.clear();
  }

  /** Puts a tile on the rack, at another's place. */
  arrange(slot: number, other: number): void {
    const place = this.order.indexOf(other);
    this.takeBack(slot);
    this.order = this.order.filter((each) => each !== slot).toSpliced(place, 0, slot);
  }

  shuffle(): void {
    const left = [...this.order];
    this.order = this.order.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
  }
}
