import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Component } from "../../look/component";
import { capital } from "../../look/words";
import { tile } from "./picture";
import { COLOURS, type Piece, PLACES, type Row, TYPES } from "./pieces";
import "./row-builder.css";

/** Pick a place, then its colour and its type. It fires `build` with each new row. */
@customElement("row-builder")
export class RowBuilder extends Component {
  @property({ attribute: false }) row: Row = [];
  @state() private place = 0;

  private alter(change: Partial<Piece>): void {
    this.emit("build", this.row.with(this.place, { ...(this.row[this.place] as Piece), ...change }));
  }

  protected override render(): TemplateResult {
    const chosen = this.row[this.place] as Piece;
    const pick = (place: number) => () => {
      this.place = place;
    };
    return html`${choices(
      "Shape to change",
      "places",
      this.row.map(({ color, type }, place) => ({
        name: `${capital(PLACES[place] ?? "")}: ${color} ${type}`,
        face: tile(type, color),
        isChosen: place === this.place,
        choose: pick(place),
      })),
    )}
    ${choices(
      "Its colour",
      "palette",
      COLOURS.map((color) => ({
        name: color,
        face: tile(chosen.type, color),
        isChosen: color === chosen.color,
        choose: () => this.alter({ color }),
      })),
    )}
    ${choices(
      "Its type",
      "palette",
      TYPES.map((type) => ({
        name: type,
        face: tile(type, chosen.color, type),
        isChosen: type === chosen.type,
        choose: () => this.alter({ type }),
      })),
    )}`;
  }
}

interface Choice {
  name: string;
  face: TemplateResult;
  isChosen: boolean;
  choose(): void;
}

/** Radio buttons, so the arrows work. */
function choices(legend: string, look: string, options: Choice[]): TemplateResult {
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="tiles ${look}">
      ${options.map(
        ({ name, face, isChosen, choose }) =>
          html`<label><input type="radio" name=${legend} aria-label=${name} .checked=${live(isChosen)} @change=${choose}><span aria-hidden="true">${face}</span></label>`,
      )}
    </div>
  </fieldset>`;
}
