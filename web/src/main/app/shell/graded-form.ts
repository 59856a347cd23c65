import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { GameRequest } from "../api/types";
import { start } from "../game/shelf";
import { Component } from "../look/component";
import { onSubmit, plain, segments } from "../look/fields";
import { recall, remember } from "../storage";
import "./graded-form.css";

/** Starts a game of a kind that asks the player only for a grade. */
@customElement("graded-form")
export class GradedForm extends Component {
  @property() kind = "";
  @property() legend = "";
  @property({ attribute: false }) options: GameRequest = {};

  private get grade(): string {
    return recall<string>(`choices.${this.kind}`) ?? "easy";
  }

  private choose(grade: string): void {
    remember(`choices.${this.kind}`, grade);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { kind, grade, options } = this;
    return html`<form @submit=${onSubmit(() => this.attempt(() => start({ ...options, kind, grade })))}>
      ${segments(this.legend, plain("easy", "medium", "hard", "expert"), grade, (chosen) => this.choose(chosen))}
      <button class="primary large">Play ${kind}</button>
    </form>
    ${this.failureLine()}`;
  }
}
