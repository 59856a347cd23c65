import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { onSubmit } from "../../look/fields";
import { count } from "../../look/words";
import { known, label } from "../evidence";
import { picture } from "../row/picture";
import type { Row } from "../row/pieces";
import { ActView } from "./act-view";
import "../row/row-builder";

const FIRST_DRAFT: Row = Array(4).fill({ color: "red", type: "circle" });

/** Lets the player build a row and ask whether it fits. */
@customElement("row-tester")
export class RowTester extends ActView {
  protected readonly act = "experiment";
  @state() private row = FIRST_DRAFT;

  build(row: Row): void {
    this.row = row;
    this.failure = "";
  }

  protected override render(): TemplateResult {
    const { experiments } = this.game.left;
    const last = this.outcome;
    return html`${
      experiments === 0
        ? html`<p>You have used all your tests. Sort rows or say the rule.</p>`
        : html`<form @submit=${onSubmit(() => this.attempt(() => this.send({ row: this.row })))}>
            <row-builder .row=${this.row} @build=${({ detail }: CustomEvent<Row>) => this.build(detail)}></row-builder>
            <div class="row">
              <button class="primary" aria-disabled=${this.busy}>Test this row</button>
              <span class="aside">${count(experiments, "test")} left</span>
            </div>
          </form>`
    }
    ${this.failureLine()}
    <div class="outcome row" role="status" tabindex="-1">
      ${last ? html`${picture(last.row)}<span>Row ${known(this.game).indexOf(last) + 1}<br>${label(last.fits)}</span>` : nothing}
    </div>`;
  }
}
