import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { scoreLines } from "../../game/score-sheet";
import { SessionView } from "../../game/session-view";
import { summary } from "../../game/verdict-banner";
import { count } from "../../look/words";
import { nameOf } from "../board";
import { called } from "../plot";
import { dossier } from "../reading/dossier";
import type { CaseGame, Debrief } from "../types";
import type { ReplayStep } from "./grid-replay";
import { progressChart } from "./progress-chart";
import "../../game/share-card";
import "./grid-replay";
import "./case-debrief.css";

const POINTS: Record<string, string> = {
  base: "The case",
  wrongAttempts: "Wrong tries",
  hints: "Hints",
  needlessFiles: "Needless evidence",
};
const MOST_SHARED_MARKS = 24;

@customElement("case-debrief")
export class CaseDebrief extends SessionView<CaseGame> {
  private proof({ proof }: Debrief): ReplayStep[] {
    return proof.map(({ text, concludes, found }) => ({
      text,
      cells: concludes,
      remark: found ? "You found this." : "Not on your board.",
    }));
  }

  private path({ path }: Debrief): ReplayStep[] {
    return path.map((cell) => ({
      text: `You ${cell.claim === "is" ? "confirmed" : "ruled out"} ${nameOf(cell.a)} and ${nameOf(cell.b)}.`,
      cells: [cell],
      remark: cell.correct ? "Right." : "Wrong.",
      isWrong: !cell.correct,
    }));
  }

  /** It names no item, and not even which marks were ticks. */
  private result({ path }: Debrief): string {
    const { puzzle, answer } = this.game;
    const marks = path.slice(0, MOST_SHARED_MARKS).map((cell) => (cell.correct ? "🟩" : "❌"));
    return [
      `Casewright · ${count(puzzle.categories[0]?.items.length ?? 0, "suspect")} · ${answer?.grade}`,
      summary(this.game),
      marks.join("") + (path.length > marks.length ? "…" : ""),
    ]
      .join("\n")
      .trim();
  }

  protected override render(): TemplateResult {
    const { story, puzzle } = this.game;
    const debrief = this.game.debrief as Debrief;
    return html`<div class="debrief">
      <verdict-banner class="wide" .session=${this.session} headline="It was ${called(story, debrief.culprit)}." .detail=${debrief.motive}></verdict-banner>
      <section class="sheet wide denouement"><h2>The denouement</h2><p class="prose">${debrief.denouement}</p></section>
      <grid-replay heading="The proof" .puzzle=${puzzle} .steps=${this.proof(debrief)}></grid-replay>
      <grid-replay heading="Your path" .puzzle=${puzzle} .steps=${this.path(debrief)}></grid-replay>
      <section class="sheet"><h2>Your progress</h2>${progressChart(puzzle, debrief.path)}</section>
      <section class="sheet">
        <h2>Your score</h2>
        ${scoreLines(debrief.points, POINTS, this.game.score)}
        ${debrief.attempts.map(({ account }) => (account ? html`<p class="aside">${account}</p>` : nothing))}
        ${debrief.redHerrings.length > 0 ? html`<p class="aside">You were dealt ${count(debrief.redHerrings.length, "red herring")}.</p>` : nothing}
        <share-card .text=${this.result(debrief)}></share-card>
      </section>
      ${this.solution()}
      <details class="wide"><summary>Read the files again</summary>${dossier(this.game)}</details>
    </div>`;
  }

  private solution(): TemplateResult {
    const names = this.game.puzzle.categories.map((category) => category.name);
    return html`<section class="sheet wide legends" tabindex="0" aria-label="The whole answer">
      <h2>The whole answer</h2>
      <table>
        <thead><tr>${names.map((name) => html`<th class="eyebrow" scope="col">${name}</th>`)}</tr></thead>
        <tbody>${this.game.answer?.solution.map((row) => html`<tr>${names.map((name) => html`<td>${row[name]}</td>`)}</tr>`)}</tbody>
      </table>
    </section>`;
  }
}
