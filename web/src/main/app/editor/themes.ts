import type { ReactiveControllerHost } from "lit";
import { Fetched } from "../api/fetched";
import type { Theme, Themes } from "../api/types";
import { editor } from "./editor";

export function fetchedThemes(host: ReactiveControllerHost): Fetched<Themes> {
  return new Fetched<Themes>(host, editor, () => "themes");
}

export function themesOf(kind: string, offered: Themes | undefined): Theme[] {
  return offered?.themes.filter((theme) => theme.kind === kind) ?? [];
}
