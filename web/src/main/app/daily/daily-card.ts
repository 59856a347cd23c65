import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Refusal } from "../api/http";
import { start } from "../game/shelf";
import { Component } from "../look/component";
import { dayInWords } from "../look/dates";
import { figures } from "../look/figures";
import { capital, count, duration } from "../look/words";
import type { Daily } from "./types";
import "../look/fold-out";
import "./day-board";

/** One kind's puzzle of today, as it stands for this player. It fires `outdated` if the server says otherwise. */
@customElement("daily-card")
export class DailyCard extends Component {
  @property({ attribute: false }) daily!: Daily;

  private get isOver(): boolean {
    return this.daily.game?.state === "won" || this.daily.game?.state === "lost";
  }

  private async play(): Promise<void> {
    const { kind, date, ranked, game } = this.daily;
    if (game && game.state !== "failed") {
      location.hash = `#/game/${game.id}`;
      return;
    }
    try {
      // With `ranked`, a click just after midnight is refused, and doesn't start yesterday's puzzle in place of a ranked try.
      await start({ kind, daily: date, ranked });
    } catch (failure) {
      this.emit("outdated");
      if (!(failure instanceof Refusal && failure.field === "ranked")) {
        throw failure;
      }
      this.failure = "This page was out of date, and no try was spent. Here is today's puzzle.";
    }
  }

  protected override render(): TemplateResult {
    const { kind, date, grade, ranked, streak, nextOpensAt } = this.daily;
    const board = () => keyed(date, html`<day-board .kind=${kind} .today=${date} .date=${date}></day-board>`);
    return html`<section class="sheet" aria-labelledby="daily-${kind}">
      <p class="eyebrow">${dayInWords(date)} · ${capital(grade)} · ${ranked ? "Ranked" : "Unranked"}</p>
      <div class="daily-head">
        <h2 id="daily-${kind}">Today's ${kind}</h2>
        <div class="row">${this.standing()}</div>
        ${ranked || streak.longest > 0 ? figures({ Streak: streak.current, Longest: streak.longest }) : nothing}
      </div>
      ${this.failureLine()}
      <p class="aside">${this.terms()} The next opens at ${new Date(nextOpensAt).toLocaleTimeString(undefined, { timeStyle: "short" })}.</p>
      <fold-out summary="Leaderboard and past days" .open=${this.isOver} .content=${board}></fold-out>
    </section>`;
  }

  private terms(): string {
    const { ranked, playable, name, game } = this.daily;
    if (!playable) {
      return "On this server, guests can play a day's puzzle once the day is over.";
    }
    if (!ranked) {
      return "Your game isn't ranked, so hints and the answer wait until the day is over.";
    }
    return game && name ? `You play as ${name}.` : "One puzzle for all, and one try each.";
  }

  private standing(): TemplateResult | typeof nothing {
    const { kind, game, playable } = this.daily;
    if (game && this.isOver) {
      return html`<span class="stamp ${game.state}">${game.state === "won" ? "Solved" : "Unsolved"}</span>
        <span>${count(game.score ?? 0, "point")} · ${duration(1000 * (game.seconds ?? 0))}</span>
        <a href="#/game/${game.id}">See your game</a>`;
    }
    return playable
      ? html`<button class="primary" aria-disabled=${this.busy} @click=${() => this.attempt(() => this.play())}>
          ${game && game.state !== "failed" ? "Carry on with" : "Play"} today's ${kind}
        </button>`
      : nothing;
  }
}
