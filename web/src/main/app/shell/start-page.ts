import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { FIRST_CASE } from "../case/case-form";
import { type Shelved, shelved, start } from "../game/shelf";
import { Component } from "../look/component";
import { moment } from "../look/words";
import { SCREENS } from "./kinds";
import { masthead } from "./masthead";
import "../daily/todays-puzzles";
import "./start-page.css";

const STANDING: Record<Shelved["state"], string> = {
  preparing: "Open",
  playing: "Open",
  won: "Solved",
  lost: "Unsolved",
  failed: "Failed",
};

@customElement("start-page")
export class StartPage extends Component {
  protected override firstUpdated(): void {
    document.title = "Casewright";
  }

  protected override render(): TemplateResult {
    const games = shelved().filter((game) => game.state !== "failed");
    return html`${masthead()}
      <main>
        <section class="hero">
          <p class="eyebrow">One culprit. No spare clue. No luck.</p>
          <h1>Somebody did it.<br>You can prove who.</h1>
          <p class="prose">Read the files, cross out what can't be, and name the killer. Every case is new, and has exactly one answer.</p>
          <button class=${games.length === 0 ? "primary large" : ""} @click=${() => this.attempt(() => start(FIRST_CASE, true))}>
            ${games.length === 0 ? "Solve your first case" : "Learn the grid again"}
          </button>
          ${games.length === 0 ? html`<p class="aside">Three suspects, a guide, and no sign-up.</p>` : nothing}
          ${this.failureLine()}
        </section>
        <div class="offers">
          <todays-puzzles .kinds=${Object.keys(SCREENS)}></todays-puzzles>
          <section class="sheet" aria-labelledby="new-case">
            <h2 id="new-case">Open a new case</h2>
            <case-form></case-form>
          </section>
        </div>
        ${games.length === 0 ? nothing : html`<section class="shelf">${this.shelf(games)}</section>`}
      </main>
      <footer class="aside"><a href="#/desk">Editor's desk</a> · <a href="q/swagger-ui/">The API</a> · <a href="licences.txt">Licences</a></footer>`;
  }

  private shelf(games: Shelved[]): TemplateResult {
    return html`<h2 class="eyebrow">Your games</h2>
      <ul class="lines">
        ${games.map(
          (game) =>
            html`<li>
              <span><a href="#/game/${game.id}">${game.title ?? "A new game"}</a><br><span class="aside">${moment(game.started)}</span></span>
              <span class="stamp ${game.state}">${STANDING[game.state]}</span>
            </li>`,
        )}
      </ul>`;
  }
}
