import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { inPlainWords } from "../api/patience";
import type { Hint } from "../api/types";
import type { HintPanel } from "../game/hint-panel";
import { SessionView } from "../game/session-view";
import { icon } from "../look/icons";
import { count } from "../look/words";
import { legend } from "./board/board";
import { columnOf, type Laid, LINES, rowOf, squareAt, step } from "./board/squares";
import { RACK_SIZE } from "./board/tiles";
import type { TileLayer } from "./laying/tile-layer";
import { laidIn, playTable } from "./plays";
import { scores, unseenTiles, wordList } from "./position";
import type { HintDetails, Try, WordplayGame } from "./types";
import "../game/hint-panel";
import "../game/surrender-dialog";
import "./laying/tile-layer";
import "./wordplay-table.css";

const TIERS = ["The area", "The length", "The first letter"];
const TIER_PRICE = 100;

/** A game in play: the board and rack, and beside or below them the hints, the tries and the unseen tiles. */
@customElement("wordplay-table")
export class WordplayTable extends SessionView<WordplayGame> {
  @state() private hint?: Hint<HintDetails>;
  @state() private outcome = "";
  @state() private isGivingUp = false;
  @query("hint-panel") private hints!: HintPanel;
  @query("tile-layer") private layer!: TileLayer;

  /** A ranked play's tiles go back to the rack. Any other's stay, to be mended. */
  private send(play: object): Promise<void> {
    return this.attempt(async () => {
      try {
        const { text, rank } = await this.session.act<Try>("acts/play", play);
        this.outcome = text;
        if (rank !== undefined) {
          this.layer.show();
        }
      } catch (failure) {
        this.outcome = inPlainWords(failure);
      }
    });
  }

  private sendTiles({ detail }: CustomEvent<Laid>): Promise<void> {
    return this.send({
      laid: [...detail].map(([square, tile]) => ({ row: rowOf(square), column: columnOf(square), tile })),
    });
  }

  private async light(event: CustomEvent<Hint<HintDetails> | null>): Promise<void> {
    this.hint = event.detail ?? undefined;
    await this.updateComplete;
    if (this.hint) {
      await this.layer.updateComplete;
      this.hints.scrollIntoView({ block: "nearest" });
      this.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
    }
  }

  private layAgain(play: Try): void {
    this.layer.show(laidIn(play));
    this.outcome = play.text;
    this.layer.scrollIntoView({ block: "nearest" });
  }

  private askToGiveUp(isAsking: boolean): void {
    this.isGivingUp = isAsking;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { puzzle, story, triesLeft, slipsLeft } = this.game;
    const forgetOutcome = () => {
      this.outcome = "";
    };
    return html`<section class="position" aria-label="The position">
        <p class="scoreline">${scores(puzzle)} <span>Tries left <b>${triesLeft}</b></span></p>
        <tile-layer .rows=${puzzle.rows} .rack=${puzzle.rack} .lit=${litBy(this.hint?.details)} .outcome=${this.outcome}
          .canExchange=${puzzle.bag >= RACK_SIZE} .isSending=${this.busy} @edit=${forgetOutcome} @play=${this.sendTiles}
          @exchange=${({ detail }: CustomEvent<string>) => this.send({ exchange: detail })} @pass=${() => this.send({ pass: true })}></tile-layer>
      </section>
      <section class="sheet margin" aria-label="Hints, tries and unseen tiles">
        <hint-panel addsUp .session=${session} .tiers=${TIERS} .tierPrice=${TIER_PRICE} @hint=${this.light}
          @settled=${() => this.querySelector<HTMLElement>(".ask")?.focus()}></hint-panel>
        <div class="task">
          <p class="prose">${story.question}</p>
          <button class="ask" title="Each tier costs ${TIER_PRICE} points" @click=${() => this.hints.ask()}>${icon("bulb")}Hint</button>
        </div>
        <p class="aside">
          ${count(triesLeft, "try", "tries")} and ${count(slipsLeft, "slip")} left.
          A word that isn't in the list uses a ${slipsLeft > 0 ? "slip" : "try"}.
        </p>
        ${this.tries()} ${unseenTiles(puzzle)} ${wordList(puzzle)} ${HELP}
        <button class="quiet aside" @click=${() => this.askToGiveUp(true)}>Give up</button>
      </section>
      ${this.isGivingUp ? html`<surrender-dialog .session=${session} @dismiss=${() => this.askToGiveUp(false)}></surrender-dialog>` : nothing}`;
  }

  private tries(): TemplateResult | typeof nothing {
    const { tries } = this.game;
    return tries.length === 0
      ? nothing
      : html`<h2 class="eyebrow">Your tries</h2>
          ${playTable(tries, {
            name: "Your tries",
            show: (play) => this.layAgain(play),
            note: ({ unlisted }) => (unlisted?.length ? `not listed: ${unlisted.join(", ")}` : undefined),
          })}`;
  }
}

const HELP = html`<details>
  <summary>Squares, scores and keys</summary>
  ${legend}
  <p class="aside">
    All seven tiles earn 50 more. A ringed letter is a blank, which scores nothing.
  </p>
  <p class="aside" id="laying-keys">
    Arrows move, and Space turns between across and down. Type the tiles that you lay, with Shift for a blank.
    Backspace takes one back, Escape takes all back, and Enter plays.
  </p>
</details>`;

/** The squares of the word once its place is known, and until then the area. */
function litBy({ area, start, across = true, length = 0 }: HintDetails = {}): Set<number> {
  if (start) {
    const first = squareAt(start.row, start.column);
    return new Set(LINES.slice(0, length).flatMap((steps) => step(first, across, steps) ?? []));
  }
  return new Set(
    area &&
      LINES.slice(area.top, area.bottom + 1).flatMap((row) =>
        LINES.slice(area.left, area.right + 1).map((column) => squareAt(row, column)),
      ),
  );
}
