import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Fetched } from "../api/fetched";
import type { Page } from "../api/pages";
import { arrived } from "../look/arrived";
import { Component } from "../look/component";
import { capital } from "../look/words";
import { masthead } from "../shell/masthead";
import { recall, remember } from "../storage";
import { address, editor } from "./editor";
import type { Kind } from "./types";
import "../look/fold-out";
import "../shell/game-page";
import "./calendar/calendar-page";
import "./jobs/job-page";
import "./jobs/jobs-page";
import "./library/collections-page";
import "./library/library-page";
import "./puzzle/puzzle-page";
import "./sign-in";
import "./editor-desk.css";

const SECTIONS = ["jobs", "library", "collections", "calendar"];

/** The frame of the desk, which chooses its page by the address. */
@customElement("editor-desk")
export class EditorDesk extends Component {
  /** What follows `#/desk/` in the address. */
  @property() place = "";
  private readonly kinds = new Fetched<Page<Kind>>(this, editor, () => (editor.isSignedIn ? "kinds" : undefined));
  private readonly redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    editor.events.addEventListener("change", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    editor.events.removeEventListener("change", this.redraw);
  }

  private get path(): string {
    return pathOf(this.place);
  }

  private get query(): URLSearchParams {
    return new URLSearchParams(/\?(.*)/.exec(this.place)?.[1]);
  }

  private kindAmong(kinds: Kind[]): Kind {
    const wanted = this.query.get("kind") ?? recall<string>("desk.kind");
    return kinds.find(({ kind }) => kind === wanted) ?? (kinds[0] as Kind);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get("place");
    if (before !== undefined && pathOf(before) !== this.path) {
      this.querySelector("main")?.focus({ preventScroll: true });
    }
  }

  protected override render(): TemplateResult {
    const [, section = "", id, gameId] = /^(\w+)(?:\/([\w-]+))?(?:\/games\/([\w-]+))?$/.exec(this.path) ?? [];
    document.title = `${SECTIONS.includes(section) ? `${capital(section)} · ` : ""}Editor's desk · Casewright`;
    if (!editor.isSignedIn) {
      return html`${masthead()}<main class="desk-page"><sign-in></sign-in></main>`;
    }
    if (gameId) {
      const game = html`<game-page .gameId=${gameId} .caller=${editor} .testedFrom=${address(`library/${id}`)}></game-page>`;
      return html`${keyed(gameId, game)}`;
    }
    return html`${masthead(html`<span class="desk-name">Editor's desk</span><button class="quiet" @click=${() => editor.signOut()}>Sign out</button>`)}
      <nav class="desk-tabs" aria-label="The desk">
        ${SECTIONS.map((name) => html`<a href=${address(name)} aria-current=${name === section ? "page" : "false"}>${capital(name)}</a>`)}
      </nav>
      <main class="desk-page" tabindex="-1">
        ${arrived(this.kinds, ({ items }) => (id ? keyed(id, this.item(section, id, items)) : this.section(section, items)))}
      </main>`;
  }

  private item(section: string, id: string, kinds: Kind[]): TemplateResult {
    switch (section) {
      case "jobs":
        return html`<job-page .jobId=${id} .kinds=${kinds}></job-page>`;
      case "library":
        return html`<puzzle-page .puzzleId=${id} .kinds=${kinds}></puzzle-page>`;
      default:
        return NO_PAGE;
    }
  }

  private section(section: string, kinds: Kind[]): TemplateResult {
    const kind = this.kindAmong(kinds);
    const parameter = (name: string) => this.query.get(name) ?? "";
    const pages: Record<string, TemplateResult> = {
      jobs: html`<jobs-page .kind=${kind}></jobs-page>`,
      library: html`<library-page .kind=${kind} .filter=${parameter("filter")} .collection=${parameter("collection")}></library-page>`,
      collections: html`<collections-page></collections-page>`,
      calendar: html`<calendar-page .kind=${kind} .from=${parameter("from")}></calendar-page>`,
    };
    return SECTIONS.includes(section)
      ? html`${kinds.length > 1 && section !== "collections" ? this.kindLinks(section, kinds, kind) : nothing}${keyed(kind.kind, pages[section])}`
      : NO_PAGE;
  }

  private kindLinks(section: string, kinds: Kind[], chosen: Kind): TemplateResult {
    const collection = this.query.get("collection") ?? undefined;
    return html`<nav class="row desk-kinds" aria-label="Kind of puzzle">
      ${kinds.map(
        ({ kind }) =>
          html`<a href=${address(section, { kind, collection })} aria-current=${kind === chosen.kind} @click=${() => remember("desk.kind", kind)}>${capital(kind)}</a>`,
      )}
    </nav>`;
  }
}

const NO_PAGE = html`<h1>The desk has no such page</h1>`;

function pathOf(place: string): string {
  return place.split("?")[0] || "jobs";
}
