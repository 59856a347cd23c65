import { html, type TemplateResult } from "lit";
import { count } from "../look/words";
import { ALPHABET, BLANK } from "./board/tiles";
import { placeInWords, wordsOn } from "./board/words";
import type { Position } from "./types";
import "../look/fold-out";
import "./position.css";

export function scores({ score, opponentScore, bag }: Position): TemplateResult {
  return html`<span>You <b>${score}</b></span> <span>Opponent <b>${opponentScore}</b></span> <span>Bag <b>${bag}</b></span>`;
}

export function unseenTiles({ unseen }: Position): TemplateResult {
  const tallies = [...ALPHABET, BLANK].map((tile) => ({ tile, left: unseen.split(tile).length - 1 }));
  const vowels = unseen.replace(/[^AEIOU]/g, "").length;
  return html`<h2 class="eyebrow">Unseen: ${count(unseen.length, "tile")}, ${count(vowels, "vowel")}</h2>
    <ul class="tallies">
      ${tallies
        .filter(({ left }) => left > 0)
        .map(({ tile, left }) => html`<li><b>${tile === BLANK ? "Blank" : tile}</b> ${left}</li>`)}
    </ul>`;
}

/** The quick way to hear a board. */
export function wordList({ rows }: Position): TemplateResult {
  const list = () => {
    const words = wordsOn(rows).map((word) => html`<li><b>${word.letters}</b> ${placeInWords(word)}</li>`);
    return words.length > 0 ? html`<ul class="board-words">${words}</ul>` : html`<p>None: this is the first play.</p>`;
  };
  return html`<fold-out summary="Words on the board" .content=${list}></fold-out>`;
}
