import { SessionView } from "../../game/session-view";
import type { Act, Seen, ShapesGame } from "../types";

/** The controls for one of the game's acts. */
export abstract class ActView extends SessionView<ShapesGame> {
  protected abstract readonly act: Act;

  /** What the last such act showed. It comes from the game, so it outlasts a reload. */
  protected get outcome(): Seen | undefined {
    return this.game.seen.findLast(({ act }) => act === this.act);
  }

  protected async send(body: object): Promise<void> {
    await this.session.act(`acts/${this.act}`, body);
    await this.updateComplete;
    this.emit("acted");
    const outcome = this.querySelector<HTMLElement>(".outcome");
    outcome?.scrollIntoView({ block: "nearest" });
    // The controls go when the last such act is spent.
    if (document.activeElement === document.body) {
      outcome?.focus();
    }
  }
}
