import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Pages } from "../../api/pages";
import { arrived } from "../../look/arrived";
import { dayInWords } from "../../look/dates";
import { Dialog } from "../../look/dialog";
import { onSubmit } from "../../look/fields";
import { editor } from "../editor";
import { filterIn, isFilterSlip } from "../filter-field";
import { fetchedCollections, whereToLook } from "../library/collections";
import { byline } from "../library/entries";
import type { Day, Entries, Entry, Kind } from "../types";

/** Gives a day another puzzle or none, and fires `rescheduled`. */
@customElement("day-dialog")
export class DayDialog extends Dialog {
  @property({ attribute: false }) kind!: Kind;
  @property({ attribute: false }) day!: Day;
  @state() private filter = "";
  @state() private collection = "";
  private readonly collections = fetchedCollections(this);
  private readonly entries = new Pages<Entries>(this, editor, () => [
    "library/puzzles",
    { kind: this.kind.kind, filter: this.filter, collection: this.collection, limit: 5 },
  ]);

  protected heading(): string {
    return dayInWords(this.day.date);
  }

  private search(collection: string): void {
    this.filter = filterIn(this);
    this.collection = collection;
  }

  private give(entry: Entry | undefined): Promise<void> {
    const path = `calendars/${this.kind.kind}/days/${this.day.date}`;
    return this.attempt(async () => {
      await (entry ? editor.put(path, { puzzle: entry.id }) : editor.remove(path));
      this.emit("rescheduled");
      this.close();
    });
  }

  protected override updated(): void {
    this.querySelector("dialog > .failure")?.scrollIntoView({ block: "nearest" });
  }

  protected body(): TemplateResult {
    const { entry, grade } = this.day;
    const { page } = this.entries;
    const slip = isFilterSlip(page.failure) ? page.failure : undefined;
    return html`<div class="stack">
      <div class="row apart">
        <p>${entry ? html`Now: <b>${entry.title}</b>, ${grade}.` : `This weekday's grade is ${grade}.`}</p>
        ${entry ? html`<button @click=${() => this.give(undefined)}>Empty the day</button>` : nothing}
      </div>
      <form @submit=${onSubmit(() => this.search(this.collection))}>
        <filter-field .kind=${this.kind} .slip=${slip}></filter-field>
        <div class="row ends">${whereToLook(this.collections.value, this.collection, (name) => this.search(name))}<button>Search</button></div>
      </form>
      ${
        slip
          ? nothing
          : arrived(page, ({ items }) =>
              items.length === 0
                ? html`<p class="aside">No puzzle fits.</p>`
                : html`<ul class="lines">${items.map((found) => this.line(found))}</ul>`,
            )
      }
      ${this.entries.buttons()}
    </div>`;
  }

  private line(entry: Entry): TemplateResult {
    return html`<li>
      <div><span class="title">${entry.title}</span> <span class="aside">${byline(entry)}</span></div>
      ${entry.id === this.day.entry?.id ? nothing : html`<button aria-label="Use ${entry.title}" @click=${() => this.give(entry)}>Use</button>`}
    </li>`;
  }
}
