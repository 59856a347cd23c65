import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Fetched } from "../../api/fetched";
import { withQuery } from "../../api/http";
import { Component } from "../../look/component";
import { address, editor } from "../editor";
import type { Entry, Kind, Search } from "../types";
import { keep, unkeep } from "./collections";
import { byline, safeTags, trail } from "./entries";
import { keepButton, keepingIn } from "./keep-in";

/** A page of a search's puzzles, each to open or keep. It fires `pruned` on taking one out of the collection searched. */
@customElement("puzzle-list")
export class PuzzleList extends Component {
  @property({ attribute: false }) kind!: Kind;
  @property({ attribute: false }) search!: Search;
  @property({ attribute: false }) entries: Entry[] = [];
  /** A collection that doesn't exist yet is refused, which leaves no value: it holds nothing. */
  private readonly kept = new Fetched<Entry[]>(
    this,
    { get: () => editor.all("library/puzzles", this.keptOfSearch) },
    () => withQuery("library/puzzles", this.keptOfSearch),
  );
  private clicks = Promise.resolve();

  private get keptOfSearch(): Search {
    return { ...this.search, collection: keepingIn() };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get("entries")) {
      void this.kept.refresh();
    }
  }

  /** Quick clicks wait their turn, so that none is dropped and the collection has their order. */
  private change(work: () => Promise<unknown>): void {
    this.clicks = this.clicks.then(() =>
      this.attempt(async () => {
        await work();
        await this.kept.refresh();
        if (this.search.collection) {
          this.emit("pruned");
        }
      }),
    );
  }

  private leaveTrail(): void {
    Object.assign(trail, { address: location.hash, ids: this.entries.map(({ id }) => id) });
  }

  protected override render(): TemplateResult {
    return html`${this.failureLine()}
      <ul class="lines">${repeat(
        this.entries,
        ({ id }) => id,
        (entry) => this.line(entry),
      )}</ul>`;
  }

  private line(entry: Entry): TemplateResult {
    const { id, title } = entry;
    const { collection } = this.search;
    const target = keepingIn();
    const isKept = this.kept.value?.some((kept) => kept.id === id) ?? false;
    return html`<li>
      <div>
        <p><a class="title" href=${address(`library/${id}`)} @click=${this.leaveTrail}>${title}</a> <span class="aside">${byline(entry)}</span></p>
        ${safeTags(entry, this.kind)}
      </div>
      <div class="row actions">
        ${collection === target ? nothing : keepButton(title, isKept, () => this.change(() => (isKept ? unkeep : keep)(target, id)))}
        ${collection ? html`<button aria-label="Take out ${title}" @click=${() => this.change(() => unkeep(collection, id))}>Take out</button>` : nothing}
      </div>
    </li>`;
  }
}
