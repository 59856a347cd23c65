import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { patiently } from "../../api/patience";
import { arrived } from "../../look/arrived";
import { Component } from "../../look/component";
import { onSubmit, picker, typed } from "../../look/fields";
import { editor } from "../editor";
import { fetchedThemes, themesOf } from "../themes";
import type { Puzzle, Retelling } from "../types";

const WAIT = "?wait=20";

/** Has a puzzle told afresh, and fires `revised`. */
@customElement("retell-form")
export class RetellForm extends Component {
  @property({ attribute: false }) puzzle!: Puzzle;
  @state() private theme = "";
  @state() private outcome = "";
  private readonly themes = fetchedThemes(this);

  private async retell(theme: string): Promise<void> {
    const path = `library/puzzles/${this.puzzle.id}/retellings`;
    this.outcome = "";
    let retelling = await editor.post<Retelling>(path + WAIT, { theme });
    while (retelling.state === "pending" && this.isConnected) {
      retelling = await patiently(() => editor.get<Retelling>(`${path}/${retelling.id}${WAIT}`));
    }
    if (retelling.state === "failed") {
      this.failure = `It couldn't be retold: ${retelling.reason}`;
    } else {
      this.outcome = "Retold. Games that have begun keep their telling.";
      this.emit("revised");
    }
  }

  protected override render(): TemplateResult {
    const choose = (theme: string) => {
      this.theme = theme;
    };
    return arrived(this.themes, (offered) => {
      const themes = themesOf(this.puzzle.kind, offered);
      const theme = this.theme || (themes.find(({ name }) => name !== this.puzzle.theme) ?? themes[0])?.name || "";
      return html`<form @submit=${onSubmit((form) => this.attempt(() => this.retell(typed(form, "setting") || theme)))}>
        <p class="aside">The logic stays. All the names and prose are replaced, your rewrites too.</p>
        ${picker(
          "New theme",
          themes.map(({ name, title }) => [name, title]),
          theme,
          choose,
        )}
        ${offered.freeText ? html`<label class="field"><span>Or describe one</span><input type="text" name="setting" maxlength="200"></label>` : nothing}
        <div><button aria-disabled=${this.busy}>Retell</button>${this.failureLine()}</div>
        <p role="status">${this.busy ? "Retelling…" : this.outcome || nothing}</p>
      </form>`;
    });
  }
}
