import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { scoreLines } from "../game/score-sheet";
import { SessionView } from "../game/session-view";
import { summary } from "../game/verdict-banner";
import { capital, count } from "../look/words";
import { board } from "./board/board";
import { tileRow } from "./board/tiles";
import { laidIn, playTable } from "./plays";
import type { Debrief, Play, Try, WordplayGame } from "./types";
import "../game/share-card";
import "./wordplay-debrief.css";

const POINTS: Record<string, string> = {
  base: "The best play",
  wrongTries: "Other tries",
  slips: "Words not in the list",
  hints: "Hints",
};

@customElement("wordplay-debrief")
export class WordplayDebrief extends SessionView<WordplayGame> {
  @state() private chosen?: Play;

  /** It shows no word and no square. */
  private get result(): string {
    const { tries, answer } = this.game;
    return [`Casewright · wordplay · ${answer?.grade}`, summary(this.game), tries.map(mark).join("")].join("\n").trim();
  }

  private show(play: Play): void {
    this.chosen = play;
    this.querySelector(".shown")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): TemplateResult {
    const { puzzle, tries } = this.game;
    const debrief = this.game.debrief as Debrief;
    const best = tries.find(({ correct }) => correct) ?? (this.game.answer as Play);
    const shown = this.chosen ?? best;
    const others = tries.filter(({ notation }) => !debrief.top.some((play) => play.notation === notation));
    return html`<div class="debrief">
      <verdict-banner class="wide" .session=${this.session} headline=${capital(best.notation)} .detail=${debrief.summary}></verdict-banner>
      <section class="sheet shown" aria-label="A play on the board">
        ${board(puzzle.rows, { laid: laidIn(shown) })} ${tileRow(puzzle.rack, "The rack")}
        <p role="status">
          <b>${shown.notation}</b> scores ${shown.score}${shown.words.length > 1 ? `, with ${shown.words.slice(1).join(", ")}` : ""}.
        </p>
      </section>
      <section class="sheet">
        <h2>The best of ${count(debrief.plays, "play")}</h2>
        ${playTable<Play>([...debrief.top, ...others], {
          name: "The best plays, and yours",
          shown,
          show: (play) => this.show(play),
          note: (play) => (tries.some(({ notation }) => notation === play.notation) ? "yours" : undefined),
        })}
        <p class="aside">Choose a play to see it on the board. Equity is its score, plus what the tiles that it keeps are worth.</p>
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

function mark({ correct, rank }: Try): string {
  return correct ? "🟩" : rank === undefined ? "❌" : "🟨";
}
