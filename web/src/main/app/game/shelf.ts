import { guest } from "../api/guest";
import { newKey } from "../api/http";
import { patiently } from "../api/patience";
import type { Game, GameRequest } from "../api/types";
import { namesUnder, recall, remember } from "../storage";

/** A game that was started in this browser. */
export interface Shelved {
  id: string;
  request: GameRequest;
  /** Whether it teaches the rules. */
  lesson: boolean;
  title?: string;
  state: Game["state"];
  started: number;
}

const MOST_FINISHED = 20;

export function shelved(): Shelved[] {
  return namesUnder("shelf.")
    .flatMap((name) => recall<Shelved>(name) ?? [])
    .sort((one, other) => other.started - one.started);
}

export function shelvedAs(id: string): Shelved | undefined {
  return recall<Shelved>(`shelf.${id}`);
}

/** Asks for a game and goes to it. */
export async function start(request: GameRequest, lesson = false): Promise<void> {
  const key = newKey();
  const { id, state } = await patiently(() => guest.post<Game>("games", request, key), 3);
  remember(`shelf.${id}`, { id, request, lesson, state, started: Date.now() } satisfies Shelved);
  for (const old of shelved()
    .filter((game) => game.state !== "playing" && game.state !== "preparing")
    .slice(MOST_FINISHED)) {
    forget(old.id);
  }
  location.hash = `#/game/${id}`;
}

export function noteProgress(game: Game): void {
  const known = shelvedAs(game.id);
  if (known) {
    remember(`shelf.${game.id}`, { ...known, state: game.state, title: game.story?.title });
  }
}

export function forget(id: string): void {
  for (const name of [`shelf.${id}`, ...namesUnder(`game.${id}.`)]) {
    remember(name, undefined);
  }
}
