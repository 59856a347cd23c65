import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { Fetched } from "../../api/fetched";
import { textOf } from "../../look/fields";
import { count } from "../../look/words";
import { address, editor } from "../editor";
import type { Collection } from "../types";

export const COLLECTIONS = "library/collections";

export function collectionPath(name: string): string {
  return `${COLLECTIONS}/${encodeURIComponent(name)}`;
}

export function fetchedCollections(host: ReactiveControllerHost): Fetched<Collection[]> {
  return new Fetched<Collection[]>(host, { get: (path) => editor.all(path) }, () => COLLECTIONS);
}

/** Where to see a collection: under the kind that is wanted if it holds any of those, and else under one that it holds. */
export function kindToShow(collection: Collection | undefined, wanted?: string): string | undefined {
  const held = Object.keys(collection?.kinds ?? {});
  return held.find((kind) => kind === wanted) ?? held[0] ?? wanted;
}

/** Such as "3 puzzles: 2 case, 1 shapes", with a link to each kind's. */
export function holdings({ name, size, kinds }: Collection): TemplateResult {
  return html`${count(size, "puzzle")}${Object.entries(kinds).map(
    ([kind, number], index) =>
      html`${index ? ", " : ": "}<a href=${address("library", { kind, collection: name })}>${number} ${kind}</a>`,
  )}`;
}

/** Makes the collection if need be. */
export async function keep(collection: string, puzzleId: string): Promise<void> {
  const { name } = await editor.post<Collection>(COLLECTIONS, { name: collection });
  await editor.send(`${collectionPath(name)}/puzzles/${puzzleId}`, { method: "PUT" });
}

export function unkeep(collection: string, puzzleId: string): Promise<unknown> {
  return editor.remove(`${collectionPath(collection)}/puzzles/${puzzleId}`);
}

/** Chooses one collection, or with the empty name the whole library. */
export function whereToLook(
  collections: Collection[] | undefined,
  chosen: string,
  choose: (name: string) => void,
): TemplateResult {
  return html`<label class="field">
    <span>Look in</span>
    <select aria-label="Look in" @change=${(event: Event) => choose(textOf(event))}>
      <option value="" .selected=${chosen === ""}>The whole library</option>
      ${collections?.map(({ name }) => html`<option value=${name} .selected=${name === chosen}>${name}</option>`)}
    </select>
  </label>`;
}
