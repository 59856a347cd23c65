import { html, nothing, render, svg, type TemplateResult } from "lit";
import { COLOURS, type Colour, inWords, type Row, type Type } from "./pieces";
import "./picture.css";

const OUTLINES: Record<Type, string> = {
  circle: "M20 3a17 17 0 100 34 17 17 0 000-34z",
  heart: "M20 37C9 28 2.5 21 2.5 13.5 2.5 3.5 16 1.5 20 11 24 1.5 37.5 3.5 37.5 13.5 37.5 21 31 28 20 37z",
  triangle: "M20 3.5L38.5 36h-37z",
  square: "M4.5 4.5h31v31h-31z",
  plus: "M13.5 3h13v10.5H37v13H26.5V37h-13V26.5H3v-13h10.5z",
  star: "M20 2l5.6 12 13 1.6-9.6 9L31.5 37.5 20 31.2 8.5 37.5 11 24.6l-9.6-9 13-1.6z",
};

/** One tile of each colour's pattern, which tells it from the others in grey too. Black is plain. */
const WEAVES: Record<Colour, string> = {
  red: "M3 0v6",
  blue: "M0 3h6",
  green: "M-1 7l8-8M-1 1l2-2M5 7l2-2",
  purple: "M3 0v6M0 3h6",
  black: "M0 0",
  yellow: "M3 3h.01",
};

// Every picture refers to these by id, so the page holds them once.
render(
  html`<svg class="unseen weaves" aria-hidden="true">
    ${COLOURS.map((colour) => svg`<pattern id="weave-${colour}" class="weave ${colour}" width="6" height="6" patternUnits="userSpaceOnUse"><rect width="6" height="6"></rect><path d=${WEAVES[colour]}></path></pattern>`)}
  </svg>`,
  document.body,
);

/** With no colour, only the outline. */
export function shape(type: Type, colour?: Colour): TemplateResult {
  return html`<svg class="shape" viewBox="0 0 40 40" aria-hidden="true"><path d=${OUTLINES[type]} fill=${colour ? `url(#weave-${colour})` : "none"}></path></svg>`;
}

export function tile(type: Type, colour: Colour | undefined, caption: string | undefined = colour): TemplateResult {
  return html`<span class="tile">${shape(type, colour)}${caption ?? nothing}</span>`;
}

/** The shapes at the `ringed` places, counted from 1, stand out. */
export function picture(row: Row, ringed: number[] = []): TemplateResult {
  return html`<span class="shape-row" role="img" aria-label=${inWords(row)}>
    ${row.map(({ color, type }, index) => html`<span class="tile ${ringed.includes(index + 1) ? "ringed" : ""}">${shape(type, color)}${color}</span>`)}
  </span>`;
}
