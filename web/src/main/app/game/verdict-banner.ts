import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Ending, Game, GameRequest } from "../api/types";
import { count, duration } from "../look/words";
import { SessionView } from "./session-view";
import { shelvedAs, start } from "./shelf";
import "./verdict-banner.css";

const ENDINGS: Record<Ending, string> = {
  solved: "Solved",
  "out-of-attempts": "Out of tries",
  "gave-up": "Given up",
  "timed-out": "Out of time",
};

/** Such as "Solved · 3:07 · 940 points · 1 hint". */
export function summary(game: Game): string {
  const time = duration(Date.parse(game.endedAt ?? "") - Date.parse(game.startedAt ?? ""));
  return [ENDINGS[game.ending ?? "solved"], time, count(game.score ?? 0, "point"), count(game.hintsUsed, "hint")].join(
    " · ",
  );
}

/** The top of a debrief, with the way to the next game. */
@customElement("verdict-banner")
export class VerdictBanner extends SessionView {
  @property() headline = "";
  @property() detail = "";

  private another(): Promise<void> {
    const last = shelvedAs(this.game.id);
    const request: GameRequest = last && !last.lesson && !this.game.daily ? last.request : { kind: this.game.kind };
    return start(request);
  }

  protected override firstUpdated(): void {
    this.querySelector("h2")?.focus();
  }

  protected override render(): TemplateResult {
    return html`<span class="stamp ${this.game.state}">${ENDINGS[this.game.ending ?? "solved"]}</span>
      <h2 tabindex="-1">${this.headline}</h2>
      <p class="prose">${this.detail}</p>
      <p class="aside">${summary(this.game)}</p>
      <div class="row">${this.waysOn()}</div>
      ${this.failureLine()}`;
  }

  private waysOn(): TemplateResult {
    const { testedFrom } = this.session;
    return testedFrom
      ? html`<a href=${testedFrom}>Back to the desk</a>`
      : html`<button class="primary large" @click=${() => this.attempt(() => this.another())}>Play another</button>
          <a href="#/">${this.game.daily ? "See the leaderboard" : "Choose something else"}</a>`;
  }
}
