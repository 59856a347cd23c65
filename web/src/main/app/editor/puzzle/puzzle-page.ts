import { html, noChange, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import { Fetched } from "../../api/fetched";
import type { Game } from "../../api/types";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { icon } from "../../look/icons";
import { KINDS } from "../../shell/kinds";
import { address, editor } from "../editor";
import { keep, unkeep } from "../library/collections";
import { byline, safeTags, trail } from "../library/entries";
import { keepButton, keepingIn } from "../library/keep-in";
import type { Kind, Puzzle } from "../types";
import "./puzzle-figures";
import "./retell-form";
import "./slot-editor";
import "./puzzle-page.css";

/** A puzzle of the library as a player would meet it. Whatever could spoil it is folded away. */
@customElement("puzzle-page")
export class PuzzlePage extends Component {
  @property() puzzleId = "";
  @property({ attribute: false }) kinds: Kind[] = [];
  private readonly puzzle = new Fetched<Puzzle>(this, editor, () => this.path);

  private get path(): string {
    return `library/puzzles/${this.puzzleId}`;
  }

  private async testPlay(): Promise<void> {
    const game = await editor.post<Game>("games", { puzzle: this.puzzleId });
    location.hash = address(`library/${this.puzzleId}/games/${game.id}`);
  }

  private change(work: () => Promise<unknown>): Promise<void> {
    return this.attempt(() => work().then(() => this.puzzle.refresh()));
  }

  protected override render(): TemplateResult {
    return html`<div class="stack" @revised=${() => this.puzzle.refresh()}>
      ${this.neighbours()}
      ${arrived(this.puzzle, (puzzle) => this.preview(puzzle, this.kinds.find(({ kind }) => kind === puzzle.kind) as Kind))}
    </div>`;
  }

  private neighbours(): TemplateResult | typeof nothing {
    const at = trail.ids.indexOf(this.puzzleId);
    const link = (id: string | undefined, words: TemplateResult) =>
      id ? html`<a href=${address(`library/${id}`)}>${words}</a>` : nothing;
    return at < 0
      ? nothing
      : html`<nav class="row switches" aria-label="The list">
          <a href=${trail.address}>Back to the list</a>
          ${link(trail.ids[at - 1], html`${icon("back")}Previous`)} ${link(trail.ids[at + 1], html`Next${icon("forward")}`)}
        </nav>`;
  }

  private preview(puzzle: Puzzle, kind: Kind): TemplateResult {
    return html`<div>
        <p class="eyebrow">${puzzle.kind} · ${byline(puzzle)} · revision ${puzzle.revision}</p>
        <h1>${puzzle.title}</h1>
        ${safeTags(puzzle, kind)}
      </div>
      <div class="columns">
        <div class="stack">
          ${this.actions(puzzle)}
          <puzzle-figures .puzzleId=${puzzle.id} .released=${puzzle.released}></puzzle-figures>
          <fold-out class="sheet" summary="Show every tag and stat" .content=${() => traits(puzzle, kind)}></fold-out>
          ${puzzle.theme === undefined ? nothing : this.prose(puzzle)}
        </div>
        <div class="stack printed">
          <fold-out class="sheet" summary="Show the answer" .content=${() => html`<pre>${puzzle.answer}</pre>`}></fold-out>
          ${until(drawing(puzzle))}
          <section class="sheet question" aria-label="The puzzle"><pre>${puzzle.question}</pre></section>
        </div>
      </div>`;
  }

  private actions({ id, kind, title, released, collections }: Puzzle): TemplateResult {
    const target = keepingIn();
    const isKept = collections.some((name) => name.toLowerCase() === target.toLowerCase());
    return html`<section class="sheet stack" aria-label="What to do with it">
      <div class="row ends">
        <button class="primary" @click=${() => this.attempt(() => this.testPlay())}>Test-play</button>
        <keep-in @change=${() => this.requestUpdate()}></keep-in>
        ${keepButton(title, isKept, () => this.change(() => (isKept ? unkeep : keep)(target, id)))}
      </div>
      ${
        collections.length === 0
          ? nothing
          : html`<p class="aside">In ${collections.map((collection, index) => html`${index ? ", " : ""}<a href=${address("library", { kind, collection })}>${collection}</a>`)}.</p>`
      }
      <label class="check">
        <input type="checkbox" .checked=${this.busy ? noChange : live(released)} @change=${() => this.change(() => editor.patch(this.path, { released: !released }))}>
        Released: players may ask for it by its id
      </label>
      <p class="aside">Id <code>${id}</code></p>
      ${this.failureLine()}
    </section>`;
  }

  private prose(puzzle: Puzzle): TemplateResult {
    return html`<fold-out class="sheet" summary="Retell in another theme" .content=${() => html`<retell-form .puzzle=${puzzle}></retell-form>`}></fold-out>
      <fold-out class="sheet" summary="Rewrite the text (may spoil)"
        .content=${() => html`<slot-editor .puzzleId=${puzzle.id} .revision=${puzzle.revision}></slot-editor>`}></fold-out>`;
  }
}

/** The text says it all too, so a drawing that fails to arrive is left out. */
function drawing({ kind, record }: Puzzle): Promise<unknown> | undefined {
  return KINDS[kind]?.preview?.().then(
    ({ preview }) =>
      html`<section class="sheet" aria-label="The puzzle in pictures">${preview(record.puzzle)}</section>`,
    () => nothing,
  );
}

function traits({ tags, stats }: Puzzle, kind: Kind): TemplateResult {
  const row = (name: string, meaning: string, value: unknown) =>
    html`<tr><th scope="row"><span class="typed">${name}</span><br><span class="aside">${meaning}</span></th><td class="figure">${value}</td></tr>`;
  return html`<table class="table">
    <tbody>
      ${kind.tags.filter(({ name }) => tags.includes(name)).map(({ name, meaning }) => row(name, meaning, "yes"))}
      ${kind.stats.filter(({ name }) => name in stats).map(({ name, meaning }) => row(name, meaning, stats[name]))}
    </tbody>
  </table>`;
}
