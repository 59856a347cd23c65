import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guest } from "../api/guest";
import { Pages } from "../api/pages";
import { start } from "../game/shelf";
import { arrived } from "../look/arrived";
import { Component } from "../look/component";
import { dayInWords, daysAfter, isDate } from "../look/dates";
import { textOf } from "../look/fields";
import { icon } from "../look/icons";
import { count, duration } from "../look/words";
import type { Leaderboard, Place } from "./types";

/** The leaderboard of today or of a past day, which can be played from here. */
@customElement("day-board")
export class DayBoard extends Component {
  @property() kind = "";
  @property() today = "";
  @property() date = "";
  private readonly places = new Pages<Leaderboard>(this, guest, () => [
    `dailies/${this.kind}/${this.date}/leaderboard`,
    { limit: 10 },
  ]);

  private show(date: string): void {
    if (isDate(date) && date <= this.today) {
      this.date = date;
      this.failure = "";
    }
  }

  protected override render(): TemplateResult {
    const { page } = this.places;
    return html`<div class="row day-steps">
        <button aria-label="The day before" @click=${() => this.show(daysAfter(this.date, -1))}>${icon("back")}</button>
        <input type="date" aria-label="Day" max=${this.today} .value=${this.date} @change=${(event: Event) => this.show(textOf(event))}>
        <button aria-label="The day after" aria-disabled=${this.date === this.today} @click=${() => this.show(daysAfter(this.date, 1))}>${icon("forward")}</button>
        ${
          this.date === this.today || !page.value
            ? nothing
            : html`<button @click=${() => this.attempt(() => start({ kind: this.kind, daily: this.date }))}>Play this day, unranked</button>`
        }
      </div>
      ${this.failureLine()}
      ${arrived(page, (board) => this.board(board))}
      ${this.places.buttons()}`;
  }

  private board({ players, solved, items, you }: Leaderboard): TemplateResult {
    const tally = `${dayInWords(this.date)}: ${count(players, "ranked try", "ranked tries")}, ${solved} solved.`;
    const row = (place: Place) =>
      html`<tr class=${place.you ? "you" : ""}>
        <td class="figure">${place.rank}</td>
        <th scope="row">${place.name}${place.you ? " (you)" : ""}</th>
        <td class="figure">${place.score}</td>
        <td class="figure">${duration(1000 * place.seconds)}</td>
        <td class="figure">${place.hintsUsed}</td>
      </tr>`;
    return html`<p class="aside">${tally}</p>
      ${
        items.length === 0
          ? nothing
          : html`<table class="table" aria-label="Leaderboard">
              <thead>
                <tr><th class="figure">Place</th><th>Player</th><th class="figure">Score</th><th class="figure">Time</th><th class="figure">Hints</th></tr>
              </thead>
              <tbody>${items.map(row)}${you && !items.some((place) => place.you) ? row(you) : nothing}</tbody>
            </table>`
      }`;
  }
}
