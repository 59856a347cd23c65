import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Refusal } from "../../api/http";
import { Component } from "../../look/component";
import { onSubmit } from "../../look/fields";
import { address } from "../editor";
import { filterIn } from "../filter-field";
import type { Collection, Kind } from "../types";
import { fetchedCollections, holdings, kindToShow, whereToLook } from "./collections";
import "./search-results";

/** Searches the library. The search is in the address, so that Back returns to it. */
@customElement("library-page")
export class LibraryPage extends Component {
  @property({ attribute: false }) kind!: Kind;
  @property() filter = "";
  @property() collection = "";
  @state() private slip?: Refusal;
  private readonly collections = fetchedCollections(this);

  private search(collection: string): void {
    location.hash = address("library", { kind: this.kind.kind, filter: filterIn(this), collection });
  }

  private named(name: string): Collection | undefined {
    return this.collections.value?.find((collection) => collection.name === name);
  }

  /** A filter is in one kind's terms, so it stays behind when the collection holds only other kinds. */
  private lookIn(collection: string): void {
    const kind = kindToShow(this.named(collection), this.kind.kind);
    if (kind === this.kind.kind) {
      this.search(collection);
    } else {
      location.hash = address("library", { kind, collection });
    }
  }

  protected override render(): TemplateResult {
    const chosen = this.named(this.collection);
    const holdsOthers = chosen && Object.keys(chosen.kinds).some((kind) => kind !== this.kind.kind);
    const noteSlip = ({ detail }: CustomEvent<Refusal | null>) => {
      this.slip = detail ?? undefined;
    };
    return html`<div class="stack">
      <h1>The library</h1>
      <form class="sheet" role="search" @submit=${onSubmit(() => this.search(this.collection))}>
        <filter-field .kind=${this.kind} .value=${this.filter} .slip=${this.slip}></filter-field>
        <div class="row ends">
          ${whereToLook(this.collections.value, this.collection, (name) => this.lookIn(name))}
          <button class="primary">Search</button>
        </div>
        ${holdsOthers ? html`<p class="aside">This collection holds ${holdings(chosen)}.</p>` : nothing}
      </form>
      <search-results .kind=${this.kind} .filter=${this.filter} .collection=${this.collection} @slip=${noteSlip}
        @pruned=${() => this.collections.refresh()}></search-results>
    </div>`;
  }
}
