/** The parts of the HTTP API that are for wordplay. */

import type { Game } from "../api/types";
import type { Rows } from "./board/squares";

export interface Position {
  rows: Rows;
  rack: string;
  score: number;
  opponentScore: number;
  /** The bag's tiles and the opponent's together. */
  unseen: string;
  bag: number;
}

export interface Square {
  row: number;
  column: number;
}

export interface Play {
  notation: string;
  laid: (Square & { tile: string })[];
  words: string[];
  score: number;
  leave: string;
  /** A play that forms a word which the list lacks has neither of these. */
  equity?: number;
  rank?: number;
}

export interface Try extends Play {
  correct: boolean;
  unlisted?: string[];
  text: string;
}

export interface HintDetails {
  area?: { top: number; left: number; bottom: number; right: number };
  start?: Square;
  across?: boolean;
  length?: number;
}

export interface Debrief {
  summary: string;
  top: Play[];
  plays: number;
  redHerrings: string[];
  points: Record<string, number>;
}

export interface WordplayGame extends Game<HintDetails> {
  story: { title: string; question: string };
  puzzle: Position;
  tries: Try[];
  triesLeft: number;
  slipsLeft: number;
  answer?: Play & { grade: string };
  debrief?: Debrief;
}
