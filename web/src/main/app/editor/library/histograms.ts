import { html, nothing, svg, type TemplateResult } from "lit";
import { count } from "../../look/words";
import { share } from "../share";
import type { Histograms, Kind, Spread } from "../types";

const [WIDTH, TOP, HEIGHT] = [240, 14, 70];
/** More bars than this leave no room for a label on each. */
const MOST_LABELS = 10;

/** How a search's tags and stats are spread, in the order that the kind lists them. */
export function histograms({ total, tags, stats }: Histograms, kind: Kind): TemplateResult {
  const spreads = kind.stats.flatMap((term) =>
    stats.filter(({ name }) => name === term.name).map((spread) => ({ ...spread, meaning: term.meaning })),
  );
  const flat = spreads.filter(({ min, max }) => min === max);
  return html`<h3 class="eyebrow">Stats</h3>
    <div class="histograms">
      ${spreads
        .filter(({ min, max }) => min < max)
        .map(
          (spread) =>
            html`<figure>${chart(spread)}<figcaption><b class="typed">${spread.name}</b><br><span class="aside">${spread.meaning}</span></figcaption></figure>`,
        )}
    </div>
    ${flat.length > 0 ? html`<p class="aside">The same in all: ${flat.map(({ name, min }) => `${name} ${min}`).join(", ")}.</p>` : nothing}
    <h3 class="eyebrow">Tags</h3>
    <ul class="tag-counts">
      ${kind.tags.map(({ name, meaning }) => {
        const tagged = tags.find((tag) => tag.name === name)?.count ?? 0;
        return html`<li title=${meaning}><span class="typed">${name}</span> <span>${tagged.toLocaleString()}</span>${share(tagged, total)}</li>`;
      })}
    </ul>`;
}

function chart({ name, bins }: Spread): TemplateResult {
  const most = Math.max(...bins.map((bin) => bin.count));
  const step = WIDTH / bins.length;
  const every = Math.ceil(bins.length / MOST_LABELS);
  const words = bins.map(
    (bin) => `${bin.to - bin.from === 1 ? bin.from : `${bin.from} to under ${bin.to}`}: ${count(bin.count, "puzzle")}`,
  );
  return html`<svg viewBox="0 0 ${WIDTH} ${TOP + HEIGHT + 15}" role="img" aria-label="${name}. ${words.join("; ")}.">
    ${bins.map((bin, index) => {
      const height = (HEIGHT * bin.count) / most;
      const [x, y] = [step * (index + 0.5), TOP + HEIGHT - height];
      const isCounted = bin.count > 0 && (every === 1 || index === bins.findIndex(({ count }) => count === most));
      return svg`<rect x=${step * index + 1} y=${y} width=${step - 2} height=${height}><title>${words[index]}</title></rect>
        ${isCounted ? svg`<text x=${x} y=${y - 3}>${bin.count}</text>` : nothing}
        ${index % every === 0 ? svg`<text class="value" x=${x} y=${TOP + HEIGHT + 13}>${bin.from}</text>` : nothing}`;
    })}
    <path d="M0 ${TOP + HEIGHT}h${WIDTH}"></path>
  </svg>`;
}
