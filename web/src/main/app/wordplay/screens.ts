import { html } from "lit";
import type { Screens } from "../shell/kinds";
import "./wordplay-debrief";
import "./wordplay-table";

export const screens: Screens = {
  play: (session) => html`<wordplay-table .session=${session}></wordplay-table>`,
  debrief: (session) => html`<wordplay-debrief .session=${session}></wordplay-debrief>`,
};
