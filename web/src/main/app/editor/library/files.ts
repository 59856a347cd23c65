import { withQuery } from "../../api/http";
import { editor } from "../editor";
import type { ImportReport, Search } from "../types";

export const MOST_IMPORT_MIB = 256;
const TIME_LIMIT_MS = 30 * 60_000;

export function importFile(file: File, collection: string): Promise<ImportReport> {
  return editor.send(withQuery("library/imports", { collection }), {
    method: "POST",
    body: file,
    headers: { "Content-Type": "application/jsonl" },
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  });
}

/** A plain link can't send the token, so the records are fetched whole and then saved. */
export async function exportFile(search: Partial<Search>): Promise<void> {
  const records = await editor.send(
    withQuery("library/export", search),
    { signal: AbortSignal.timeout(TIME_LIMIT_MS) },
    (response) => response.blob(),
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(records);
  link.download = `${search.collection || "puzzles"}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}
