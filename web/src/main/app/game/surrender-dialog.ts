import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Dialog } from "../look/dialog";
import type { Session } from "./session";

@customElement("surrender-dialog")
export class SurrenderDialog extends Dialog {
  @property({ attribute: false }) session!: Session;

  protected heading(): string {
    return "Give up?";
  }

  protected body(): TemplateResult {
    const sealed = this.session.game?.sealed;
    return html`<p>The game ends with no points, and you see the answer and how to reach it${sealed ? " once the day is over" : ""}.</p>
      <div class="row">
        <button autofocus @click=${() => this.close()}>Keep playing</button>
        <button class="primary" @click=${() => this.attempt(() => this.session.act("surrender", {}))}>${sealed ? "End the game" : "Show the answer"}</button>
      </div>`;
  }
}
