import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Fetched } from "../../api/fetched";
import { withQuery } from "../../api/http";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { dayInWords, daysAfter, isDate, weekday } from "../../look/dates";
import { icon } from "../../look/icons";
import { capital } from "../../look/words";
import { address, editor } from "../editor";
import type { Calendar, Day, Kind } from "../types";
import "./day-dialog";
import "./schedule-form";
import "./weekday-form";
import "./calendar-page.css";

const DAYS_SHOWN = 35;

/** Five weeks of one kind's dailies. */
@customElement("calendar-page")
export class CalendarPage extends Component {
  @property({ attribute: false }) kind!: Kind;
  /** A day of the first week. Without one, that is the server's today. */
  @property() from = "";
  @state() private changing?: Day;
  private readonly present = new Fetched<Calendar>(this, editor, () => `calendars/${this.kind.kind}`);
  private readonly weeks = new Fetched<Calendar>(
    this,
    editor,
    () =>
      this.monday &&
      withQuery(`calendars/${this.kind.kind}`, { from: this.monday, to: daysAfter(this.monday, DAYS_SHOWN - 1) }),
    ({ days }) => days.some((day) => day.selfFilled && !day.entry),
  );

  private get monday(): string | undefined {
    const day = isDate(this.from) ? this.from : this.present.value?.today;
    return day && daysAfter(day, -weekday(day));
  }

  private refresh(): void {
    void this.present.refresh();
    void this.weeks.refresh();
  }

  private change(day: Day | undefined): void {
    this.changing = day;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack" @rescheduled=${this.refresh}>
      <h1>The calendar</h1>
      ${arrived(
        this.present,
        ({ today, zone, weekdays }) =>
          html`<div class="columns">
              <weekday-form .kind=${this.kind} .weekdays=${weekdays}></weekday-form>
              <schedule-form .kind=${this.kind.kind} .tomorrow=${daysAfter(today, 1)}></schedule-form>
            </div>
            <section class="sheet stack" aria-labelledby="weeks">
              ${this.steps(this.monday ?? today)}
              ${arrived(this.weeks, (shown) => html`<ol class="days">${shown.days.map((day) => this.day(day, shown.today))}</ol>`)}
              <p class="aside">A day opens at midnight, ${zone}, and can't be changed after that. One left empty fills itself at its weekday's grade.</p>
            </section>`,
      )}
      ${this.changing ? html`<day-dialog .kind=${this.kind} .day=${this.changing} @dismiss=${() => this.change(undefined)}></day-dialog>` : nothing}
    </div>`;
  }

  private steps(monday: string): TemplateResult {
    const to = (days?: number) => address("calendar", { kind: this.kind.kind, from: days && daysAfter(monday, days) });
    const [first, last] = [0, DAYS_SHOWN - 1].map((days) =>
      dayInWords(daysAfter(monday, days), { dateStyle: "medium" }),
    );
    return html`<div class="row apart">
      <h2 id="weeks">${first} to ${last}</h2>
      <nav class="row switches" aria-label="Weeks">
        <a href=${to(-DAYS_SHOWN)}>${icon("back")}Earlier</a><a href=${to()}>Today</a><a href=${to(DAYS_SHOWN)}>Later${icon("forward")}</a>
      </nav>
    </div>`;
  }

  private day(day: Day, today: string): TemplateResult {
    const { date, grade, opened, selfFilled, entry } = day;
    const verb = entry ? "Swap" : "Choose";
    const blank = selfFilled ? "Filling itself…" : opened ? "No puzzle" : "Empty";
    return html`<li class="${opened ? "opened" : ""} ${entry && !selfFilled ? "chosen" : ""}" aria-current=${date === today ? "date" : "false"}>
      <time class="eyebrow" datetime=${date}>${dayInWords(date, { weekday: "short", day: "numeric", month: "short" })}</time>
      <div>
        ${entry ? html`<a href=${address(`library/${entry.id}`)}>${entry.title}</a>` : nothing}
        <p class="aside">${entry ? "" : `${blank} · `}${capital(grade)}${entry && selfFilled ? " · filled itself" : ""}</p>
      </div>
      ${opened ? nothing : html`<button class="quiet" aria-label="${verb} the puzzle of ${dayInWords(date)}" @click=${() => this.change(day)}>${verb}</button>`}
    </li>`;
  }
}
