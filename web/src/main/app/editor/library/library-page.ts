import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Refusal } from "../../api/http";
import { Component } from "../../look/component";
import { onSubmit } from "../../look/fields";
import { address } from "../editor";
import { filterIn } from "../filter-field";
import type { Kind } from "../types";
import { fetchedCollections, whereToLook } from "./collections";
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

  protected override render(): TemplateResult {
    const noteSlip = ({ detail }: CustomEvent<Refusal | null>) => {
      this.slip = detail ?? undefined;
    };
    return html`<div class="stack">
      <h1>The library</h1>
      <form class="sheet" role="search" @submit=${onSubmit(() => this.search(this.collection))}>
        <filter-field .kind=${this.kind} .value=${this.filter} .slip=${this.slip}></filter-field>
        <div class="row ends">
          ${whereToLook(this.collections.value, this.collection, (name) => this.search(name))}
          <button class="primary">Search</button>
        </div>
      </form>
      <search-results .kind=${this.kind} .filter=${this.filter} .collection=${this.collection} @slip=${noteSlip}></search-results>
    </div>`;
  }
}
