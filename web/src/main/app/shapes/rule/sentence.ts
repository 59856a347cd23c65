import { type Blank, OPENING, type Phrase } from "./phrases";

export interface Step {
  blank: Blank;
  /** The index of the phrase in the blank, unless it is still empty. */
  chosen?: number;
}

/** One statement as far as it has been chosen. Only its last step can be empty. */
export class Sentence {
  readonly steps: Step[] = [];

  /** Keeps each of the wishes for as long as the blanks are still those that they were made in. */
  constructor(wishes: Step[] = []) {
    const waiting = [OPENING];
    for (let blank = waiting.shift(); blank; blank = waiting.shift()) {
      const wish = wishes[this.steps.length];
      const chosen = blank.phrases.length === 1 ? 0 : wish?.blank.name === blank.name ? wish.chosen : undefined;
      this.steps.push({ blank, chosen });
      if (chosen === undefined) {
        return;
      }
      waiting.unshift(...(blank.phrases[chosen] as Phrase).opens);
    }
  }

  choosing(step: Step, chosen: number): Sentence {
    return new Sentence(this.steps.map((other) => (other === step ? { ...step, chosen } : other)));
  }

  get text(): string {
    return this.steps.flatMap(({ blank, chosen }) => blank.phrases[chosen ?? -1]?.words ?? []).join(" ");
  }
}
