import type { TemplateResult } from "lit";
import type { GameRequest } from "../api/types";
import { caseOffer } from "../case/offer";
import type { Session } from "../game/session";
import { shapesOffer } from "../shapes/offer";
import { wordplayOffer } from "../wordplay/offer";

export { firstLesson } from "../case/offer";

/** What the shell needs of a kind of puzzle to show a game that has started. */
export interface Screens {
  play(session: Session): TemplateResult;
  debrief(session: Session): TemplateResult;
}

/** A kind's fields in the desk's form for a job. It starts from no options, and reports each change whole. */
export type JobFields = (options: GameRequest, change: (options: GameRequest) => void) => TemplateResult;

/** Draws the `puzzle` of a record, for the desk to show above the printed text. */
export type Preview = (puzzle: unknown) => TemplateResult;

/** All that the rest of the app knows of a kind. Only the offer comes with the start page. */
export interface KindParts {
  /** The start page's way to a new game. */
  offer: TemplateResult;
  screens(): Promise<{ screens: Screens }>;
  /** A kind that has none is given its options as JSON. */
  jobFields?(): Promise<{ jobFields: JobFields }>;
  preview?(): Promise<{ preview: Preview }>;
}

/** In the start page's order. */
export const KINDS: Record<string, KindParts> = {
  case: { offer: caseOffer, screens: () => import("../case/screens"), jobFields: () => import("../case/job-fields") },
  shapes: {
    offer: shapesOffer,
    screens: () => import("../shapes/screens"),
    jobFields: () => import("../shapes/job-fields"),
    preview: () => import("../shapes/preview"),
  },
  wordplay: {
    offer: wordplayOffer,
    screens: () => import("../wordplay/screens"),
    jobFields: () => import("../wordplay/job-fields"),
    preview: () => import("../wordplay/preview"),
  },
};
