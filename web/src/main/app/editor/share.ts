import { html, type TemplateResult } from "lit";

/** A bar that is filled in proportion, for beside a number that says the same. */
export function share(part: number, whole: number): TemplateResult {
  return html`<svg class="share" aria-hidden="true"><rect width="${whole > 0 ? (100 * part) / whole : 0}%" height="100%"></rect></svg>`;
}
