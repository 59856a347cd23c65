import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Component } from "../../look/component";
import { onSubmit, picker, plain } from "../../look/fields";
import { capital } from "../../look/words";
import { editor } from "../editor";
import type { Kind } from "../types";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** Gives weekdays their grades, and fires `rescheduled`. */
@customElement("weekday-form")
export class WeekdayForm extends Component {
  @property({ attribute: false }) kind!: Kind;
  @property({ attribute: false }) weekdays: Record<string, string> = {};
  @state() private changes: Record<string, string> = {};
  @state() private isSaved = false;

  private async save(): Promise<void> {
    await editor.put(`calendars/${this.kind.kind}`, { weekdays: this.changes });
    this.isSaved = true;
    this.emit("rescheduled");
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("weekdays") && this.isSaved) {
      this.changes = {};
    }
  }

  private choose(day: string, grade: string): void {
    this.changes = { ...this.changes, [day]: grade };
    this.isSaved = false;
  }

  protected override render(): TemplateResult {
    const grades = plain(...this.kind.grades);
    return html`<form class="sheet" aria-labelledby="weekdays" @submit=${onSubmit(() => this.attempt(() => this.save()))}>
      <h2 id="weekdays">A grade for each weekday</h2>
      <div class="fields">
        ${WEEKDAYS.map((day) => picker(capital(day), grades, this.changes[day] ?? this.weekdays[day] ?? "", (grade) => this.choose(day, grade)))}
        <button aria-disabled=${this.busy}>Save grades</button>
      </div>
      ${this.failureLine()}
      <p role="status">${this.isSaved ? "Saved. Days that you scheduled keep their puzzles." : nothing}</p>
    </form>`;
  }
}
