import { recall, remember } from "../storage";
import { Caller } from "./caller";
import { type Reading, Refusal, send } from "./http";

const TOKEN = "token";

/** The player at this browser, who gets a token on first needing one, and a new one if that goes bad. */
class Guest extends Caller {
  private welcoming?: Promise<string>;

  async authorization(): Promise<Record<string, string>> {
    return { Authorization: `Bearer ${recall<string>(TOKEN) ?? (await this.welcome())}` };
  }

  async send<T>(path: string, request: RequestInit, read?: Reading<T>): Promise<T> {
    const sendAs = (who: Record<string, string>) =>
      send<T>(path, { ...request, headers: { ...request.headers, ...who } }, read);
    const who = await this.authorization();
    try {
      return await sendAs(who);
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.code === "bad-token")) {
        throw failure;
      }
      if (who.Authorization === `Bearer ${recall<string>(TOKEN)}`) {
        remember(TOKEN, undefined);
      }
      return sendAs(await this.authorization());
    }
  }

  private welcome(): Promise<string> {
    this.welcoming ??= send<{ token: string }>("guests", { method: "POST" })
      .then((welcomed) => {
        // Another tab may have been quicker, and may have a game already.
        const token = recall<string>(TOKEN) ?? welcomed.token;
        remember(TOKEN, token);
        return token;
      })
      .finally(() => {
        this.welcoming = undefined;
      });
    return this.welcoming;
  }
}

export const guest: Caller = new Guest();
