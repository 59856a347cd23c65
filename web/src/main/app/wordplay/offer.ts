import { html } from "lit";
import { tileRow } from "./board/tiles";
import "../shell/graded-form";

/** A board of words that people know. */
const OPTIONS = { bot: "COMMON_WORD_PLUS_TWOS_BOT" };

export const wordplayOffer = html`<section class="sheet" aria-labelledby="new-wordplay">
  <h2 id="new-wordplay">Find the best play</h2>
  <p>A crossword tile game is under way, and it is your turn. One play beats the rest.</p>
  ${tileRow("QUARTZ?", "A rack")}
  <graded-form kind="wordplay" legend="Grade of the position" .options=${OPTIONS}></graded-form>
</section>`;
