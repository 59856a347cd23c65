import { html, type TemplateResult } from "lit";
import type { Job } from "../types";

const STAMPS: Record<Job["state"], string> = { running: "", done: "won", cancelled: "", failed: "lost" };

export function stamp(job: Job): TemplateResult {
  return html`<span class="stamp ${STAMPS[job.state]}">${job.state}</span>`;
}

/** A job ends at whichever of its two limits it meets first. */
export function progress({ examined, count, matched, max }: Job): TemplateResult {
  return html`<progress aria-label="Progress" value=${Math.max(examined / count, matched / max)}></progress>`;
}
