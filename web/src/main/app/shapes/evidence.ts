import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../look/icons";
import { picture } from "./row/picture";
import type { Row } from "./row/pieces";
import type { Example, HintDetails, Seen, ShapesGame } from "./types";
import "./evidence.css";

type Shown = Pick<ShapesGame, "puzzle" | "seen">;

/** Every row whose label is known, in the order that hints and the debrief number them. */
export function known({ puzzle, seen }: Shown): (Example | Seen)[] {
  return [...puzzle.examples, ...seen];
}

export function origin(example: Example | Seen): string {
  if (!("act" in example)) {
    return "given";
  }
  return {
    classification: example.correct ? "sorted" : "missed",
    experiment: "built",
    statement: "counterexample",
  }[example.act];
}

export function label(fits: boolean): TemplateResult {
  return html`<span class="label ${fits ? "fits" : "misfits"}">${icon(fits ? "tick" : "cross")} ${fits ? "Fits" : "Doesn't fit"}</span>`;
}

/** The rows that fit beside those that don't. With `copy`, each has a button that hands it over. */
export function evidence(game: Shown, hint?: HintDetails, copy?: (row: Row) => void): TemplateResult {
  const rows = known(game).map((example, index) => ({ example, number: index + 1 }));
  const lit = hint?.from;
  const newest = game.seen.length > 0 ? rows.length : undefined;
  const pile = (fits: boolean) =>
    html`<section class="pile">
      <h2>${label(fits)}</h2>
      <ul>
        ${rows
          .filter(({ example }) => example.fits === fits)
          .map(
            ({ example, number }) =>
              html`<li class=${number === lit ? "lit" : number === newest ? "newest" : ""}>
                <div class="caption">
                  <span><b>${number}</b> ${origin(example)}</span>
                  ${copy ? html`<button class="quiet" aria-label="Copy row ${number}" @click=${() => copy(example.row)}>Copy</button>` : nothing}
                </div>
                ${picture(example.row, number === lit ? hint?.places : [])}
                ${"rule" in example ? html`<p class="aside">to “${example.rule}”</p>` : nothing}
              </li>`,
          )}
      </ul>
    </section>`;
  return html`<div class="piles">${pile(true)}${pile(false)}</div>`;
}
