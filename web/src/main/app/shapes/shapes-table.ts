import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Hint } from "../api/types";
import type { HintPanel } from "../game/hint-panel";
import { SessionView } from "../game/session-view";
import { type Option, segments } from "../look/fields";
import { icon } from "../look/icons";
import { count } from "../look/words";
import type { RowTester } from "./acts/row-tester";
import { evidence, known, label } from "./evidence";
import { picture, tile } from "./row/picture";
import { CORNERS, inWords, type Row, TYPES } from "./row/pieces";
import type { HintDetails, ShapesGame } from "./types";
import "../game/hint-panel";
import "../game/surrender-dialog";
import "./acts/row-sorter";
import "./acts/row-tester";
import "./acts/rule-stater";
import "./shapes-table.css";

const TOOLS: Option[] = [
  ["sort", "Sort rows"],
  ["build", "Build a row"],
  ["say", "Say the rule"],
];
const TIERS = ["What to change", "The row to try", "Whether it fits"];
const TIER_PRICE = 20;

/** A game in play: the rows seen so far, and beside or below them the three things to do. */
@customElement("shapes-table")
export class ShapesTable extends SessionView<ShapesGame> {
  @state() private tool = "sort";
  @state() private hint?: Hint<HintDetails>;
  @state() private isGivingUp = false;
  @query("hint-panel") private hints!: HintPanel;
  @query("row-tester") private tester!: RowTester;

  private async copy(row: Row): Promise<void> {
    this.tool = "build";
    this.tester.build(row);
    await this.updateComplete;
    this.tester.querySelector<HTMLElement>(":checked")?.focus();
  }

  private async light(event: CustomEvent<Hint<HintDetails> | null>): Promise<void> {
    this.hint = event.detail ?? undefined;
    await this.updateComplete;
    if (this.hint) {
      this.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
      this.hints.scrollIntoView({ block: "nearest" });
    }
  }

  private showNewest(): void {
    this.querySelector(".newest")?.scrollIntoView({ block: "nearest" });
  }

  private askToGiveUp(isAsking: boolean): void {
    this.isGivingUp = isAsking;
  }

  private get canBuild(): boolean {
    return this.game.left.experiments > 0;
  }

  protected override render(): TemplateResult {
    const { session, tool, hint } = this;
    const choose = (chosen: string) => {
      this.tool = chosen;
    };
    // A hint that tells all at once has no further tier to sell.
    const tiers = hint?.details?.fits === undefined ? TIERS : TIERS.slice(-hint.tier);
    return html`<section class="seen" aria-label="The rows so far" tabindex="0">
        <p class="prose">${this.game.story.question}</p>
        ${evidence(this.game, hint?.details, tool === "build" && this.canBuild ? (row) => this.copy(row) : undefined)}
        <p class="eyebrow">The six types, and their corners</p>
        <ul class="key">${TYPES.map((type) => html`<li>${tile(type, undefined, type)}${count(CORNERS[type], "corner")}</li>`)}</ul>
        <button class="quiet aside" @click=${() => this.askToGiveUp(true)}>Give up</button>
      </section>
      <section class="bench" aria-label="Your turn" @acted=${this.showNewest}>
        <div class="picks">
          ${segments("What to do", TOOLS, tool, choose)}
          <button class="ask" aria-label="Hint" title="Costs ${TIER_PRICE} points, and more for each further tier" @click=${() => this.hints.ask()}>${icon("bulb")}<span>Hint</span></button>
        </div>
        <hint-panel .session=${session} .tiers=${tiers} .tierPrice=${TIER_PRICE} .illustration=${this.advice()} @hint=${this.light}
          @settled=${() => this.querySelector<HTMLElement>(".ask")?.focus()}></hint-panel>
        <row-sorter .session=${session} ?hidden=${tool !== "sort"}></row-sorter>
        <row-tester .session=${session} ?hidden=${tool !== "build"}></row-tester>
        <rule-stater .session=${session} ?hidden=${tool !== "say"}></rule-stater>
      </section>
      ${this.isGivingUp ? html`<surrender-dialog .session=${session} @dismiss=${() => this.askToGiveUp(false)}></surrender-dialog>` : nothing}`;
  }

  private advice(): TemplateResult | undefined {
    const details = this.hint?.details;
    if (!details?.row) {
      return undefined;
    }
    const { row, places } = details;
    const fits = details.fits ?? known(this.game).find((seen) => inWords(seen.row) === inWords(row))?.fits;
    const offer = this.canBuild ? html`<button @click=${() => this.copy(row)}>Build it for me</button>` : nothing;
    return html`<div class="row advice">${picture(row, places)}${fits === undefined ? offer : label(fits)}</div>`;
  }
}
