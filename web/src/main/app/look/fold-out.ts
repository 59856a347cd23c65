import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Component } from "./component";
import "./fold-out.css";

/** Draws its content only while open, so nothing is fetched for it early and a search of the page can't give it away. */
@customElement("fold-out")
export class FoldOut extends Component {
  @property() summary = "";
  @property({ type: Boolean }) open = false;
  @property({ attribute: false }) content: () => unknown = () => nothing;

  private toggled(event: Event): void {
    this.open = (event.target as HTMLDetailsElement).open;
  }

  protected override render(): TemplateResult {
    return html`<details ?open=${this.open} @toggle=${this.toggled}>
      <summary>${this.summary}</summary>
      ${this.open ? this.content() : nothing}
    </details>`;
  }
}
