import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Fetched } from "../../api/fetched";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { figures } from "../../look/figures";
import { count, moment } from "../../look/words";
import { editor } from "../editor";
import type { Job, Kind } from "../types";
import { progress, stamp } from "./progress";
import "../library/search-results";

/** One job as it runs, with what it has found. */
@customElement("job-page")
export class JobPage extends Component {
  @property() jobId = "";
  @property({ attribute: false }) kinds: Kind[] = [];
  private readonly job = new Fetched<Job>(
    this,
    editor,
    () => `jobs/${this.jobId}`,
    (job) => job.state === "running",
  );

  private async cancel(): Promise<void> {
    await editor.post(`jobs/${this.jobId}/cancellation`, {});
    await this.job.refresh();
    this.querySelector("h1")?.focus();
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <h1 tabindex="-1">A mining job</h1>
      ${arrived(this.job, (job) => html`${this.standing(job)}${this.found(job)}`)}
    </div>`;
  }

  private standing(job: Job): TemplateResult {
    const of = (part: number, whole: number) => `${part.toLocaleString()} of ${whole.toLocaleString()}`;
    const { failedMost: most } = job;
    const options = Object.entries(job.options).flatMap(([name, value]) => inWords(name, value));
    return html`<section class="sheet stack" aria-label="The job">
      <div class="row apart">
        ${figures({ Matches: of(job.matched, job.max), Examined: of(job.examined, job.count) })}
        <div class="row switches">
          <span role="status">${stamp(job)}</span>
          ${job.state === "running" ? html`<button @click=${() => this.attempt(() => this.cancel())}>Cancel the job</button>` : nothing}
        </div>
      </div>
      ${job.state === "running" ? progress(job) : nothing} ${this.failureLine()}
      ${job.reason ? html`<p class="failure">${job.reason}</p>` : nothing}
      <div>
        <p>${job.filter.trim() ? html`Filter: <code>${job.filter}</code>` : "No filter."}</p>
        ${most ? html`<p>Failed most often: <code>${most.condition}</code>, for ${of(most.failed, most.of)}.</p>` : nothing}
        ${job.rejected > 0 ? html`<p>The solver turned down ${count(job.rejected, "match", "matches")}.</p>` : nothing}
        <p class="aside">${job.kind} · ${moment(job.createdAt)} · seed <code>${job.seed}</code> · ${options.join(", ")}</p>
      </div>
    </section>`;
  }

  private found(job: Job): TemplateResult | typeof nothing {
    const kind = this.kinds.find(({ kind }) => kind === job.kind);
    return kind && job.matched > 0
      ? html`<search-results .kind=${kind} .job=${job.id} .found=${job.matched}></search-results>`
      : nothing;
  }
}

/** An option that is off or empty goes unsaid. */
function inWords(name: string, value: unknown): string[] {
  const text = typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : String(value);
  return value === false || text === "" ? [] : [value === true ? name : `${name} ${text}`];
}
