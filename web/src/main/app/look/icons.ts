import { html, type TemplateResult } from "lit";

const PATHS = {
  tick: "M4.5 12.5l5 5.5 10-12",
  cross: "M6.5 6.5l11 11m0-11l-11 11",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 000 10H13",
  bookmark: "M7 4h10v16l-5-4-5 4z",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  bulb: "M9.5 20.5h5M9 17c0-3-3-4-3-7.5a6 6 0 0112 0C18 13 15 14 15 17z",
  clock: "M12 7v5l3 2M12 3a9 9 0 100 18 9 9 0 000-18",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.5L12 17l-5.7 3.4 1.5-6.5L3 9.6 9.3 9z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  arrow: "M4 12h15m-6-6l6 6-6 6",
  shuffle: "M3 7h3c6 0 5 10 11 10h4m-3-3l3 3-3 3M3 17h3c6 0 5-10 11-10h4m-3-3l3 3-3 3",
} as const;

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
