import { html } from "lit";
import type { Screens } from "../shell/kinds";
import "./shapes-debrief";
import "./shapes-table";

export const screens: Screens = {
  play: (session) => html`<shapes-table .session=${session}></shapes-table>`,
  debrief: (session) => html`<shapes-debrief .session=${session}></shapes-debrief>`,
};
