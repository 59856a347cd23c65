import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Component } from "../../look/component";
import { textOf } from "../../look/fields";
import { icon } from "../../look/icons";
import { recall, remember } from "../../storage";
import { fetchedCollections } from "./collections";

const CHOSEN = "desk.collection";

/** The collection that "Keep" adds to, on every page. */
export function keepingIn(): string {
  return recall<string>(CHOSEN) ?? "Kept";
}

export function keepButton(title: string, isKept: boolean, toggle: () => void): TemplateResult {
  return html`<button aria-label="Keep ${title}" aria-pressed=${isKept} @click=${toggle}>${icon(isKept ? "tick" : "bookmark")} Keep</button>`;
}

/** Names that collection, old or new. Its field's `change` event tells the page. */
@customElement("keep-in")
export class KeepIn extends Component {
  private readonly collections = fetchedCollections(this);

  private choose(event: Event): void {
    remember(CHOSEN, textOf(event).trim() || undefined);
    (event.target as HTMLInputElement).value = keepingIn();
  }

  protected override render(): TemplateResult {
    return html`<label class="field">
        <span>Keep in</span>
        <input type="text" list="collections" maxlength="80" autocomplete="off" .value=${keepingIn()} @change=${this.choose}>
      </label>
      <datalist id="collections">${this.collections.value?.map(({ name }) => html`<option value=${name}></option>`)}</datalist>`;
  }
}
