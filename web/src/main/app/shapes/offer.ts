import { html } from "lit";
import { picture } from "./row/picture";
import type { Row } from "./row/pieces";
import "../shell/graded-form";
import "./offer.css";

const SAMPLE: Row = [
  { color: "red", type: "heart" },
  { color: "blue", type: "triangle" },
  { color: "green", type: "plus" },
  { color: "yellow", type: "star" },
];

export const shapesOffer = html`<section class="sheet shapes-offer" aria-labelledby="new-shapes">
  <h2 id="new-shapes">Find a hidden rule</h2>
  <p>Some rows of shapes fit a secret rule, and some don't. Work out what it is.</p>
  ${picture(SAMPLE)}
  <graded-form kind="shapes" legend="Grade of the rule"></graded-form>
</section>`;
