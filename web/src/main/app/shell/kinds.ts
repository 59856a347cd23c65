import type { TemplateResult } from "lit";
import type { GameRequest } from "../api/types";
import type { Session } from "../game/session";

/** What the shell needs of a kind of puzzle to show a game that has started. */
export interface Screens {
  play(session: Session): TemplateResult;
  debrief(session: Session): TemplateResult;
}

/** Each kind's code is fetched when a game of it is opened. */
export const SCREENS: Record<string, () => Promise<{ screens: Screens }>> = {
  case: () => import("../case/screens"),
};

/** A kind's fields in the desk's form for a job. It starts from no options, and reports each change whole. */
export type JobFields = (options: GameRequest, change: (options: GameRequest) => void) => TemplateResult;

/** A kind that has none here is given its options as JSON. */
export const JOB_FIELDS: Record<string, () => Promise<{ jobFields: JobFields }>> = {
  case: () => import("../case/job-fields"),
};
