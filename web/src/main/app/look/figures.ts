import { html, type TemplateResult } from "lit";

/** A few numbers in large type, each under its name. */
export function figures(named: Record<string, string | number>): TemplateResult {
  return html`<dl class="figures">
    ${Object.entries(named).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value.toLocaleString()}</dd></div>`)}
  </dl>`;
}
