import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { Caller } from "./caller";
import { Fetched } from "./fetched";
import { type Query, withQuery } from "./http";

export interface Page<T> {
  items: T[];
  next?: string;
}

/** A long list, fetched one page at a time. Another query starts from the first page again. */
export class Pages<P extends Page<unknown>> {
  readonly page: Fetched<P>;
  private query?: string;
  private cursors: string[] = [];

  constructor(
    private readonly host: ReactiveControllerHost,
    caller: Caller,
    request: () => [path: string, query: Query],
    isMoving?: (page: P) => boolean,
  ) {
    this.page = new Fetched(host, caller, () => this.pathOf(...request()), isMoving);
  }

  private pathOf(path: string, query: Query): string {
    if (this.query !== withQuery(path, query)) {
      this.query = withQuery(path, query);
      this.cursors = [];
    }
    return withQuery(path, { ...query, after: this.cursors.at(-1) });
  }

  private turn(cursors: string[]): void {
    this.cursors = cursors;
    this.host.requestUpdate();
  }

  /** They stay while a page is on its way, so that the keyboard keeps its place. */
  buttons(): TemplateResult | typeof nothing {
    const { cursors } = this;
    const next = this.page.value?.next;
    return cursors.length === 0 && !next
      ? nothing
      : html`<div class="row pager">
          <button aria-disabled=${cursors.length === 0} @click=${() => this.turn(cursors.slice(0, -1))}>Previous page</button>
          <span class="aside">Page ${cursors.length + 1}</span>
          <button aria-disabled=${!next} @click=${() => next && this.turn([...cursors, next])}>Next page</button>
        </div>`;
  }
}
