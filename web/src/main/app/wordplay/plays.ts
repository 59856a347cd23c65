import { html, nothing, type TemplateResult } from "lit";
import { type Laid, squareAt } from "./board/squares";
import type { Play } from "./types";
import "./plays.css";

export function laidIn(play: Play): Laid {
  return new Map(play.laid.map(({ row, column, tile }) => [squareAt(row, column), tile]));
}

interface Listing<P> {
  name: string;
  show(play: P): void;
  /** The play that is on the board. */
  shown?: Play;
  note(play: P): string | undefined;
}

/** Plays with their ranks, each of which can be put on the board. */
export function playTable<P extends Play>(plays: P[], { name, show, shown, note }: Listing<P>): TemplateResult {
  const line = (play: P) =>
    html`<tr aria-current=${play.notation === shown?.notation}>
      <td class="figure">${play.rank?.toLocaleString() ?? "–"}</td>
      <th scope="row">
        <button class="quiet" aria-label="Show ${play.notation}" @click=${() => show(play)}>${play.notation}</button>
        ${note(play) ? html`<span class="aside">${note(play)}</span>` : nothing}
      </th>
      <td class="figure">${play.score}</td>
      <td class="kept">${play.leave || "–"}</td>
      <td class="figure">${play.equity?.toFixed(1) ?? "–"}</td>
    </tr>`;
  return html`<table class="table plays" aria-label=${name}>
    <thead><tr><th class="figure">Rank</th><th>Play</th><th class="figure">Score</th><th>Keeps</th><th class="figure">Equity</th></tr></thead>
    <tbody>${plays.map(line)}</tbody>
  </table>`;
}
