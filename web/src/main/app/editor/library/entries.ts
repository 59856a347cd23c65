import { html, nothing, type TemplateResult } from "lit";
import { capital, count } from "../../look/words";
import type { Entry, Kind } from "../types";

export function byline({ grade, theme, released }: Entry): string {
  return [capital(grade), theme, released && "released"].filter(Boolean).join(" · ");
}

/** Names the tags that describe the question, and only counts the rest. */
export function safeTags(entry: Entry, kind: Kind): TemplateResult {
  const safe = kind.tags.filter(({ name, spoils }) => !spoils && entry.tags.includes(name));
  const hidden = entry.tags.length - safe.length;
  return html`<p class="tags">
    ${safe.map(({ name, meaning }) => html`<span class="tag" title=${meaning}>${name}</span> `)}
    ${hidden > 0 ? html`<span class="aside">${count(hidden, "tag")} held back</span>` : nothing}
  </p>`;
}

/** The list that a puzzle was opened from, for going on to the next. */
export const trail = { address: "", ids: [] as string[] };
