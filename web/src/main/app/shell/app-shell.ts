import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Component } from "../look/component";
import { applyScheme, masthead } from "./masthead";
import "./game-page";
import "./start-page";

/** Chooses the page by the address. */
@customElement("app-shell")
export class AppShell extends Component {
  @state() private hash = location.hash;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("hashchange", () => {
      // A change of query alone, such as to other weeks of the calendar, stays on the page.
      if (this.hash.split("?")[0] !== location.hash.split("?")[0]) {
        window.scrollTo(0, 0);
      }
      this.hash = location.hash;
    });
  }

  protected override render(): TemplateResult {
    try {
      applyScheme();
    } catch {
      return html`<main class="sheet">
        <h1>Casewright</h1>
        <p>This browser's settings forbid storing site data, which Casewright needs to keep your games.</p>
      </main>`;
    }
    const desk = /^#\/desk(?:\/(.*))?$/.exec(this.hash);
    if (desk) {
      return this.desk(desk[1] ?? "");
    }
    const id = /^#\/game\/([\w-]+)$/.exec(this.hash)?.[1];
    return id ? html`${keyed(id, html`<game-page .gameId=${id}></game-page>`)}` : html`<start-page></start-page>`;
  }

  /** Players never fetch the desk's code. Its element comes to life when that arrives. */
  private desk(place: string): TemplateResult {
    if (this.failure) {
      return html`${masthead()}<main class="interlude"><h1>The desk is shut</h1>${this.failureLine()}</main>`;
    }
    import("../editor/editor-desk").catch(() => {
      this.failure = "Part of the app didn't arrive. Reload the page.";
    });
    return html`<editor-desk .place=${place}></editor-desk>`;
  }
}
