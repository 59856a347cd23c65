/** The parts of the HTTP API that are for shapes. */

import type { Game } from "../api/types";
import type { Row } from "./row/pieces";

export type Act = "classification" | "experiment" | "statement";

export interface Example {
  row: Row;
  fits: boolean;
}

export interface Seen extends Example {
  act: Act;
  correct?: boolean;
  /** The wrong statement to which the row is a counterexample. */
  rule?: string;
}

export interface HintDetails {
  /** The number of the row to start from. */
  from: number;
  /** Its shapes to change, counted from 1. */
  places: number[];
  row?: Row;
  fits?: boolean;
}

export interface Lesson extends Example {
  nearMiss: boolean;
  mended?: Row;
  ruledOut: { rule: string; name: string }[];
}

export interface Debrief {
  rows: Lesson[];
  redHerrings: string[];
  points: Record<string, number>;
}

export interface ShapesGame extends Game<HintDetails> {
  story: { title: string; question: string };
  puzzle: { examples: Example[] };
  seen: Seen[];
  next?: Row;
  streak: number;
  goal: number;
  left: { misses: number; experiments: number; statements: number };
  answer?: { name: string; text: string; grade: string };
  debrief?: Debrief;
}
