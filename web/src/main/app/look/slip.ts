import { html, nothing, type TemplateResult } from "lit";
import type { Refusal } from "../api/http";
import { capital } from "./words";
import "./slip.css";

/** How much of a long text is quoted on each side of a slip. */
const CONTEXT = 40;

/** The server's objection to a line of text, placed at its column if it names one. */
export class Slip {
  private readonly message: string;
  private readonly parts?: [before: string, word: string, after: string];

  constructor(refusal: Refusal, text: string) {
    this.message = capital(refusal.message.replace(`${refusal.field}: `, ""));
    const column = /column (\d+)/.exec(refusal.message)?.[1];
    this.parts = column ? splitAt(text, Number(column)) : undefined;
  }

  /** Puts the cursor on the fault. */
  select(field: HTMLInputElement | HTMLTextAreaElement): void {
    field.focus();
    if (this.parts) {
      const [before, word] = this.parts;
      field.setSelectionRange(before.length, before.length + word.length);
    }
  }

  draw(id: string): TemplateResult {
    const [before = "", word = "", after = ""] = this.parts ?? [];
    const lead = before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before;
    const tail = after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after;
    return html`<div class="failure slip-note" id=${id} role="alert">
      ${this.parts ? html`<pre aria-hidden="true">${lead}<mark>${word || " "}</mark>${tail}</pre>` : nothing}
      ${this.message}
    </div>`;
  }
}

/** Columns count characters from 1. */
function splitAt(text: string, column: number): [string, string, string] {
  const before = [...text].slice(0, column - 1).join("");
  const rest = text.slice(before.length);
  const word = /^([-\p{L}\p{N}_.]+|[<>=!&|]+|.)/u.exec(rest)?.[0] ?? "";
  return [before, word, rest.slice(word.length)];
}
