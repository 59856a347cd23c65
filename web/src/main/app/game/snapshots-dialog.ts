import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Snapshot } from "../api/types";
import { Dialog } from "../look/dialog";
import { onSubmit } from "../look/fields";
import { moment } from "../look/words";
import type { Session } from "./session";

@customElement("snapshots-dialog")
export class SnapshotsDialog extends Dialog {
  @property({ attribute: false }) session!: Session;
  @state() private snapshots: Snapshot[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.list().catch(() => this.attempt(() => this.list()));
  }

  private async list(): Promise<void> {
    this.snapshots = await this.session.caller.get<Snapshot[]>(`${this.session.path}/snapshots`);
  }

  private async save(form: HTMLFormElement): Promise<void> {
    await this.session.act("snapshots", { name: new FormData(form).get("name") });
    form.reset();
    await this.list();
  }

  private async restore(snapshot: Snapshot): Promise<void> {
    await this.session.act(`snapshots/${snapshot.id}/restore`, {});
    this.close();
  }

  private async discard(snapshot: Snapshot): Promise<void> {
    await this.session.caller.remove(`${this.session.path}/snapshots/${snapshot.id}`);
    await this.list();
    this.querySelector("input")?.focus();
  }

  protected heading(): string {
    return "Snapshots";
  }

  protected body(): TemplateResult {
    return html`<p class="aside">Save the board before you try a hunch. Restoring replaces the board and what can be undone.</p>
      <form @submit=${onSubmit((form) => this.attempt(() => this.save(form)))}>
        <div class="fields">
          <label class="field"><span>Name</span><input type="text" name="name" required maxlength="100" autocomplete="off" autofocus></label>
          <button class="primary">Save the board</button>
        </div>
        <ul class="lines">
          ${this.snapshots.map(
            (snapshot) =>
              html`<li>
                <span>${snapshot.name}<br><span class="aside">${moment(snapshot.createdAt)}</span></span>
                <button type="button" aria-label="Restore ${snapshot.name}" @click=${() => this.attempt(() => this.restore(snapshot))}>Restore</button>
                <button type="button" class="quiet" aria-label="Delete ${snapshot.name}" @click=${() => this.attempt(() => this.discard(snapshot))}>Delete</button>
              </li>`,
          )}
        </ul>
      </form>`;
  }
}
