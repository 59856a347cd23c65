import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Component } from "../../look/component";
import { dayInWords } from "../../look/dates";
import { onSubmit, picker, typed } from "../../look/fields";
import { capital, count } from "../../look/words";
import { address, editor } from "../editor";
import { fetchedCollections } from "../library/collections";
import type { Schedule } from "../types";

const MOST_SKIPS_LISTED = 20;

/** Puts a collection on the calendar, and fires `rescheduled`. */
@customElement("schedule-form")
export class ScheduleForm extends Component {
  @property() kind = "";
  @property() tomorrow = "";
  @state() private collection = "";
  @state() private outcome?: Schedule;
  private readonly collections = fetchedCollections(this);

  private async schedule(from: string): Promise<void> {
    this.outcome = undefined;
    this.outcome = await editor.post<Schedule>(`calendars/${this.kind}/schedules`, {
      collection: this.collection,
      from,
    });
    this.emit("rescheduled");
  }

  protected override render(): TemplateResult {
    const collections = (this.collections.value ?? []).map(
      ({ name, kinds }) => [name, `${name} (${kinds[this.kind] ?? 0} ${this.kind})`] as const,
    );
    const choose = (name: string) => {
      this.collection = name;
    };
    return html`<form class="sheet" aria-labelledby="schedule" @submit=${onSubmit((form) => this.attempt(() => this.schedule(typed(form, "from"))))}>
      <h2 id="schedule">Schedule a collection</h2>
      <div class="fields">
        ${picker("Collection", collections, this.collection, choose)}
        <label class="field"><span>From</span><input type="date" name="from" required min=${this.tomorrow} .value=${this.tomorrow}></label>
      </div>
      <p class="aside">Each puzzle takes the first free day that has its grade.</p>
      <div><button class="primary" aria-disabled=${this.busy}>Schedule</button>${this.failureLine()}</div>
      <div role="status">${this.outcome ? this.account(this.outcome) : nothing}</div>
    </form>`;
  }

  private account({ scheduled, skipped }: Schedule): TemplateResult {
    const from = scheduled[0]?.date;
    return html`<p>
        ${count(scheduled.length, "puzzle")} scheduled${from ? html`, from <a href=${address("calendar", { kind: this.kind, from })}>${dayInWords(from)}</a>` : nothing}.
        ${skipped.length > 0 ? `${skipped.length} left out:` : nothing}
      </p>
      <ul class="lines">
        ${skipped
          .slice(0, MOST_SKIPS_LISTED)
          .map(({ puzzle, reason }) => html`<li><a href=${address(`library/${puzzle}`)}>${capital(reason)}</a></li>`)}
      </ul>
      ${skipped.length > MOST_SKIPS_LISTED ? html`<p class="aside">Only the first ${MOST_SKIPS_LISTED} are listed.</p>` : nothing}`;
  }
}
