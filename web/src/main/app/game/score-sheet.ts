import { html, type TemplateResult } from "lit";

/** How a score came about: each of the points that has a name here and isn't nought, then the total. */
export function scoreLines(points: Record<string, number>, names: Record<string, string>, total = 0): TemplateResult {
  return html`<ul class="lines">
    ${Object.entries(points)
      .filter(([name, number]) => name in names && number !== 0)
      .map(([name, number]) => html`<li><span>${names[name]}</span>${number}</li>`)}
    <li><b>Total</b><b>${total}</b></li>
  </ul>`;
}
