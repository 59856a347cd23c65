import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Fetched } from "../../api/fetched";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { dayInWords } from "../../look/dates";
import { figures } from "../../look/figures";
import { count, duration } from "../../look/words";
import { editor } from "../editor";
import { share } from "../share";
import type { Figures } from "../types";

/** How players fared with a puzzle. */
@customElement("puzzle-figures")
export class PuzzleFigures extends Component {
  @property() puzzleId = "";
  @property({ type: Boolean }) released = false;
  @state() private isWorded = false;
  private readonly figures = new Fetched<Figures>(this, editor, () => `library/puzzles/${this.puzzleId}/figures`);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.hasUpdated && changed.has("released")) {
      void this.figures.refresh();
    }
  }

  protected override render(): TemplateResult {
    return html`<section class="sheet stack" aria-labelledby="fared">
      <h2 id="fared">How players fared</h2>
      ${arrived(this.figures, (found) => {
        const day = found.daily ? `The daily of ${dayInWords(found.daily, { dateStyle: "full" })}. ` : "";
        return found.plays > 0
          ? html`${day ? html`<p class="aside">${day}</p>` : nothing}${this.results(found)}`
          : html`<p class="aside">${day}${found.published ? "No player has tried it yet." : "Not published yet."} Test-plays don't count.</p>`;
      })}
    </section>`;
  }

  private results(found: Figures): TemplateResult {
    const { plays, finished, solveRate = 0, medianSeconds, steps, otherHints } = found;
    const most = Math.max(0, ...steps.map(({ hints }) => hints));
    const hardest = steps.find(({ hints }) => hints === most);
    return html`${figures({
      Players: plays,
      Finished: finished,
      "Solve rate": `${Math.round(100 * solveRate)}%`,
      "Median time": medianSeconds === undefined ? "none" : duration(1000 * medianSeconds),
    })}
    ${
      hardest && most > 0
        ? html`<p>Most hints were taken at step ${hardest.step} of ${steps.length}.</p>${this.steps(steps, most)}`
        : html`<p>Players took ${count(otherHints, "hint")}.</p>`
    }
    ${otherHints > 0 && most > 0 ? html`<p class="aside">${count(otherHints, "hint")} came at no step.</p>` : nothing}`;
  }

  private steps(steps: Figures["steps"], most: number): TemplateResult {
    const toggle = () => {
      this.isWorded = !this.isWorded;
    };
    return html`<table class="table" aria-label="Hints by step">
        <thead><tr><th>Step</th><td></td><th class="figure">Hints</th><th class="figure">Players</th></tr></thead>
        <tbody>
          ${steps
            .filter(({ hints }) => hints > 0)
            .map(
              ({ step, text, hints, players }) =>
                html`<tr><th scope="row">Step&nbsp;${step}</th><td>${share(hints, most)}</td><td class="figure">${hints}</td><td class="figure">${players}</td></tr>
                  ${this.isWorded ? html`<tr><td class="aside worded" colspan="4">${text}</td></tr>` : nothing}`,
            )}
        </tbody>
      </table>
      <label class="check"><input type="checkbox" .checked=${this.isWorded} @change=${toggle}>Show what the steps say (spoils)</label>`;
  }
}
