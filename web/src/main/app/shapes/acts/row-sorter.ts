import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../../look/icons";
import { count } from "../../look/words";
import { known } from "../evidence";
import { picture } from "../row/picture";
import { inWords, type Row } from "../row/pieces";
import { ActView } from "./act-view";
import "./row-sorter.css";

const KEYS: Record<string, boolean> = { y: true, n: false };

/** Asks whether the next row fits, and keeps the streak. */
@customElement("row-sorter")
export class RowSorter extends ActView {
  protected readonly act = "classification";

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", (event) => this.onKey(event), this.whileConnected);
  }

  private onKey(event: KeyboardEvent): void {
    const fits = KEYS[event.key.toLowerCase()];
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (fits !== undefined && isPlain && !this.hidden && this.game.next && !document.querySelector("dialog[open]")) {
      this.answer(fits);
    }
  }

  /** The version ties the answer to the row on the page, whatever another tab has done. */
  private answer(fits: boolean): void {
    void this.attempt(() => this.send({ fits, expectedVersion: this.game.version }));
  }

  protected override render(): TemplateResult {
    const { next } = this.game;
    return html`${next ? this.question(next) : html`<p>You have no misses left, so sorting is over. You can still say the rule.</p>`}
      <p class="outcome" role="status" tabindex="-1">
        ${this.verdict()} ${next && this.outcome ? html`<span class="unseen">Next: ${inWords(next)}.</span>` : nothing}
      </p>
      ${this.failureLine()}`;
  }

  private question(next: Row): TemplateResult {
    const { streak, goal, left } = this.game;
    // The second click of a double one would answer for a row not yet looked at.
    const onClick = (fits: boolean) => (event: MouseEvent) => event.detail < 2 && this.answer(fits);
    return html`<h2>Does this row fit?</h2>
      ${picture(next)}
      <div class="answers" aria-busy=${this.busy}>
        <button class="large fits" aria-keyshortcuts="Y" @click=${onClick(true)}>${icon("tick")} Yes <kbd aria-hidden="true">Y</kbd></button>
        <button class="large misfits" aria-keyshortcuts="N" @click=${onClick(false)}>${icon("cross")} No <kbd aria-hidden="true">N</kbd></button>
      </div>
      <div class="streak">
        <span class="beads" aria-hidden="true">${Array.from({ length: goal }, (_, bead) => html`<i class=${bead < streak ? "won" : ""}></i>`)}</span>
        <span class="aside"><b>${streak} of ${goal}</b> in a row · ${count(left.misses, "miss", "misses")} left</span>
      </div>`;
  }

  private verdict(): TemplateResult {
    const last = this.outcome;
    if (!last) {
      return html`<span class="aside">Get ${this.game.goal} right in a row to win.</span>`;
    }
    const truth = `Row ${known(this.game).indexOf(last) + 1} ${last.fits ? "fits" : "doesn't fit"}.`;
    return last.correct
      ? html`<b class="fits">Right!</b> ${truth}`
      : html`<b class="misfits">A miss.</b> ${truth} ${this.game.next ? "The streak starts again." : nothing}`;
  }
}
