import type { Caller } from "../api/caller";
import { newKey, Outage, Refusal } from "../api/http";
import { backOff, inPlainWords, patiently, pause } from "../api/patience";
import type { Game, Move } from "../api/types";
import { Outbox } from "./outbox";
import { noteProgress } from "./shelf";
import { listen } from "./stream";

/** Taps that cycle a cell within this time make one move, so that passing through "no" claims nothing. */
const HOLD_MS = 450;

/** One game, kept in step with the server. It fires `change` whenever there is something new to show. */
export class Session<G extends Game = Game> extends EventTarget {
  game?: G;
  /** Why the game can't be shown at all. */
  lost?: string;
  /** The last thing that went wrong, for the player. */
  notice?: string;
  offline = false;

  readonly id: string;
  readonly path: string;
  readonly caller: Caller;
  /** For a test-play, the address of the page that it was started from. */
  readonly testedFrom?: string;
  private readonly outbox: Outbox;
  private readonly closed = new AbortController();
  private stream?: AbortController;
  private connection?: AbortController;
  /** An act that the server may have carried out unheard. Asking again reuses its key, so that it is charged once. */
  private unanswered?: { request: string; key: string };
  private sending?: Promise<void>;
  private fetching?: Promise<void>;
  private outdated = false;

  constructor(id: string, caller: Caller, testedFrom?: string) {
    super();
    this.id = id;
    this.caller = caller;
    this.testedFrom = testedFrom;
    this.path = `games/${id}`;
    this.outbox = new Outbox(id);
    const signal = this.closed.signal;
    // A browser allows a host six connections, which hidden tabs would use up.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.stream?.abort() : this.follow()), {
      signal,
    });
    window.addEventListener("storage", () => void this.refresh().then(() => this.flush()), { signal });
    void this.follow();
    void this.flush();
  }

  close(): void {
    this.closed.abort();
    this.stream?.abort();
  }

  /** The moves that the player has made and `game` doesn't show yet. */
  get pending(): Move[] {
    return this.outbox
      .entries()
      .filter((entry) => entry.version === undefined || entry.version > (this.game?.version ?? 0))
      .map((entry) => entry.move);
  }

  get canUndo(): boolean {
    return this.game?.canUndo === true || this.pending.length > 0;
  }

  get canRedo(): boolean {
    // The server doesn't say how many it could redo.
    let undone = this.game?.canRedo ? Number.POSITIVE_INFINITY : 0;
    for (const { type } of this.pending) {
      undone = type === "undo" ? undone + 1 : type === "redo" ? undone - 1 : 0;
    }
    return undone > 0;
  }

  play<M extends Move>(move: M): void {
    this.outbox.add(move);
    this.moved();
  }

  /** Plays what `decide` gives, in place of a move on the same subject that was made a moment ago. */
  revise<M extends Move>(subject: string, decide: () => M | undefined): void {
    this.outbox.withdraw(subject);
    const move = decide();
    if (move) {
      this.outbox.add(move, { subject, until: Date.now() + HOLD_MS });
    }
    this.moved();
  }

  /** Posts to one of the game's routes, once the server has every move that came before. */
  async act<T>(route: string, body: object): Promise<T> {
    this.tell(undefined);
    await patiently(async () => {
      await Promise.race([this.flush(), pause(1000)]);
      if (this.outbox.unsent().length > 0) {
        throw new Outage("Your last moves are not saved yet.");
      }
    });
    const request = JSON.stringify([route, body]);
    const key = this.unanswered?.request === request ? this.unanswered.key : newKey();
    this.unanswered = { request, key };
    const answer = await patiently(() => this.caller.post<T>(`${this.path}/${route}`, body, key));
    this.unanswered = undefined;
    await this.refresh();
    return answer;
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.changed();
  }

  private moved(): void {
    this.unanswered = undefined;
    this.tell(undefined);
    void this.flush();
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  private setOffline(offline: boolean): void {
    this.offline = offline;
    this.changed();
  }

  private flush(): Promise<void> {
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  }

  // It carries on after `close`, so that leaving for the start page loses no move.
  private async sendAll(): Promise<void> {
    let failures = 0;
    for (let [entry] = this.outbox.unsent(); entry; [entry] = this.outbox.unsent()) {
      if (entry.hold && Date.now() <= entry.hold.until) {
        await pause(Math.min(HOLD_MS, entry.hold.until - Date.now()) + 1);
        continue;
      }
      try {
        const made = await this.caller.post<{ version: number }>(`${this.path}/moves`, entry.move, entry.name);
        this.outbox.acknowledge(entry, made.version);
      } catch (failure) {
        if (failure instanceof Outage) {
          this.setOffline(true);
          await backOff(failures++);
          continue;
        }
        this.outbox.reject(entry);
        this.tell(inPlainWords(failure));
      }
      failures = 0;
      void this.refresh();
    }
  }

  private refresh(): Promise<void> {
    this.outdated = true;
    this.fetching ??= this.fetchWhileOutdated().finally(() => {
      this.fetching = undefined;
    });
    return this.fetching;
  }

  private async fetchWhileOutdated(): Promise<void> {
    while (this.outdated) {
      this.outdated = false;
      try {
        this.take(await this.caller.get<G>(this.path));
      } catch (failure) {
        if (failure instanceof Refusal && failure.code === "no-game") {
          this.lost = "This game isn't here. A game opens only in the browser that started it.";
        }
        this.setOffline(this.lost === undefined);
        // A stream that stayed open would keep `follow` from trying again.
        this.connection?.abort();
      }
    }
  }

  private take(game: G): void {
    this.game = game;
    for (const entry of this.outbox.entries()) {
      if (entry.version !== undefined && entry.version <= game.version) {
        this.outbox.drop(entry);
      }
    }
    noteProgress(game);
    this.setOffline(false);
  }

  private async follow(): Promise<void> {
    this.stream?.abort();
    this.stream = new AbortController();
    const stop = this.stream.signal;
    for (let failures = 0; !stop.aborted; failures = this.offline ? failures + 1 : 0) {
      await this.refresh();
      if (this.lost || document.hidden || (this.game && !["preparing", "playing"].includes(this.game.state))) {
        return;
      }
      if (this.game && !this.offline && !stop.aborted) {
        this.connection = new AbortController();
        const until = AbortSignal.any([stop, this.connection.signal]);
        await listen(this.caller, this.id, this.game.lastEventId, () => void this.refresh(), until);
      }
      await backOff(failures);
    }
  }
}
