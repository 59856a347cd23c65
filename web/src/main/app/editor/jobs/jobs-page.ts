import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type Page, Pages } from "../../api/pages";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { count, moment } from "../../look/words";
import { address, editor } from "../editor";
import type { Job, Kind } from "../types";
import { progress, stamp } from "./progress";
import "./job-form";

@customElement("jobs-page")
export class JobsPage extends Component {
  @property({ attribute: false }) kind!: Kind;
  private readonly jobs = new Pages<Page<Job>>(
    this,
    editor,
    () => ["jobs", { limit: 8 }],
    ({ items }) => items.some((job) => job.state === "running"),
  );

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <h1>Mine puzzles</h1>
      <div class="columns">
        <section class="sheet" aria-labelledby="new-job">
          <h2 id="new-job">A new job</h2>
          <job-form .kind=${this.kind}></job-form>
        </section>
        <section class="sheet" aria-labelledby="all-jobs">
          <h2 id="all-jobs">Jobs so far</h2>
          ${arrived(this.jobs.page, ({ items }) =>
            items.length === 0
              ? html`<p class="aside">None yet. A job draws candidates, and puts those that pass its filter in the library.</p>`
              : html`<ul class="lines">${items.map(line)}</ul>`,
          )}
          ${this.jobs.buttons()}
        </section>
      </div>
    </div>`;
  }
}

function line(job: Job): TemplateResult {
  return html`<li>
    <div>
      <a class="typed" href=${address(`jobs/${job.id}`)}>${job.filter.trim() || "No filter"}</a>
      <p class="aside">${job.kind} · ${count(job.matched, "match", "matches")} in ${job.examined.toLocaleString()} · ${moment(job.createdAt)}</p>
      ${job.state === "running" ? progress(job) : nothing}
    </div>
    ${stamp(job)}
  </li>`;
}
