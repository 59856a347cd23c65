import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { Component } from "../../look/component";
import { type Option, segments, textOf } from "../../look/fields";
import { capital } from "../../look/words";
import { Sentence, type Step } from "./sentence";
import "./rule-builder.css";

/** For each way to make a rule, the word that stands before each of its statements. */
const JOINTS: Record<string, string[]> = {
  "One idea": [""],
  And: ["", "and"],
  Or: ["", "or"],
  "If, then": ["if", "then"],
};
const WAYS = Object.keys(JOINTS).map((way): Option => [way, way]);

/** A rule made by choosing words. Each choice opens the next, and a form won't be sent while one is empty. */
@customElement("rule-builder")
export class RuleBuilder extends Component {
  @state() private way = "One idea";
  @state() private sentences = [new Sentence(), new Sentence()];

  private get parts(): [joint: string, sentence: Sentence][] {
    return (JOINTS[this.way] ?? []).map((joint, index) => [joint, this.sentences[index] as Sentence]);
  }

  /** In the rule language. It is just what the page reads. */
  get text(): string {
    return this.parts
      .flatMap(([joint, sentence]) => [joint, sentence.text])
      .filter(Boolean)
      .join(" ");
  }

  protected override render(): TemplateResult {
    const chooseWay = (way: string) => {
      this.way = way;
    };
    return html`<p class="lead">A row fits when…</p>
      ${this.parts.map(
        ([joint, sentence], index) =>
          html`<div class="sentence" role="group" aria-label="Idea ${index + 1}">
            ${joint ? html`<b>${joint}</b>` : nothing}
            ${sentence.steps.map((step) => keyed(step.blank, this.blank(sentence, step)))}
          </div>`,
      )}
      ${segments("Join two ideas?", WAYS, this.way, chooseWay)}`;
  }

  private blank(sentence: Sentence, step: Step): TemplateResult {
    const { name, phrases } = step.blank;
    if (phrases.length === 1) {
      return html`<span>${phrases[0]?.words}</span>`;
    }
    const choose = (event: Event) => {
      const changed = sentence.choosing(step, Number(textOf(event)));
      this.sentences = this.sentences.map((other) => (other === sentence ? changed : other));
    };
    const options = (heading?: string) =>
      phrases.map(({ words, group }, index) =>
        group === heading
          ? html`<option value=${index} .selected=${live(index === step.chosen)}>${words}</option>`
          : nothing,
      );
    return html`<select required aria-label=${capital(name)} @change=${choose}>
      <option value="" disabled .selected=${live(step.chosen === undefined)}>choose…</option>
      ${[...new Set(phrases.map(({ group }) => group))].map((group) => (group ? html`<optgroup label=${group}>${options(group)}</optgroup>` : options()))}
    </select>`;
  }
}
