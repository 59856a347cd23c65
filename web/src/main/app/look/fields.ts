import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capital } from "./words";

export type Option = readonly [value: string, label: string, barred?: boolean];

export function textOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** What a form's field holds, without the spaces around it. A field that isn't there holds nothing. */
export function typed(form: HTMLFormElement, name: string): string {
  return String(new FormData(form).get(name) ?? "").trim();
}

/** A form's submit handler that stays on the page. */
export function onSubmit(handle: (form: HTMLFormElement) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    handle(event.target as HTMLFormElement);
  };
}

export function plain(...values: string[]): Option[] {
  return values.map((value) => [value, capital(value)]);
}

export function picker(
  label: string,
  options: readonly Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <select required aria-label=${label} @change=${(event: Event) => choose(textOf(event))}>
      <option value="" .selected=${live(chosen === "")}>Choose…</option>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Radio buttons that look like one bar. */
export function segments(
  legend: string,
  options: readonly Option[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">
      ${options.map(
        ([value, text, barred]) =>
          html`<label>
            <input type="radio" required name=${legend} ?disabled=${barred} .checked=${live(value === chosen)} @change=${() => choose(value)}>
            <span>${text}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}
