import { html, nothing, type TemplateResult } from "lit";
import type { GameRequest } from "../api/types";
import "./case-form";

const FIRST_CASE: GameRequest = { kind: "case", size: 3, categories: 3, grade: "easy", prefer: ["is", "not"] };

/** The top of the start page, which leads to a lesson. */
export function welcome(isNewcomer: boolean, teach: (lesson: GameRequest) => void): TemplateResult {
  return html`<p class="eyebrow">One culprit. No spare clue. No luck.</p>
    <h1>Somebody did it.<br>You can prove who.</h1>
    <p class="prose">Read the files, cross out what can't be, and name the killer. Every case is new, and has exactly one answer.</p>
    <button class=${isNewcomer ? "primary large" : ""} @click=${() => teach(FIRST_CASE)}>
      ${isNewcomer ? "Solve your first case" : "Learn the grid again"}
    </button>
    ${isNewcomer ? html`<p class="aside">Three suspects, a guide, and no sign-up.</p>` : nothing}`;
}

export const caseOffer = html`<section class="sheet" aria-labelledby="new-case">
  <h2 id="new-case">Open a new case</h2>
  <case-form></case-form>
</section>`;
