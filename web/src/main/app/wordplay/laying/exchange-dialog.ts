import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Dialog } from "../../look/dialog";
import { count } from "../../look/words";
import { face, tileInWords } from "../board/tiles";

/** Asks which tiles go back in the bag, and fires `exchange` with them. */
@customElement("exchange-dialog")
export class ExchangeDialog extends Dialog {
  @property() rack = "";
  @state() private chosen: number[] = [];

  protected heading(): string {
    return "Exchange tiles";
  }

  private toggle(place: number): void {
    this.chosen = this.chosen.includes(place) ? this.chosen.filter((each) => each !== place) : [...this.chosen, place];
  }

  private confirm(): void {
    if (this.chosen.length > 0) {
      this.close();
      this.emit("exchange", this.chosen.map((place) => this.rack[place]).join(""));
    }
  }

  protected body(): TemplateResult {
    const { length } = this.chosen;
    return html`<p>Choose the tiles to put back. An exchange scores nothing, so it is ranked by the tiles that you keep. It counts as a try.</p>
      <div class="rack" role="group" aria-label="Tiles to put back">
        ${[...this.rack].map(
          (tile, place) =>
            html`<button aria-label=${tileInWords(tile)} aria-pressed=${this.chosen.includes(place)} @click=${() => this.toggle(place)}>${face(tile)}</button>`,
        )}
      </div>
      <button class="primary" aria-disabled=${length === 0} @click=${this.confirm}>Exchange ${count(length, "tile")}</button>`;
  }
}
