import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Hint } from "../api/types";
import { icon } from "../look/icons";
import { SessionView } from "./session-view";
import "./hint-panel.css";

type Order = { tier?: number; offer?: string };

/** An offer that came at once after a move would say that the move was wrong before the player had asked. */
const QUIET_MS = 2500;

/** Offers, and the open hint. It fires `hint` with the one to light up, and `follow` when asked to carry it out. */
@customElement("hint-panel")
export class HintPanel extends SessionView {
  /** The words of the button that carries out the open hint, if it can be. */
  @property() action = "";
  /** What each tier gives, in the kind's words. */
  @property({ attribute: false }) tiers: string[] = [];
  /** A hint costs this many points for each tier. */
  @property({ type: Number }) tierPrice = 10;
  /** Whether all of a game's hints are of one thing. Then none goes stale, and a tier costs only its step up. */
  @property({ type: Boolean }) addsUp = false;
  /** Drawn under the open hint's words. */
  @property({ attribute: false }) illustration?: TemplateResult;
  @state() private ripeOffer = "";
  @state() private declinedOffer = "";
  @state() private closedHint?: string;
  private seenOffer = "";
  private announced?: Hint;

  ask(body: Order = {}): Promise<void> {
    return this.attempt(() => {
      this.closedHint = this.game.hints.at(-1)?.id;
      return this.order(body);
    });
  }

  private async order(body: Order): Promise<void> {
    const hint = await this.session.act<Hint>("hints?wait=20", body);
    if (hint.state === "failed") {
      this.failure = `No hint came, and you weren't charged: ${hint.reason}`;
    } else if (hint.state === "pending") {
      this.session.tell("The hint is slow to come. It will appear when it is ready.");
    } else if (hint.id === this.closedHint) {
      // An order that was repeated after an outage brings the hint that the first one bought.
      this.closedHint = undefined;
    }
    await this.updateComplete;
    // The button that asked for it may have gone.
    if (document.activeElement === document.body) {
      this.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  private get hint(): Hint | undefined {
    const last = this.game.hints.at(-1);
    return last?.id === this.closedHint ? undefined : last;
  }

  protected override willUpdate(): void {
    const last = this.game.hints.at(-1);
    if (!this.hasUpdated && !this.addsUp && last?.version !== this.game.version) {
      this.closedHint = last?.id;
    }
    const offer = this.game.offer?.id ?? "";
    if (offer !== this.seenOffer) {
      this.seenOffer = offer;
      setTimeout(() => {
        this.ripeOffer = offer;
      }, QUIET_MS);
    }
  }

  protected override updated(): void {
    if (this.hint?.id !== this.announced?.id) {
      this.announced = this.hint;
      this.emit("hint", this.hint);
    }
  }

  private dismiss(): void {
    this.closedHint = this.hint?.id ?? this.closedHint;
    this.declinedOffer = this.seenOffer;
    this.emit("settled");
  }

  private follow(): void {
    this.emit("follow", this.hint);
    this.dismiss();
  }

  private deeper(hint: Hint): Promise<void> {
    return this.attempt(() => this.order({ tier: hint.tier + 1 }));
  }

  protected override render(): TemplateResult {
    const hint = this.hint;
    const offer = this.seenOffer;
    const isOffered = offer !== "" && offer === this.ripeOffer && offer !== this.declinedOffer && !this.busy;
    return html`<div aria-live="polite">
        ${hint ? this.card(hint) : nothing} ${this.busy && !hint ? html`<p class="hint aside">Thinking…</p>` : nothing}
        ${
          isOffered && !hint
            ? html`<div class="hint offer row">
                <span>${icon("bulb")} Would a nudge help?</span>
                <button @click=${() => this.ask({ offer })}>Yes, please</button>
                <button class="quiet" @click=${() => this.dismiss()}>Not now</button>
              </div>`
            : nothing
        }
      </div>
      ${this.failureLine()}`;
  }

  private card(hint: Hint): TemplateResult {
    const isCurrent = this.addsUp || (hint.version === this.game.version && this.session.pending.length === 0);
    const price = this.tierPrice * (this.addsUp ? 1 : hint.tier + 1);
    const next = isCurrent ? this.tiers[hint.tier] : undefined;
    // One button serves every tier, so that it keeps the keyboard's focus.
    const label = next ? `Tell me more (−${price})` : isCurrent && this.action;
    return html`<section class="hint" aria-label="Hint">
      <p class="eyebrow">${icon("bulb")} Hint ${hint.tier} of ${this.tiers.length} · ${this.tiers[hint.tier - 1]}</p>
      <p>${hint.text}</p>
      ${this.illustration}
      <div class="row">
        ${label ? html`<button aria-disabled=${this.busy} @click=${() => (next ? this.deeper(hint) : this.follow())}>${label}</button>` : nothing}
        <button class="quiet" @click=${() => this.dismiss()}>Close the hint</button>
      </div>
    </section>`;
  }
}
