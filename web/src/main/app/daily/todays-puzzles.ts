import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Fetched } from "../api/fetched";
import { guest } from "../api/guest";
import type { Page } from "../api/pages";
import { arrived } from "../look/arrived";
import { Component } from "../look/component";
import { dayInWords } from "../look/dates";
import type { Daily } from "./types";
import "./daily-card";
import "./daily.css";

/** Keeps a device whose clock is ahead from asking without a break. */
const SHORTEST_WAIT_MS = 20_000;

/** Today's daily of each kind that the app can show. A page left open turns to the next day by itself. */
@customElement("todays-puzzles")
export class TodaysPuzzles extends Component {
  @property({ attribute: false }) kinds: string[] = [];
  private readonly dailies = new Fetched<Page<Daily>>(this, guest, () => "dailies");
  private midnight = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.midnight);
  }

  protected override updated(): void {
    this.style.setProperty("--kinds", String(this.kinds.length));
    clearTimeout(this.midnight);
    const next = this.dailies.value?.items[0]?.nextOpensAt;
    if (next) {
      const wait = Math.max(SHORTEST_WAIT_MS, Date.parse(next) - Date.now());
      this.midnight = setTimeout(() => void this.dailies.refresh(), wait);
    }
  }

  protected override render(): TemplateResult {
    return arrived(this.dailies, ({ items }) => {
      const cards = this.kinds
        .flatMap((kind) => items.filter((daily) => daily.kind === kind))
        .map((daily) => html`<daily-card .daily=${daily} @outdated=${() => this.dailies.refresh()}></daily-card>`);
      return html`${items.slice(0, 1).map(dateline)}<div class="dailies">${cards}</div>`;
    });
  }
}

/** The day turns for every kind at once. */
function dateline({ date, nextOpensAt }: Daily): TemplateResult {
  const time = new Date(nextOpensAt).toLocaleTimeString(undefined, { timeStyle: "short" });
  return html`<p class="dateline">
    <span class="eyebrow">${dayInWords(date)}</span>
    <span class="aside">The same puzzles for all, and one game of each. New ones open at ${time}.</span>
  </p>`;
}
