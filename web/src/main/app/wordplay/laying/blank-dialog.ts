import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Dialog } from "../../look/dialog";
import { ALPHABET } from "../board/tiles";

/** Asks which letter a blank stands for, and fires `letter` with it. */
@customElement("blank-dialog")
export class BlankDialog extends Dialog {
  protected heading(): string {
    return "Which letter is the blank?";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener("keydown", (event) => {
      const letter = letterOf(event);
      if (letter) {
        this.choose(letter);
      }
    });
  }

  private choose(letter: string): void {
    this.close();
    this.emit("letter", letter);
  }

  protected body(): TemplateResult {
    return html`<div class="alphabet">${ALPHABET.map((letter) => html`<button @click=${() => this.choose(letter)}>${letter}</button>`)}</div>`;
  }
}

/** The capital that a key types, unless it is part of a shortcut. */
export function letterOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  return /^[a-z]$/i.test(key) && !ctrlKey && !metaKey && !altKey ? key.toUpperCase() : undefined;
}
