import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type Shelved, shelved, start } from "../game/shelf";
import { Component } from "../look/component";
import { moment } from "../look/words";
import { firstLesson, KINDS } from "./kinds";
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
    const [firstOffer, ...otherOffers] = Object.values(KINDS).map(({ offer }) => offer);
    return html`${masthead()}
      <main>
        <section class="hero">
          <div>
            <h1>There is an answer. You can find it.</h1>
            <p class="prose">Name a killer, work out a hidden rule, or spot the best play on a board of letter tiles.</p>
          </div>
          <div>
            ${firstLesson(games.length === 0, (lesson) => this.attempt(() => start(lesson, true)))}
            ${this.failureLine()}
          </div>
        </section>
        <todays-puzzles .kinds=${Object.keys(KINDS)}></todays-puzzles>
        <div class="offers">
          ${firstOffer}
          ${games.length === 0 ? nothing : html`<section class="shelf">${this.shelf(games)}</section>`}
        </div>
        <div class="offers">${otherOffers}</div>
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
