import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { Refusal } from "../api/http";
import { Component } from "../look/component";
import { Slip } from "../look/slip";
import type { Kind, Term } from "./types";
import "./filter-field.css";

export function isFilterSlip(failure: unknown): failure is Refusal {
  return failure instanceof Refusal && failure.field === "filter";
}

/** What the filter field within holds, spaces and all, since a slip's column counts them. */
export function filterIn(parent: Element): string {
  return parent.querySelector<HTMLInputElement>("filter-field input")?.value ?? "";
}

/** A field for a filter, with the names that it may use. The server reads it, and its slip is shown in place. */
@customElement("filter-field")
export class FilterField extends Component {
  @property({ attribute: false }) kind!: Kind;
  @property() value = "";
  /** The server's objection to what the field holds. */
  @property({ attribute: false }) slip?: Refusal;
  @query("input") private input!: HTMLInputElement;
  private objection?: Slip;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("slip")) {
      this.objection = this.slip && new Slip(this.slip, changed.has("value") ? this.value : this.input.value);
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("slip")) {
      this.objection?.select(this.input);
    }
  }

  private add(condition: string): void {
    const before = this.input.value.trimEnd();
    const joint = before === "" || before.endsWith("(") ? "" : /\b(and|or|not)$/i.test(before) ? " " : " and ";
    this.input.value = before + joint + condition;
    this.input.focus();
  }

  protected override render(): TemplateResult {
    const { tags, stats } = this.kind;
    const example = [tags[0] && `tag = ${tags[0].name}`, stats[0] && `${stats[0].name} <= 9`]
      .filter(Boolean)
      .join(" and ");
    const names = () =>
      html`<div class="terms">
        <p class="aside">Join conditions with <code>and</code>, <code>or</code>, <code>not</code> and parentheses. Choose a name to add it.</p>
        ${this.terms("Tags", tags, (name) => `tag = ${name}`)} ${this.terms("Stats", stats, (name) => `${name} >= `)}
      </div>`;
    return html`<label class="field">
        <span>Filter</span>
        <input type="text" class="typed" .value=${this.value} placeholder=${example} autocomplete="off" autocapitalize="off"
          spellcheck="false" aria-invalid=${this.slip !== undefined} aria-describedby=${this.slip ? "filter-slip" : nothing}>
      </label>
      ${this.objection?.draw("filter-slip")}
      <fold-out summary="Tags and stats to filter by" .content=${names}></fold-out>`;
  }

  private terms(heading: string, terms: Term[], condition: (name: string) => string): TemplateResult {
    return html`<p class="eyebrow">${heading}</p>
      <dl>
        ${terms.map(
          ({ name, meaning, spoils }) =>
            html`<dt><button type="button" class="quiet typed" @click=${() => this.add(condition(name))}>${name}</button></dt>
              <dd class="aside">${meaning}${spoils ? html` <em>Describes the answer.</em>` : nothing}</dd>`,
        )}
      </dl>`;
  }
}
