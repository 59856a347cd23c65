import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Fetched } from "../../api/fetched";
import { Refusal } from "../../api/http";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { onSubmit, picker, textOf } from "../../look/fields";
import { editor } from "../editor";
import type { Slot, Slots } from "../types";

/** Rewrites one slot at a time, and fires `revised`. A draft outlasts a refusal and a look at another slot. */
@customElement("slot-editor")
export class SlotEditor extends Component {
  @property() puzzleId = "";
  @property({ type: Number }) revision = 0;
  @state() private slotId = "";
  @state() private outcome = "";
  private readonly slots = new Fetched<Slots>(this, editor, () => this.path);
  /** Each with the revision that it was begun from. */
  private readonly drafts = new Map<string, { text: string; revision: number }>();

  private get path(): string {
    return `library/puzzles/${this.puzzleId}/slots`;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.get("revision")) {
      void this.slots.refresh();
    }
  }

  private choose(slotId: string): void {
    this.slotId = slotId;
    this.failure = "";
    this.outcome = "";
  }

  private draft({ id }: Slot, text: string, revision: number): void {
    this.drafts.set(id, { text, revision: this.drafts.get(id)?.revision ?? revision });
    this.outcome = "";
    this.requestUpdate();
  }

  private async save(slot: Slot, latest: number): Promise<void> {
    const { text, revision } = this.drafts.get(slot.id) ?? { text: slot.text, revision: latest };
    try {
      await editor.put(`${this.path}/${encodeURIComponent(slot.id)}`, { text, expectedRevision: revision });
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.code === "stale-revision")) {
        throw failure;
      }
      await this.slots.refresh();
      this.drafts.set(slot.id, { text, revision: this.slots.value?.revision ?? revision });
      const theirs = this.slots.value?.items.find(({ id }) => id === slot.id)?.text;
      this.failure = `This slot has changed since you began, to “${theirs}”. Save again to replace that with yours.`;
      this.emit("revised");
      return;
    }
    await this.slots.refresh();
    this.drafts.delete(slot.id);
    this.outcome = "Saved. Games that have begun keep their telling.";
    this.emit("revised");
  }

  protected override render(): TemplateResult {
    return arrived(this.slots, ({ items, revision }) => {
      const slot = items.find(({ id }) => id === this.slotId) ?? items[0];
      if (!slot) {
        return html`<p class="aside">This puzzle has no text to rewrite.</p>`;
      }
      const options = items.map(({ id, writtenBy }) => [id, `${id} (by ${writtenBy})`] as const);
      return html`<form @submit=${onSubmit(() => this.attempt(() => this.save(slot, revision)))}>
        ${picker("Slot", options, slot.id, (id) => this.choose(id))}
        <p class="aside">${slot.purpose} At most ${slot.mostWords} words.</p>
        <label class="field">
          <span>Text</span>
          <textarea rows=${slot.mostWords < 30 ? 3 : 9} required .value=${this.drafts.get(slot.id)?.text ?? slot.text} @input=${(event: Event) => this.draft(slot, textOf(event), revision)}></textarea>
        </label>
        ${
          slot.markers.length === 0
            ? nothing
            : html`<table class="table">
                <thead><tr><th>Must hold</th><th>Which stands for</th></tr></thead>
                <tbody>${slot.markers.map(({ marker, standsFor }) => html`<tr><td class="typed">${marker}</td><td>${standsFor}</td></tr>`)}</tbody>
              </table>`
        }
        <div><button aria-disabled=${this.busy}>Save the text</button>${this.failureLine()}</div>
        <p role="status">${this.outcome || nothing}</p>
      </form>`;
    });
  }
}
