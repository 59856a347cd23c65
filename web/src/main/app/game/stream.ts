import type { Caller } from "../api/caller";

/** The server says something every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

/**
 * Calls back whenever a game has news, until the stream ends, breaks or is aborted. What the news is doesn't matter,
 * as the game is then fetched whole.
 */
export async function listen(
  caller: Caller,
  gameId: string,
  after: string,
  onNews: () => void,
  stop: AbortSignal,
): Promise<void> {
  const silent = new AbortController();
  let watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
  try {
    const response = await fetch(`v1/games/${gameId}/events`, {
      headers: { ...(await caller.authorization()), Accept: "text/event-stream", "Last-Event-ID": after },
      signal: AbortSignal.any([stop, silent.signal]),
    });
    const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silent.abort(), SILENCE_MS);
      if (chunk.value.includes("}")) {
        onNews();
      }
    }
  } catch {
    // The caller fetches the game next, which tells an outage from an ordinary end.
  } finally {
    clearTimeout(watchdog);
  }
}
