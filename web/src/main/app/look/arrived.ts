import { html, nothing, type TemplateResult } from "lit";
import type { Fetched } from "../api/fetched";
import { Outage } from "../api/http";
import { inPlainWords } from "../api/patience";

/** Draws what was fetched, or says why it isn't here. An outage leaves the last answer on the page. */
export function arrived<T>({ value, failure }: Fetched<T>, draw: (value: T) => unknown): TemplateResult {
  const trouble = failure instanceof Outage ? `${failure.message} Trying again…` : failure && inPlainWords(failure);
  return html`${trouble ? html`<p class="failure" role="alert">${trouble}</p>` : nothing}
  ${value !== undefined ? draw(value) : trouble ? nothing : html`<p class="aside">Fetching…</p>`}`;
}
