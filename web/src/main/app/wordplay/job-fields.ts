import { html } from "lit";
import { type Option, picker, plain, segments, textOf } from "../look/fields";
import type { JobFields } from "../shell/kinds";

const BOTS: Option[] = [
  ["HASTY_BOT", "Any word"],
  ["COMMON_WORD_PLUS_TWOS_BOT", "Common words, and any of two letters"],
  ["LEVEL4_COMMON_WORD_BOT", "Common words only"],
];
const MARGINS = {
  equityMargin: "Lead in equity, for the tag EQUITY",
  scoreMargin: "Lead in score, for the tag POINTS",
};

export const jobFields: JobFields = (options, change) => {
  const { grade = "any", ...ungraded } = options;
  const { bot = "HASTY_BOT", allPositions = false } = options;
  return html`${segments("Grade", plain("any", "easy", "medium", "hard", "expert"), String(grade), (value) => change(value === "any" ? ungraded : { ...options, grade: value }))}
    ${picker("The bots play", BOTS, String(bot), (value) => change({ ...options, bot: value }))}
    <div class="pairs">
      ${Object.entries(MARGINS).map(
        ([name, label]) =>
          html`<label class="field">
            <span>${label}</span>
            <input type="number" required min="0" .value=${String(options[name] ?? 10)} @change=${(event: Event) => change({ ...options, [name]: Number(textOf(event)) })}>
          </label>`,
      )}
    </div>
    <label class="check">
      <input type="checkbox" .checked=${allPositions === true} @change=${() => change({ ...options, allPositions: !allPositions })}>Endgames too
    </label>
    <p class="aside">A candidate is a whole game, and each of its positions may match.</p>`;
};
