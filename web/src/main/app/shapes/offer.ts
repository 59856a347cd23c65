import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { start } from "../game/shelf";
import { Component } from "../look/component";
import { onSubmit, plain, segments } from "../look/fields";
import { recall, remember } from "../storage";
import { picture } from "./row/picture";
import type { Row } from "./row/pieces";
import "./offer.css";

const SAMPLE: Row = [
  { color: "red", type: "heart" },
  { color: "blue", type: "triangle" },
  { color: "green", type: "plus" },
  { color: "yellow", type: "star" },
];

@customElement("shapes-form")
export class ShapesForm extends Component {
  @state() private grade = recall<string>("choices.shapes") ?? "easy";

  private open(): Promise<void> {
    remember("choices.shapes", this.grade);
    return start({ kind: "shapes", grade: this.grade });
  }

  protected override render(): TemplateResult {
    const choose = (grade: string) => {
      this.grade = grade;
    };
    return html`<form @submit=${onSubmit(() => this.attempt(() => this.open()))}>
      <p>Some rows of shapes fit a secret rule, and some don't. Work out what it is.</p>
      ${picture(SAMPLE)}
      ${segments("Grade of the rule", plain("easy", "medium", "hard", "expert"), this.grade, choose)}
      <button class="primary large">Play shapes</button>
    </form>
    ${this.failureLine()}`;
  }
}

export const shapesOffer = html`<section class="sheet" aria-labelledby="new-shapes">
  <h2 id="new-shapes">Find a hidden rule</h2>
  <shapes-form></shapes-form>
</section>`;
