/** The parts of the HTTP API that are the same for every kind of puzzle. */

export interface Problem {
  code: string;
  detail: string;
  status?: number;
  field?: string;
}

export interface Theme {
  kind: string;
  name: string;
  title: string;
  summary: string;
  default: boolean;
}

export interface Themes {
  freeText: boolean;
  themes: Theme[];
}

export type GameRequest = Record<string, string | number | boolean | string[]>;

export interface Move {
  type: string;
}

export interface Hint<Details = unknown> {
  id: string;
  state: "pending" | "given" | "failed";
  tier: number;
  version: number;
  text?: string;
  details?: Details;
  reason?: string;
}

export type Ending = "solved" | "out-of-attempts" | "gave-up" | "timed-out";

export interface Game<Details = unknown> {
  id: string;
  kind: string;
  state: "preparing" | "playing" | "won" | "lost" | "failed";
  reason?: string;
  version: number;
  lastEventId: string;
  startedAt?: string;
  deadline?: string;
  /** The day whose puzzle this is. */
  daily?: string;
  /** Whether hints and the answer are held back until that day has ended. */
  sealed?: boolean;
  endedAt?: string;
  hintsUsed: number;
  hints: Hint<Details>[];
  offer?: { id: string };
  canUndo?: boolean;
  canRedo?: boolean;
  attemptsLeft?: number;
  ending?: Ending;
  score?: number;
  story?: { title: string };
}

export interface Snapshot {
  id: string;
  name: string;
  createdAt: string;
}
