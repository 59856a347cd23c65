import type { ReactiveController, ReactiveControllerHost } from "lit";
import { Outage, Refusal } from "./http";

const POLL_MS = 1000;
const RETRY_MS = 3000;

/**
 * What a route answers, for a component to draw. It is fetched whenever the path changes, again after an outage, and
 * every second while `isMoving` holds. Only the latest request's answer counts.
 */
export class Fetched<T> implements ReactiveController {
  value?: T;
  failure?: Refusal | Outage;

  private path?: string;
  private requests = 0;
  private timer = 0;
  private connected = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly source: { get(path: string): Promise<unknown> },
    private readonly pathNow: () => string | undefined,
    private readonly isMoving: (value: T) => boolean = () => false,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.connected = true;
  }

  hostDisconnected(): void {
    this.connected = false;
    clearTimeout(this.timer);
  }

  hostUpdate(): void {
    const path = this.pathNow();
    if (path !== this.path) {
      this.path = path;
      this.value = undefined;
      this.failure = undefined;
      void this.refresh();
    }
  }

  async refresh(): Promise<void> {
    clearTimeout(this.timer);
    const request = ++this.requests;
    if (this.path === undefined || !this.connected) {
      return;
    }
    const answer = await (this.source.get(this.path) as Promise<T>).catch((failure) => {
      if (failure instanceof Outage || failure instanceof Refusal) {
        return failure;
      }
      throw failure;
    });
    if (request === this.requests) {
      this.take(answer);
      this.host.requestUpdate();
    }
  }

  private take(answer: T | Outage | Refusal): void {
    if (answer instanceof Refusal) {
      this.value = undefined;
      this.failure = answer;
    } else if (answer instanceof Outage) {
      this.failure = answer;
      this.refreshIn(RETRY_MS);
    } else {
      this.value = answer;
      this.failure = undefined;
      if (this.isMoving(answer)) {
        this.refreshIn(POLL_MS);
      }
    }
  }

  private refreshIn(ms: number): void {
    this.timer = setTimeout(() => void this.refresh(), ms);
  }
}
