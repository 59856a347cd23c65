import { html } from "lit";
import { plain, segments } from "../look/fields";
import type { JobFields } from "../shell/kinds";

const SWITCHES = { liar: "A liar", staged: "Staged", echoes: "Echoes", noDirect: "No direct clues" };

export const jobFields: JobFields = (options, change) => {
  const { size = 4, categories = 3, grade = "medium" } = options;
  return html`<div class="pairs">
      ${segments("Suspects", plain("3", "4", "5", "6", "7", "8"), String(size), (value) => change({ ...options, size: Number(value) }))}
      ${segments("Categories, suspects included", plain("2", "3", "4", "5"), String(categories), (value) => change({ ...options, categories: Number(value) }))}
    </div>
    ${segments("Grade", plain("easy", "medium", "hard", "expert"), String(grade), (value) => change({ ...options, grade: value }))}
    <div class="row switches">
      ${Object.entries(SWITCHES).map(
        ([name, label]) =>
          html`<label class="check">
            <input type="checkbox" .checked=${options[name] === true} @change=${() => change({ ...options, [name]: !options[name] })}>${label}
          </label>`,
      )}
    </div>`;
};
