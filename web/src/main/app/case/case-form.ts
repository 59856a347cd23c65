import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guest } from "../api/guest";
import { patiently } from "../api/patience";
import type { Themes } from "../api/types";
import { start } from "../game/shelf";
import { Component } from "../look/component";
import { type Option, onSubmit, plain, segments, textOf } from "../look/fields";
import { capital } from "../look/words";
import { recall, remember } from "../storage";
import "./case-form.css";

const MODES: Record<string, string> = {
  classic: "Every clue is true, and every file is open.",
  guided: "Files open as you go, and the grid takes only what you can prove.",
  liar: "Each suspect swears a statement, and the killer's is false.",
  staged: "Confront suspects with their secrets to get the files that they hold back.",
  echoes: "Some clues come in two halves, which you must notice and pair.",
};
const GRADES = ["easy", "medium", "hard", "expert"];
const CLOCKS: Option[] = [
  ["0", "No limit"],
  ["1200", "20 min"],
  ["600", "10 min"],
  ["300", "5 min"],
];
const DEFAULTS = { theme: "", setting: "", size: "4", categories: "3", grade: "medium", mode: "classic", clock: "0" };

type Choices = typeof DEFAULTS;

/** The grades that a case of this shape can't have, each with the reason. */
function barredGrades({ size, categories }: Choices): Record<string, string> {
  if (size !== "3") {
    return {};
  }
  return {
    hard: "Hard needs four suspects.",
    ...(categories === "2" && { expert: "Expert needs four suspects, or two things to find out." }),
  };
}

@customElement("case-form")
export class CaseForm extends Component {
  @state() private choices: Choices = { ...DEFAULTS, ...recall<Choices>("choices.case") };
  @state() private offered: Themes = { freeText: false, themes: [] };

  override connectedCallback(): void {
    super.connectedCallback();
    patiently(() => guest.get<Themes>("themes")).then(
      (offered) => {
        this.offered = offered;
      },
      () => {
        this.failure = "The server can't be reached. Reload the page in a moment.";
      },
    );
  }

  private get theme(): string | undefined {
    const { themes } = this.offered;
    return (themes.find((theme) => theme.name === this.choices.theme) ?? themes.find((theme) => theme.default))?.name;
  }

  private get grade(): string {
    return this.choices.grade in barredGrades(this.choices) ? DEFAULTS.grade : this.choices.grade;
  }

  private choose(name: keyof Choices): (value: string) => void {
    return (value) => {
      this.choices = { ...this.choices, [name]: value };
      this.failure = "";
    };
  }

  private open(): Promise<void> {
    const { setting, size, categories, mode, clock } = this.choices;
    const theme = (this.offered.freeText && setting.trim()) || this.theme;
    remember("choices.case", this.choices);
    return start({
      kind: "case",
      size: Number(size),
      categories: Number(categories),
      grade: this.grade,
      ...(theme && { theme }),
      ...(mode !== "classic" && { [mode]: true }),
      ...(clock !== "0" && { timeLimitSeconds: Number(clock) }),
    });
  }

  protected override render(): TemplateResult {
    const { size, categories, mode, clock } = this.choices;
    const barred = barredGrades(this.choices);
    const grades = GRADES.map((grade): Option => [grade, capital(grade), grade in barred]);
    const things: Option[] = [1, 2, 3, 4].map((number) => [String(number + 1), String(number)]);
    return html`<form @submit=${onSubmit(() => this.attempt(() => this.open()))}>
      ${this.settings()}
      <div class="pairs">
        ${segments("Suspects", plain("3", "4", "5", "6", "7", "8"), size, this.choose("size"))}
        ${segments("Things to find out about each", things, categories, this.choose("categories"))}
        <div>
          ${segments("Grade", grades, this.grade, this.choose("grade"))}
          <div class="aside" aria-live="polite">${Object.values(barred).join(" ")}</div>
        </div>
        ${segments("Clock", CLOCKS, clock, this.choose("clock"))}
      </div>
      <div>
        ${segments("Mode", plain(...Object.keys(MODES)), mode, this.choose("mode"))}
        <p class="aside">${MODES[mode]}</p>
      </div>
      <div><button class="primary large">Open the case</button>${this.failureLine()}</div>
    </form>`;
  }

  private settings(): TemplateResult {
    return html`<fieldset class="field">
        <legend>Setting</legend>
        <div class="cards">
          ${this.offered.themes.map(
            (theme) =>
              html`<label>
                <input type="radio" name="theme" .checked=${theme.name === this.theme} @change=${() => this.choose("theme")(theme.name)}>
                <strong>${theme.title}</strong><span class="aside">${theme.summary}</span>
              </label>`,
          )}
        </div>
      </fieldset>
      ${
        this.offered.freeText
          ? html`<label class="field">
              <span>Or describe your own</span>
              <input type="text" maxlength="200" placeholder="a lighthouse in 1911" .value=${this.choices.setting} @input=${(event: Event) => this.choose("setting")(textOf(event))}>
            </label>`
          : nothing
      }`;
  }
}
