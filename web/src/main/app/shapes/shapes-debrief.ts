import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { scoreLines } from "../game/score-sheet";
import { SessionView } from "../game/session-view";
import { summary } from "../game/verdict-banner";
import { capital, count } from "../look/words";
import { known, label, origin } from "./evidence";
import { picture } from "./row/picture";
import type { Debrief, Example, Lesson, Seen, ShapesGame } from "./types";
import "../game/share-card";
import "./shapes-debrief.css";

const POINTS: Record<string, string> = {
  base: "The rule",
  wrongStatements: "Wrong guesses",
  misses: "Misses",
  experiments: "Rows tested",
  hints: "Hints",
};
const MOST_SHARED_MARKS = 24;

@customElement("shapes-debrief")
export class ShapesDebrief extends SessionView<ShapesGame> {
  /** It shows no row, and no row's label. */
  private get result(): string {
    const { seen, answer } = this.game;
    const marks = seen.slice(0, MOST_SHARED_MARKS).map(mark);
    return [
      `Casewright · shapes · ${answer?.grade}`,
      summary(this.game),
      marks.join("") + (seen.length > marks.length ? "…" : ""),
    ]
      .join("\n")
      .trim();
  }

  private get how(): string {
    const { state, streak, goal } = this.game;
    if (state !== "won") {
      return "That was the hidden rule.";
    }
    return streak < goal
      ? "You found the hidden rule."
      : `That was the hidden rule, and you got ${goal} right in a row.`;
  }

  protected override render(): TemplateResult {
    const debrief = this.game.debrief as Debrief;
    const rows = known(this.game);
    const lessons = debrief.rows.map((lesson, index) => {
      const example = rows[index] as Example | Seen;
      const guess = "rule" in example ? [`your guess, “${example.rule}”`] : [];
      const rivals = [...guess, ...lesson.ruledOut.map(({ name }) => name)];
      return { isTelling: rivals.length > 0, line: line(lesson, `Row ${index + 1}, ${origin(example)}`, rivals) };
    });
    const list = (isTelling: boolean) =>
      lessons.filter((lesson) => lesson.isTelling === isTelling).map(({ line }) => line);
    const rest = list(false);
    return html`<div class="debrief">
      <verdict-banner class="wide" .session=${this.session} headline="${capital(this.game.answer?.name ?? "")}." .detail=${this.how}></verdict-banner>
      <section class="sheet wide">
        <h2>How the rows ruled out other rules</h2>
        <p class="aside">A near miss doesn't fit, but comes close.</p>
        <ul class="lessons">${list(true)}</ul>
        ${rest.length > 0 ? html`<details><summary>${count(rest.length, "row")} ruled out nothing new</summary><ul class="lessons">${rest}</ul></details>` : nothing}
      </section>
      <section class="sheet">
        <h2>Your score</h2>
        ${scoreLines(debrief.points, POINTS, this.game.score)}
        ${debrief.redHerrings.length > 0 ? html`<p class="aside">You were dealt ${count(debrief.redHerrings.length, "red herring")}.</p>` : nothing}
      </section>
      <section class="sheet"><h2>Share it</h2><share-card .text=${this.result}></share-card></section>
    </div>`;
  }
}

function mark({ correct }: Seen): string {
  return correct === undefined ? "🔍" : correct ? "🟩" : "❌";
}

function line(lesson: Lesson, caption: string, rivals: string[]): TemplateResult {
  return html`<li>
    <div>
      <p>${label(lesson.fits)} <span class="aside">${caption}</span></p>
      ${picture(lesson.row)} ${lesson.nearMiss ? nearMiss(lesson) : nothing}
    </div>
    ${
      rivals.length > 0
        ? html`<div>
            <p class="aside">Ruled out ${count(rivals.length, "rule")}</p>
            <ul class="rivals">${rivals.map((name) => html`<li>${name}</li>`)}</ul>
          </div>`
        : nothing
    }
  </li>`;
}

function nearMiss({ row, mended }: Lesson): TemplateResult {
  if (!mended) {
    return html`<p class="aside"><b>A near miss.</b></p>`;
  }
  const changed = mended.findIndex(({ color, type }, at) => color !== row[at]?.color || type !== row[at]?.type);
  return html`<p class="aside"><b>A near miss.</b> This would fit:</p>${picture(mended, [changed + 1])}`;
}
