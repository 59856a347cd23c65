import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Refusal } from "../api/http";
import { Component } from "../look/component";
import { onSubmit, typed } from "../look/fields";
import { editor } from "./editor";

@customElement("sign-in")
export class SignIn extends Component {
  override connectedCallback(): void {
    super.connectedCallback();
    this.failure = editor.expired ? "The server no longer takes your token. Sign in again." : "";
  }

  private async signIn(token: string): Promise<void> {
    // Anything else could not be sent in a header.
    if (!/^[\w.-]{1,4000}$/.test(token)) {
      this.failure = "That isn't a token: one is a single line of letters, digits and dots.";
      return;
    }
    try {
      await editor.signIn(token);
    } catch (failure) {
      if (!(failure instanceof Refusal)) {
        throw failure;
      }
      this.failure =
        failure.code === "forbidden"
          ? "That token isn't an editor's."
          : "That token is cut short, has expired or is from another server.";
    }
  }

  protected override render(): TemplateResult {
    return html`<form class="sheet" @submit=${onSubmit((form) => this.attempt(() => this.signIn(typed(form, "token"))))}>
      <h1>Sign in to the desk</h1>
      <p>Paste what is in <code>editor.token</code>, in the server's data folder. It is forgotten when this tab closes.</p>
      <label class="field"><span>Editor's token</span><input type="password" name="token" required autocomplete="off"></label>
      <div><button class="primary" aria-disabled=${this.busy}>Sign in</button>${this.failureLine()}</div>
    </form>`;
  }
}
