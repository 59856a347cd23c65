import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Component } from "../../look/component";
import { onSubmit, typed } from "../../look/fields";
import { capital, count } from "../../look/words";
import type { ImportReport } from "../types";
import { importFile, MOST_IMPORT_MIB } from "./files";

/** Sends a file of records to the library, and fires `imported`. */
@customElement("import-form")
export class ImportForm extends Component {
  @state() private report?: ImportReport;

  private async send(form: HTMLFormElement): Promise<void> {
    const file = new FormData(form).get("file") as File;
    this.report = undefined;
    if (file.size > MOST_IMPORT_MIB * 2 ** 20) {
      this.failure = `The file is over ${MOST_IMPORT_MIB} MiB. Split it, and import each part.`;
      return;
    }
    this.report = await importFile(file, typed(form, "collection"));
    this.emit("imported");
  }

  protected override render(): TemplateResult {
    return html`<form class="sheet" aria-labelledby="import" @submit=${onSubmit((form) => this.attempt(() => this.send(form)))}>
      <h2 id="import">Import</h2>
      <p class="aside">One record on each line, as <code>generate --out</code>, <code>tell</code> and Export write them. Each is checked afresh.</p>
      <label class="field"><span>File</span><input type="file" name="file" required></label>
      <label class="field"><span>Into the collection</span><input type="text" name="collection" maxlength="80" placeholder="none" autocomplete="off"></label>
      <div><button class="primary" aria-disabled=${this.busy}>Import</button>${this.failureLine()}</div>
      <div role="status">${this.busy ? "Checking the records…" : this.report ? account(this.report) : nothing}</div>
    </form>`;
  }
}

function account({ added, duplicates, refused, faults }: ImportReport): TemplateResult {
  return html`<p>${count(added, "puzzle")} added, ${duplicates} in the library already, ${count(refused, "line")} refused.</p>
    <ul class="lines">${faults.map(({ message }) => html`<li><span>${capital(message)}</span></li>`)}</ul>
    ${refused > faults.length ? html`<p class="aside">Only the first ${faults.length} are listed.</p>` : nothing}`;
}
