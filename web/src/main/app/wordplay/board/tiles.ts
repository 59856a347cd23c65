import { html, nothing, type TemplateResult } from "lit";
import { count } from "../../look/words";
import "./tiles.css";

/** A tile is a capital, this, or in lower case the letter that a blank stands for. */
export const BLANK = "?";
export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const RACK_SIZE = 7;

const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

export function faceValue(tile: string): number {
  return VALUES[ALPHABET.indexOf(tile)] ?? 0;
}

export function tileInWords(tile: string): string {
  if (tile === BLANK) {
    return "blank";
  }
  return faceValue(tile) === 0 ? `blank as ${tile.toUpperCase()}` : `${tile}, ${count(faceValue(tile), "point")}`;
}

/** Only for the eye: whatever holds it gives the words. */
export function face(tile: string): TemplateResult {
  const value = faceValue(tile);
  return html`<span class="letter-tile ${value === 0 ? "blank" : ""}" aria-hidden="true">
    <b>${tile === BLANK ? nothing : tile.toUpperCase()}</b> ${value === 0 ? nothing : html`<small>${value}</small>`}
  </span>`;
}

/** Tiles that are only looked at. */
export function tileRow(tiles: string, name: string): TemplateResult {
  const spelled = [...tiles].map((tile) => (tile === BLANK ? "blank" : tile)).join(", ");
  return html`<div class="letter-tiles" role="img" aria-label="${name}: ${spelled}">${[...tiles].map(face)}</div>`;
}
