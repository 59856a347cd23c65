import type { Page } from "../api/pages";
import type { Game } from "../api/types";

export interface Daily {
  kind: string;
  date: string;
  grade: string;
  nextOpensAt: string;
  ranked: boolean;
  playable: boolean;
  name?: string;
  game?: { id: string; state: Game["state"]; score?: number; seconds?: number };
  streak: { current: number; longest: number };
}

export interface Place {
  rank: number;
  name: string;
  score: number;
  seconds: number;
  hintsUsed: number;
  you: boolean;
}

export interface Leaderboard extends Page<Place> {
  players: number;
  solved: number;
  you?: Place;
}
