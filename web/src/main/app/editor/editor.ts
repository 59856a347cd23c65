import { Caller } from "../api/caller";
import { type Query, type Reading, Refusal, send, withQuery } from "../api/http";
import type { Page } from "../api/pages";

const TOKEN = "casewright.editor-token";

/** The editor at this tab. The token opens every answer, so it is kept only as long as the tab is. */
class Editor extends Caller {
  /** Fires `change` on signing in and out. */
  readonly events = new EventTarget();
  /** Whether the server ended the last sign-in. */
  expired = false;

  get isSignedIn(): boolean {
    return sessionStorage.getItem(TOKEN) !== null;
  }

  async signIn(token: string): Promise<void> {
    await send("kinds", { headers: { Authorization: `Bearer ${token}` } });
    sessionStorage.setItem(TOKEN, token);
    this.events.dispatchEvent(new Event("change"));
  }

  signOut(expired = false): void {
    this.expired = expired;
    sessionStorage.removeItem(TOKEN);
    this.events.dispatchEvent(new Event("change"));
  }

  async authorization(): Promise<Record<string, string>> {
    return { Authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` };
  }

  async send<T>(path: string, request: RequestInit, read?: Reading<T>): Promise<T> {
    try {
      return await send<T>(
        path,
        { ...request, headers: { ...request.headers, ...(await this.authorization()) } },
        read,
      );
    } catch (failure) {
      if (failure instanceof Refusal && failure.code === "bad-token" && this.isSignedIn) {
        this.signOut(true);
      }
      throw failure;
    }
  }

  /** Every page of a list. */
  async all<T>(path: string, query: Query = {}): Promise<T[]> {
    const items: T[] = [];
    let after: string | undefined;
    do {
      const page = await this.get<Page<T>>(withQuery(path, { ...query, after, limit: 200 }));
      items.push(...page.items);
      after = page.next;
    } while (after);
    return items;
  }
}

export const editor = new Editor();

/** The address of one of the desk's pages. */
export function address(page: string, query: Query = {}): string {
  return `#/desk/${withQuery(page, query)}`;
}
