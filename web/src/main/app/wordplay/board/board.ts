import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { icon } from "../../look/icons";
import {
  CENTRE,
  columnName,
  type Laid,
  LINES,
  nameOf,
  PREMIUMS,
  premiumAt,
  type Rows,
  squareAt,
  tileAt,
} from "./squares";
import { face, tileInWords } from "./tiles";
import "./board.css";

export interface Marks {
  laid?: Laid;
  /** The squares that a hint points to. */
  lit?: ReadonlySet<number>;
  /** A board that has one is a grid to be played on. Its arrow is drawn only while the player is aiming. */
  cursor?: { square: number; across: boolean; isAiming: boolean };
}

/** A table, so that a screen reader can walk it by row and column. */
export function board(rows: Rows, marks: Marks = {}): TemplateResult {
  return html`<div class="word-board">
    <table role=${marks.cursor ? "grid" : nothing} aria-label="The board" aria-describedby=${marks.cursor ? "laying-keys" : nothing}>
      <thead><tr><th scope="col"><span class="unseen">Row</span></th>${LINES.map((column) => html`<th scope="col">${columnName(column)}</th>`)}</tr></thead>
      <tbody>
        ${LINES.map((row) => html`<tr><th scope="row">${row + 1}</th>${LINES.map((column) => cell(rows, squareAt(row, column), marks))}</tr>`)}
      </tbody>
    </table>
  </div>`;
}

export const legend = html`<ul class="premium-key" aria-hidden="true">
  ${Object.values(PREMIUMS).map(({ mark, name }) => html`<li><span data-premium=${mark}>${mark}</span>${name}</li>`)}
</ul>`;

function cell(rows: Rows, square: number, { laid, lit, cursor }: Marks): TemplateResult {
  const fresh = laid?.get(square);
  const tile = fresh ?? tileAt(rows, square);
  const premium = premiumAt(square);
  const isLit = lit?.has(square) ?? false;
  const hasCursor = cursor?.square === square;
  const words = [
    nameOf(square),
    tile ? tileInWords(tile) : !premium && "empty",
    fresh && "newly laid",
    (fresh || !tile) && premium?.name,
    isLit && "in the hint's area",
  ];
  const mark = html`<span aria-hidden="true">${square === CENTRE ? icon("star") : premium?.mark}</span>`;
  const arrow = html`<span class="aim ${cursor?.across ? "" : "down"}">${icon("arrow")}</span>`;
  return html`<td data-square=${square} data-premium=${premium?.mark ?? nothing} class=${classMap({ fresh: !!fresh, lit: isLit })}
    tabindex=${cursor ? (hasCursor ? 0 : -1) : nothing}>
    ${tile ? face(tile) : hasCursor && cursor.isAiming ? arrow : mark}<span class="unseen">${words.filter(Boolean).join(", ")}</span>
  </td>`;
}
