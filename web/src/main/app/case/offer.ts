import { html, nothing, type TemplateResult } from "lit";
import type { GameRequest } from "../api/types";
import "./case-form";

const FIRST_CASE: GameRequest = { kind: "case", size: 3, categories: 3, grade: "easy", prefer: ["is", "not"] };

/** The start page's way to a first lesson. */
export function firstLesson(isNewcomer: boolean, teach: (lesson: GameRequest) => void): TemplateResult {
  return html`<button class=${isNewcomer ? "primary large" : ""} @click=${() => teach(FIRST_CASE)}>
      ${isNewcomer ? "Solve your first case" : "Learn the grid again"}
    </button>
    ${isNewcomer ? html`<p class="aside">Three suspects, a guide, and no sign-up.</p>` : nothing}`;
}

export const caseOffer = html`<section class="sheet" aria-labelledby="new-case">
  <h2 id="new-case">Open a new case</h2>
  <p>Read the files, cross out what can't be, and name the killer. Every case has exactly one answer.</p>
  <case-form></case-form>
</section>`;
