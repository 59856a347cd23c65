import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Caller } from "../api/caller";
import { guest } from "../api/guest";
import type { Game } from "../api/types";
import { Session } from "../game/session";
import { forget } from "../game/shelf";
import { Component } from "../look/component";
import { icon } from "../look/icons";
import { count } from "../look/words";
import { KINDS, type Screens } from "./kinds";
import { masthead } from "./masthead";
import "../game/game-clock";
import "../game/verdict-banner";
import "./game-page.css";

/** A game of any kind, in whatever state it is. */
@customElement("game-page")
export class GamePage extends Component {
  @property() gameId = "";
  @property({ attribute: false }) caller: Caller = guest;
  @property() testedFrom?: string;
  @state() private screens?: Screens;
  private session!: Session;
  private loading = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.session = new Session(this.gameId, this.caller, this.testedFrom);
    this.session.addEventListener("change", () => this.follow());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.close();
  }

  private follow(): void {
    const { game, lost } = this.session;
    if (lost) {
      forget(this.gameId);
    }
    if (game && !this.loading) {
      this.loading = true;
      KINDS[game.kind]?.screens().then(
        (kind) => {
          this.screens = kind.screens;
        },
        () => {
          this.failure = "Part of the app didn't arrive. Reload the page: your game is safe.";
        },
      );
    }
    if (this.isConnected) {
      document.title = game?.story ? `${game.story.title} · Casewright` : "Casewright";
    }
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { game, lost } = this.session;
    const trouble = lost ?? (game?.state === "failed" ? `This game couldn't be made: ${game.reason}` : this.failure);
    if (trouble || !game || !this.screens || game.state === "preparing") {
      return html`${masthead()}
        <main class="interlude">
          <h1>${trouble ? "Nothing to play" : "Making your puzzle…"}</h1>
          ${trouble ? html`<p role="alert">${trouble}</p><a href="#/">Back to the start</a>` : nothing} ${this.notices()}
        </main>`;
    }
    return html`${masthead(html`<h1>${game.story?.title}</h1>${this.standing(game)}`)}
      <main>${game.state === "playing" ? this.screens.play(this.session) : this.ending(game, this.screens)} ${this.notices()}</main>`;
  }

  private ending(game: Game, screens: Screens): TemplateResult {
    return game.sealed
      ? html`<div class="debrief">
          <verdict-banner class="wide" .session=${this.session} headline="The answer is sealed."
            detail="Others are still playing today's puzzle. Open this game again when the day is over."></verdict-banner>
        </div>`
      : screens.debrief(this.session);
  }

  private standing(game: Game): TemplateResult | typeof nothing {
    return game.state === "playing"
      ? html`<div class="standing">
          ${this.testedFrom ? html`<a href=${this.testedFrom}>Leave the test</a>` : nothing}
          <game-clock .game=${game}></game-clock>
          ${game.attemptsLeft === undefined ? nothing : html`<span>${count(game.attemptsLeft, "try", "tries")} left</span>`}
        </div>`
      : nothing;
  }

  private notices(): TemplateResult {
    const { offline, notice, pending } = this.session;
    const kept = pending.length === 0 ? "" : ` ${count(pending.length, "move")} will be sent when it is back.`;
    return html`<div class="notices" role="status" data-unsaved=${pending.length}>
      ${offline ? html`<p>The server can't be reached. Trying again…${kept}</p>` : nothing}
      ${
        notice
          ? html`<p>${notice}<button class="quiet" aria-label="Dismiss" @click=${() => this.session.tell(undefined)}>${icon("cross")}</button></p>`
          : nothing
      }
    </div>`;
  }
}
