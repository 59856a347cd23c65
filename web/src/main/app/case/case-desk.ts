import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Hint } from "../api/types";
import type { HintPanel } from "../game/hint-panel";
import { SessionView } from "../game/session-view";
import { shelvedAs } from "../game/shelf";
import { icon } from "../look/icons";
import { capital } from "../look/words";
import { Board } from "./board";
import { coach } from "./coach";
import { briefing } from "./reading/briefing";
import { dossier } from "./reading/dossier";
import { legends } from "./reading/legends";
import type { CaseGame, HintDetails } from "./types";
import "../game/hint-panel";
import "../game/history-bar";
import "../game/surrender-dialog";
import "./acts/accuse-dialog";
import "./acts/confront-dialog";
import "./cork/cork-view";
import "./grid/grid-view";
import "./reading/clue-list";
import "./reading/glossary-dialog";
import "./case-desk.css";

type Tab = "case" | "files" | "board";
type DialogName = "accuse" | "confront" | "glossary" | "surrender";

const TIERS = ["Where to look", "How to reason", "The whole step"];

/** A case in play: the reading on one side and the board on the other, or on a phone one at a time. */
@customElement("case-desk")
export class CaseDesk extends SessionView<CaseGame> {
  @state() private tab: Tab = "case";
  @state() private view: "grid" | "corkboard" = "grid";
  @state() private dialog?: DialogName;
  @state() private lit?: HintDetails;
  @query("hint-panel") private hints!: HintPanel;
  /** What a hint that is being followed fills a dialog with. */
  private advice?: HintDetails;

  private get isLesson(): boolean {
    return shelvedAs(this.game.id)?.lesson === true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tab = this.isLesson || this.game.version > 0 ? "board" : "case";
  }

  private turnTo(tab: Tab): void {
    this.tab = tab;
    this.querySelector(".reading")?.scrollTo(0, 0);
  }

  private turnToFiles(): void {
    this.turnTo("files");
    this.querySelector<HTMLElement>(".reading")?.focus();
  }

  private show(dialog?: DialogName, advice?: HintDetails): void {
    this.dialog = dialog;
    this.advice = advice;
  }

  private async readFile(id: string): Promise<void> {
    this.tab = "files";
    await this.updateComplete;
    const file = this.querySelector<HTMLElement>(`#file-${id}`);
    file?.focus({ preventScroll: true });
    file?.scrollIntoView();
  }

  private light(event: CustomEvent<Hint<HintDetails> | null>): void {
    this.lit = event.detail?.details;
    if (this.lit) {
      this.querySelector(".working")?.scrollTo(0, 0);
    }
  }

  private follow(): void {
    const details = this.lit;
    if (details?.moves) {
      this.session.play({ type: "batch", moves: details.moves });
    } else {
      this.show(details?.confrontation ? "confront" : "accuse", details);
    }
  }

  private get hintAction(): string {
    const { moves, confrontation, accusation } = this.lit ?? {};
    return moves ? "Mark it for me" : confrontation || accusation ? "Fill in the form" : "";
  }

  protected override render(): TemplateResult {
    const board = Board.of(this.session);
    const { story, puzzle } = this.game;
    return html`<div class="desk" data-tab=${this.tab} @read-file=${(event: CustomEvent<string>) => this.readFile(event.detail)}>
      <nav aria-label="Parts of the case">
        ${(["case", "files", "board"] as const).map(
          (tab) =>
            html`<button class="to-${tab}" aria-current=${this.tab === tab} @click=${() => this.turnTo(tab)}>
              ${capital(tab)}${tab === "files" ? ` (${story.files.length})` : ""}
            </button>`,
        )}
      </nav>
      <section class="reading" aria-label="Reading" tabindex="0">
        ${this.tab === "files" ? dossier(this.game, this.lit) : briefing(story)}
        ${this.tab === "files" ? nothing : html`<button @click=${() => this.turnToFiles()}>Read the files ${icon("forward")}</button>`}
      </section>
      ${this.toolbar()}
      <section class="working" aria-label="Board">
        ${this.isLesson && !this.lit ? coach(this.game, board.cells(puzzle), () => this.hints.ask({ tier: 3 })) : nothing}
        <hint-panel .session=${this.session} .tiers=${TIERS} .action=${this.hintAction} @hint=${this.light} @follow=${this.follow}
          @settled=${() => this.querySelector<HTMLElement>(".ask")?.focus()}></hint-panel>
        <div class="spread">
          ${
            this.view === "grid"
              ? html`<grid-view .session=${this.session} .lit=${this.lit}></grid-view>`
              : html`<cork-view .session=${this.session} .lit=${this.lit}></cork-view>`
          }
          <clue-list .gameId=${this.game.id} .story=${story} .lit=${this.lit}></clue-list>
          <div class="tables">${legends(story)}</div>
        </div>
        <button class="quiet aside" @click=${() => this.show("surrender")}>Give up</button>
      </section>
      <div class="dialogs" @dismiss=${() => this.show()}>${this.openDialog(board)}</div>
    </div>`;
  }

  private toolbar(): TemplateResult {
    const choose = (view: CaseDesk["view"]) => () => {
      this.view = view;
    };
    return html`<div class="toolbar">
      <div class="segments" role="radiogroup" aria-label="View of the board">
        ${(["grid", "corkboard"] as const).map(
          (view) =>
            html`<label><input type="radio" name="view" .checked=${this.view === view} @change=${choose(view)}><span>${capital(view)}</span></label>`,
        )}
      </div>
      <div class="tools">
        <history-bar .session=${this.session}></history-bar>
        <button class="quiet" aria-label="Glossary" @click=${() => this.show("glossary")}>${icon("book")}<span class="roomy">Glossary</span></button>
      </div>
      <div class="acts">
        <button class="ask" title="Costs 10 points, and more for each further tier" @click=${() => this.hints.ask()}>${icon("bulb")} Hint</button>
        ${this.game.staged ? html`<button @click=${() => this.show("confront")}>Confront</button>` : nothing}
        <button class="primary" @click=${() => this.show("accuse")}>Accuse</button>
      </div>
    </div>`;
  }

  private openDialog(board: Board): TemplateResult | typeof nothing {
    switch (this.dialog) {
      case "accuse":
        return html`<accuse-dialog .session=${this.session} .board=${board} .advice=${this.advice?.accusation}></accuse-dialog>`;
      case "confront":
        return html`<confront-dialog .session=${this.session} .board=${board} .advice=${this.advice?.confrontation}></confront-dialog>`;
      case "glossary":
        return html`<glossary-dialog .story=${this.game.story}></glossary-dialog>`;
      case "surrender":
        return html`<surrender-dialog .session=${this.session}></surrender-dialog>`;
      default:
        return nothing;
    }
  }
}
