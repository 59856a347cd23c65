import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Refusal } from "../api/http";
import { start } from "../game/shelf";
import { Component } from "../look/component";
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
    const { kind, date, grade, ranked } = this.daily;
    const terms = this.terms();
    const board = () => keyed(date, html`<day-board .kind=${kind} .today=${date} .date=${date}></day-board>`);
    return html`<section class="sheet" aria-labelledby="daily-${kind}">
      <div class="daily-head">
        <div>
          <h2 id="daily-${kind}">Today's ${kind}</h2>
          <p class="eyebrow">${capital(grade)} · ${ranked ? "Ranked" : "Unranked"}</p>
        </div>
        ${this.standing()}
      </div>
      ${this.failureLine()} ${this.record()}
      ${terms ? html`<p class="aside">${terms}</p>` : nothing}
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
    return game && name ? `You play as ${name}.` : "";
  }

  private standing(): TemplateResult | typeof nothing {
    const { kind, game, playable } = this.daily;
    if (game && this.isOver) {
      return html`<span class="stamp ${game.state}">${game.state === "won" ? "Solved" : "Unsolved"}</span>`;
    }
    const verb = game && game.state !== "failed" ? "Resume" : "Play";
    return playable
      ? html`<button class="primary" aria-label="${verb} today's ${kind}" aria-disabled=${this.busy} @click=${() => this.attempt(() => this.play())}>${verb}</button>`
      : nothing;
  }

  private record(): TemplateResult {
    const { game, streak } = this.daily;
    return html`<div class="daily-head">
      ${
        game && this.isOver
          ? html`<span>${count(game.score ?? 0, "point")} · ${duration(1000 * (game.seconds ?? 0))}<br><a href="#/game/${game.id}">See your game</a></span>`
          : nothing
      }
      ${streak.longest > 0 ? figures({ Streak: streak.current, Longest: streak.longest }) : nothing}
    </div>`;
  }
}
