import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { Dialog } from "../../look/dialog";
import { onSubmit, typed } from "../../look/fields";
import { count } from "../../look/words";
import { address, editor } from "../editor";
import type { Collection } from "../types";
import { COLLECTIONS, collectionPath, fetchedCollections, holdings, kindToShow } from "./collections";
import { exportFile } from "./files";
import "./import-form";

@customElement("collections-page")
export class CollectionsPage extends Component {
  @state() private doomed?: Collection;
  private readonly collections = fetchedCollections(this);

  private async create(form: HTMLFormElement): Promise<void> {
    await editor.post(COLLECTIONS, { name: typed(form, "name") });
    form.reset();
    await this.collections.refresh();
  }

  private confirm(collection: Collection | undefined): void {
    this.doomed = collection;
    void this.collections.refresh();
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <h1>Collections</h1>
      <div class="columns">
        <div class="sheet stack">
          <form @submit=${onSubmit((form) => this.attempt(() => this.create(form)))}>
            <div class="row ends">
              <label class="field"><span>A new collection</span><input type="text" name="name" required maxlength="80" autocomplete="off"></label>
              <button>Add</button>
            </div>
          </form>
          ${this.failureLine()}
          ${arrived(this.collections, (all) =>
            all.length === 0
              ? html`<p class="aside">None yet. Keeping a puzzle starts one too.</p>`
              : html`<ul class="lines">${all.map((collection) => this.line(collection))}</ul>`,
          )}
        </div>
        <import-form @imported=${() => this.collections.refresh()}></import-form>
      </div>
      ${this.doomed ? html`<delete-collection .collection=${this.doomed} @dismiss=${() => this.confirm(undefined)}></delete-collection>` : nothing}
    </div>`;
  }

  private line(collection: Collection): TemplateResult {
    const { name } = collection;
    return html`<li>
      <div><a class="title" href=${address("library", { kind: kindToShow(collection), collection: name })}>${name}</a><p class="aside">${holdings(collection)}</p></div>
      <button aria-label="Export ${name}" @click=${() => this.attempt(() => exportFile({ collection: name }))}>Export</button>
      <button aria-label="Delete ${name}" @click=${() => this.confirm(collection)}>Delete</button>
    </li>`;
  }
}

@customElement("delete-collection")
export class DeleteCollection extends Dialog {
  @property({ attribute: false }) collection!: Collection;

  protected heading(): string {
    return "Delete this collection?";
  }

  private async delete(): Promise<void> {
    await editor.remove(collectionPath(this.collection.name));
    this.close();
  }

  protected body(): TemplateResult {
    const { name, size } = this.collection;
    return html`<div class="stack">
      <p><b>${name}</b> holds ${count(size, "puzzle")}. The library and the calendar lose nothing.</p>
      <div class="row">
        <button autofocus @click=${() => this.close()}>Leave it</button>
        <button class="primary" @click=${() => this.attempt(() => this.delete())}>Delete it</button>
      </div>
    </div>`;
  }
}
