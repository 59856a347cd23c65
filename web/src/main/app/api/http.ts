import type { Problem } from "./types";

/** The server understood and said no. Sending the same again won't help. */
export class Refusal extends Error {
  readonly code: string;
  /** The member or parameter at fault. */
  readonly field?: string;

  constructor(problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.field = problem.field;
  }
}

/** There was no answer, or the answer was "later". The request may or may not have been carried out. */
export class Outage extends Error {}

/** How a response's body is read. */
export type Reading<T> = (response: Response) => Promise<T>;

export type Query = Record<string, string | number | undefined>;

const TIME_LIMIT_MS = 30_000;
const OUTAGES: Record<string, string> = {
  "too-many-jobs": "As many jobs are running as the server allows.",
  "not-filled": "This day's puzzle is still being made.",
};

export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A path with the parameters that have a value. */
export function withQuery(path: string, parameters: Query): string {
  const query = new URLSearchParams(
    Object.entries(parameters).flatMap(([name, value]) =>
      value === undefined || value === "" ? [] : [[name, String(value)]],
    ),
  ).toString();
  return query ? `${path}?${query}` : path;
}

export async function send<T>(
  path: string,
  request: RequestInit,
  read: Reading<T> = (response) => response.json(),
): Promise<T> {
  let response: Response;
  let problem: Problem;
  try {
    response = await fetch(`v1/${path}`, {
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
      ...request,
      // A browser logs every 4xx as an error, though a refusal is an ordinary part of a game.
      headers: { ...request.headers, Prefer: "quiet-refusals" },
    });
    if (!response.headers.get("Content-Type")?.startsWith("application/problem+json") && response.ok) {
      return await read(response);
    }
    problem = await response.json();
  } catch {
    throw new Outage("The server can't be reached.");
  }
  const status = problem.status ?? response.status;
  throw status === 429 || status > 500
    ? new Outage(OUTAGES[problem.code] ?? "The server is busy.")
    : new Refusal(problem);
}
