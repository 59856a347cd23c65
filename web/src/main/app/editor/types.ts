/** The parts of the HTTP API that are for editors. */

import type { Page } from "../api/pages";

export interface Term {
  name: string;
  meaning: string;
  spoils?: boolean;
}

export interface Kind {
  kind: string;
  grades: string[];
  tags: Term[];
  stats: Term[];
}

export interface Job {
  id: string;
  state: "running" | "done" | "cancelled" | "failed";
  kind: string;
  options: Record<string, unknown>;
  filter: string;
  seed: string;
  count: number;
  max: number;
  examined: number;
  matched: number;
  rejected: number;
  createdAt: string;
  reason?: string;
  failedMost?: { condition: string; failed: number; of: number };
}

export type Search = { kind: string; filter?: string; collection?: string; job?: string };

export interface Entry {
  id: string;
  kind: string;
  title: string;
  grade: string;
  theme?: string;
  tags: string[];
  stats: Record<string, number>;
  revision: number;
  released: boolean;
}

export interface Entries extends Page<Entry> {
  total: number;
}

export interface Puzzle extends Entry {
  question: string;
  answer: string;
  record: { puzzle: unknown };
  collections: string[];
}

export interface Spread {
  name: string;
  min: number;
  max: number;
  bins: { from: number; to: number; count: number }[];
}

export interface Histograms {
  total: number;
  tags: { name: string; count: number }[];
  stats: Spread[];
}

export interface Collection {
  name: string;
  size: number;
  /** How many of each kind it holds, leaving out those with none. */
  kinds: Record<string, number>;
}

export interface ImportReport {
  added: number;
  duplicates: number;
  refused: number;
  faults: { line: number; message: string }[];
}

export interface Retelling {
  id: string;
  state: "pending" | "done" | "failed";
  reason?: string;
}

export interface Slot {
  id: string;
  type: string;
  text: string;
  writtenBy: string;
  purpose: string;
  mostWords: number;
  markers: { marker: string; standsFor: string }[];
}

export interface Slots {
  revision: number;
  items: Slot[];
}

export interface Figures {
  published: boolean;
  daily?: string;
  plays: number;
  finished: number;
  solved: number;
  solveRate?: number;
  medianSeconds?: number;
  steps: { step: number; text: string; hints: number; players: number }[];
  otherHints: number;
}

export interface Day {
  date: string;
  grade: string;
  opened: boolean;
  selfFilled: boolean;
  entry?: Entry;
}

export interface Calendar {
  zone: string;
  today: string;
  weekdays: Record<string, string>;
  days: Day[];
}

export interface Schedule {
  scheduled: { date: string; puzzle: string }[];
  skipped: { puzzle: string; reason: string }[];
}
