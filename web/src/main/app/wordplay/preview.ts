import { html } from "lit";
import type { Preview } from "../shell/kinds";
import { board } from "./board/board";
import { tileRow } from "./board/tiles";
import { scores, unseenTiles } from "./position";
import type { Position } from "./types";

export const preview: Preview = (puzzle) => {
  const position = puzzle as Position;
  return html`<div class="position-preview">
    <p class="scoreline">${scores(position)}</p>
    ${board(position.rows)} ${tileRow(position.rack, "The rack")}
    <div>${unseenTiles(position)}</div>
  </div>`;
};
