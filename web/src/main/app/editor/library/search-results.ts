import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Fetched } from "../../api/fetched";
import { withQuery } from "../../api/http";
import { Pages } from "../../api/pages";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { type Option, segments } from "../../look/fields";
import { count } from "../../look/words";
import { editor } from "../editor";
import { isFilterSlip } from "../filter-field";
import type { Entries, Histograms, Kind, Search } from "../types";
import { exportFile } from "./files";
import { histograms } from "./histograms";
import "./keep-in";
import "./puzzle-list";
import "./search-results.css";

const VIEWS: Option[] = [
  ["list", "Puzzles"],
  ["histograms", "Histograms"],
];

/** What a search finds, as a list or as histograms. It fires `slip` with the fault in its filter, or with none. */
@customElement("search-results")
export class SearchResults extends Component {
  @property({ attribute: false }) kind!: Kind;
  @property() filter = "";
  @property() collection = "";
  @property() job = "";
  /** How many puzzles a job has found. The search is made again whenever it changes. */
  @property({ type: Number }) found = 0;
  @state() private view = "list";
  private readonly entries = new Pages<Entries>(this, editor, () => ["library/puzzles", { ...this.search, limit: 25 }]);
  private readonly spreads = new Fetched<Histograms>(this, editor, () =>
    this.view === "histograms" ? withQuery("library/histograms", this.search) : undefined,
  );

  private get search(): Search {
    return { kind: this.kind.kind, filter: this.filter, collection: this.collection, job: this.job };
  }

  private refresh(): void {
    void this.entries.page.refresh();
    void this.spreads.refresh();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get("found")) {
      this.refresh();
    }
  }

  protected override updated(): void {
    const { failure } = this.entries.page;
    this.emit("slip", isFilterSlip(failure) ? failure : undefined);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { value, failure } = this.entries.page;
    if (isFilterSlip(failure)) {
      return nothing;
    }
    const show = (view: string) => {
      this.view = view;
    };
    return html`<section class="sheet stack" aria-label="Results">
      <div class="row apart ends">
        <h2 aria-live="polite">${value ? count(value.total, "puzzle") : "Puzzles"}</h2>
        <keep-in @change=${() => this.requestUpdate()}></keep-in>
        ${segments("Show", VIEWS, this.view, show)}
        <button aria-disabled=${this.busy} @click=${() => this.attempt(() => exportFile(this.search))}>Export</button>
      </div>
      ${this.failureLine()} ${this.view === "list" ? this.list() : this.charts()}
    </section>`;
  }

  private list(): TemplateResult {
    return html`${arrived(this.entries.page, ({ items, total }) =>
      total === 0
        ? nothingFound(this.kind)
        : html`<puzzle-list .kind=${this.kind} .search=${this.search} .entries=${items} @pruned=${this.refresh}></puzzle-list>`,
    )}
    ${this.entries.buttons()}`;
  }

  private charts(): TemplateResult {
    return arrived(this.spreads, (found) =>
      found.total === 0 ? nothingFound(this.kind) : histograms(found, this.kind),
    );
  }
}

/** It names the kind, since a collection may hold only puzzles of another. */
function nothingFound({ kind }: Kind): TemplateResult {
  return html`<p class="aside">No ${kind} puzzle here fits. Puzzles come into the library from jobs and imports.</p>`;
}
