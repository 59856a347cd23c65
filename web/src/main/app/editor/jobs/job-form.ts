import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { newKey, type Refusal } from "../../api/http";
import { patiently } from "../../api/patience";
import type { GameRequest } from "../../api/types";
import { Component } from "../../look/component";
import { onSubmit, typed } from "../../look/fields";
import { type JobFields, KINDS } from "../../shell/kinds";
import { recall, remember } from "../../storage";
import { address, editor } from "../editor";
import { filterIn, isFilterSlip } from "../filter-field";
import { fetchedThemes, themesOf } from "../themes";
import type { Job, Kind } from "../types";

/** The form as it was last sent, since the next job is usually a small change to it. The seed is left to be new. */
const BLANK = { options: {} as GameRequest, theme: "", others: "", filter: "", count: "1000", max: "20" };

@customElement("job-form")
export class JobForm extends Component {
  @property({ attribute: false }) kind!: Kind;
  @state() private options: GameRequest = {};
  @state() private fields?: JobFields;
  @state() private slip?: Refusal;
  private readonly themes = fetchedThemes(this);
  private last = BLANK;

  override connectedCallback(): void {
    super.connectedCallback();
    this.last = { ...BLANK, ...recall<typeof BLANK>(`desk.job.${this.kind.kind}`) };
    this.options = this.last.options;
    KINDS[this.kind.kind]?.jobFields?.().then(
      ({ jobFields }) => {
        this.fields = jobFields;
      },
      () => {
        this.failure = "Part of the form didn't arrive. Reload the page.";
      },
    );
  }

  private async start(form: HTMLFormElement): Promise<void> {
    const [theme, others, seed, count, max] = ["theme", "others", "seed", "count", "max"].map((name) =>
      typed(form, name),
    );
    const filter = filterIn(form);
    const more = objectIn(others || "{}");
    this.slip = undefined;
    if (!more) {
      this.failure = 'The other options must be a JSON object, such as {"name": 3}.';
      return;
    }
    const order = {
      kind: this.kind.kind,
      options: { ...this.options, ...(theme && { theme }), ...more },
      filter,
      count: Number(count),
      max: Number(max),
      ...(seed && { seed }),
    };
    try {
      const key = newKey();
      const job = await patiently(() => editor.post<Job>("jobs", order, key), 3);
      remember(`desk.job.${order.kind}`, { options: this.options, theme, others, filter, count, max });
      location.hash = address(`jobs/${job.id}`);
    } catch (failure) {
      if (!isFilterSlip(failure)) {
        throw failure;
      }
      this.slip = failure;
    }
  }

  protected override render(): TemplateResult {
    const { others, filter, count, max } = this.last;
    const change = (options: GameRequest) => {
      this.options = options;
    };
    return html`<form @submit=${onSubmit((form) => this.attempt(() => this.start(form)))}>
      ${this.fields?.(this.options, change)}
      <div class="pairs">
        ${this.themeField()}
        <label class="field"><span>Other options, as JSON</span><input type="text" class="typed" name="others" placeholder="{}" spellcheck="false" .value=${others}></label>
      </div>
      <filter-field .kind=${this.kind} .value=${filter} .slip=${this.slip}></filter-field>
      <div class="fields">
        <label class="field"><span>Matches wanted</span><input type="number" name="max" required min="1" .value=${max}></label>
        <label class="field"><span>Candidates at most</span><input type="number" name="count" required min="1" .value=${count}></label>
        <label class="field"><span>Seed</span><input type="text" name="seed" placeholder="a new one" autocomplete="off"></label>
      </div>
      <div><button class="primary" aria-disabled=${this.busy}>Start the job</button>${this.failureLine()}</div>
    </form>`;
  }

  private themeField(): TemplateResult | typeof nothing {
    const themes = themesOf(this.kind.kind, this.themes.value);
    const chosen = themes.find(({ name }) => name === this.last.theme) ?? themes.find((theme) => theme.default);
    return themes.length === 0
      ? nothing
      : html`<label class="field">
          <span>Theme</span>
          <select name="theme" aria-label="Theme">
            ${themes.map((theme) => html`<option value=${theme.name} ?selected=${theme === chosen}>${theme.title}</option>`)}
          </select>
        </label>`;
  }
}

function objectIn(json: string): object | undefined {
  try {
    const value = JSON.parse(json);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
