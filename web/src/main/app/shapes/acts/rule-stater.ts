import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Refusal } from "../../api/http";
import { onSubmit, textOf } from "../../look/fields";
import { Slip } from "../../look/slip";
import { count } from "../../look/words";
import { label } from "../evidence";
import { picture } from "../row/picture";
import type { RuleBuilder } from "../rule/rule-builder";
import type { Seen } from "../types";
import { ActView } from "./act-view";
import "../rule/rule-builder";

/** Takes a rule, built or typed, and shows the counterexample to a wrong one. */
@customElement("rule-stater")
export class RuleStater extends ActView {
  protected readonly act = "statement";
  @state() private isTyping = false;
  @state() private text = "";
  @state() private slip?: Slip;
  @query("rule-builder") private builder!: RuleBuilder;
  @query("input[type=text]") private input!: HTMLInputElement;

  private async state(): Promise<void> {
    const rule = this.isTyping ? this.text : this.builder.text;
    this.slip = undefined;
    try {
      await this.send({ rule });
    } catch (failure) {
      if (!(this.isTyping && failure instanceof Refusal && failure.code === "bad-input")) {
        throw failure;
      }
      this.slip = new Slip(failure, rule);
      this.slip.select(this.input);
      await this.updateComplete;
      this.querySelector("#rule-slip")?.scrollIntoView({ block: "nearest" });
    }
  }

  private async switchWay(): Promise<void> {
    this.isTyping = !this.isTyping;
    this.text ||= this.builder.text;
    this.slip = undefined;
    this.failure = "";
    await this.updateComplete;
    this.querySelector<HTMLElement>(this.isTyping ? "input[type=text]" : "select")?.focus();
  }

  protected override render(): TemplateResult {
    const { statements } = this.game.left;
    const last = this.outcome;
    return html`${statements === 0 ? html`<p>You have used all your guesses. You can still win by sorting rows.</p>` : this.form(statements)}
      ${this.failureLine()}
      <div class="outcome" role="status" tabindex="-1">${last ? counterexample(last) : nothing}</div>`;
  }

  // The builder stays on the page while hidden, so that it keeps its words.
  private form(statements: number): TemplateResult {
    return html`<form @submit=${onSubmit(() => this.attempt(() => this.state()))}>
      <fieldset class="field" ?hidden=${this.isTyping} ?disabled=${this.isTyping}><rule-builder></rule-builder></fieldset>
      ${this.isTyping ? this.field() : nothing}
      <div class="row">
        <button class="primary" aria-disabled=${this.busy}>That's the rule</button>
        <span class="aside">${count(statements, "guess", "guesses")} left</span>
        <button type="button" class="quiet way" @click=${this.switchWay}>${this.isTyping ? "Choose words instead" : "Type it instead"}</button>
      </div>
    </form>`;
  }

  private field(): TemplateResult {
    const type = (event: Event) => {
      this.text = textOf(event);
    };
    return html`<div>
      <label class="field">
        <span>A row fits when…</span>
        <input type="text" required .value=${live(this.text)} @input=${type} autocomplete="off" autocapitalize="off"
          aria-invalid=${this.slip !== undefined} aria-describedby=${this.slip ? "rule-slip" : "rule-help"}>
      </label>
      ${this.slip?.draw("rule-slip")}
      <p class="aside" id="rule-help">Such as “no star is next to a heart, and the last shape is not blue”. A slip costs nothing.</p>
    </div>`;
  }
}

function counterexample({ row, fits, rule }: Seen): TemplateResult {
  return html`<div class="counterexample">
    <p><b>Not quite.</b> By “${rule}”, this row ${fits ? "wouldn't fit. But it does." : "would fit. But it doesn't."}</p>
    <div class="row">${picture(row)}${label(fits)}</div>
  </div>`;
}
