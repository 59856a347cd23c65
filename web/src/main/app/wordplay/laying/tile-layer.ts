import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Component } from "../../look/component";
import { icon } from "../../look/icons";
import { count } from "../../look/words";
import { board } from "../board/board";
import { type Laid, nameOf, type Rows, step, tileAt } from "../board/squares";
import { BLANK, face, tileInWords } from "../board/tiles";
import { placeInWords, reading } from "../board/words";
import { letterOf } from "./blank-dialog";
import { Draft } from "./draft";
import { drag } from "./drag";
import "./exchange-dialog";
import "./tile-layer.css";

const ARROWS: Record<string, [across: boolean, steps: number]> = {
  ArrowLeft: [true, -1],
  ArrowRight: [true, 1],
  ArrowUp: [false, -1],
  ArrowDown: [false, 1],
};

/** The board and the rack, where a play is put together. It fires `play` with the tiles laid, `exchange`, `pass` and `edit`. */
@customElement("tile-layer")
export class TileLayer extends Component {
  @property({ attribute: false }) rows: Rows = [];
  @property() rack = "";
  @property({ attribute: false }) lit?: ReadonlySet<number>;
  @property({ type: Boolean }) canExchange = false;
  @property({ type: Boolean }) isSending = false;
  /** What came of the last play sent, shown until the player does something else. */
  @property() outcome = "";
  @state() private unnamedBlank?: { slot: number; square: number };
  @state() private isExchanging = false;
  @state() private remark = "";
  private draft!: Draft;

  protected override willUpdate(): void {
    this.draft ??= new Draft(this.rows, this.rack);
  }

  /** Starts afresh from these tiles, or from none. */
  show(laid: Laid = new Map()): void {
    this.draft.recall();
    for (const [square, tile] of laid) {
      const slot = this.draft.slotFor(tile.toUpperCase(), tile !== tile.toUpperCase());
      if (slot !== undefined) {
        this.draft.lay(slot, square, tile);
      }
    }
    this.remark = "";
    this.requestUpdate();
  }

  private edit(change: () => void): void {
    this.remark = "";
    change();
    this.emit("edit");
    this.requestUpdate();
  }

  /** A blank that is only being moved keeps its letter. */
  private lay(slot: number, square: number | undefined, letter?: string): void {
    const known = letter ?? this.draft.laid.get(this.draft.squareOf(slot) ?? -1);
    if (square === undefined) {
      this.remark = "There is no more room in that direction.";
    } else if (tileAt(this.rows, square)) {
      this.remark = `${nameOf(square)} has a tile already.`;
    } else if (this.rack[slot] === BLANK && !known) {
      this.unnamedBlank = { slot, square };
    } else {
      this.draft.lay(slot, square, known);
    }
  }

  private chooseSlot(slot: number): void {
    const { draft } = this;
    if (draft.squareOf(slot) !== undefined) {
      draft.takeBack(slot);
    } else if (draft.cursor.isAiming) {
      this.lay(slot, draft.opening);
    } else {
      draft.picked = draft.picked === slot ? undefined : slot;
    }
  }

  private chooseSquare(square: number): void {
    const { draft } = this;
    if (draft.picked !== undefined) {
      this.lay(draft.picked, square);
    } else if (draft.laid.has(square)) {
      draft.takeBackFrom(square);
    } else if (draft.cursor.isAiming && draft.cursor.square === square) {
      this.turn();
    } else {
      draft.aim(square);
    }
  }

  private turn(): void {
    this.draft.turn();
    this.draft.aim(this.draft.cursor.square);
    this.remark = `Tiles now go ${this.draft.cursor.across ? "across" : "down"}.`;
  }

  private type(letter: string, prefersBlank: boolean): void {
    const slot = this.draft.slotFor(letter, prefersBlank);
    this.draft.aim(this.draft.cursor.square);
    if (slot === undefined) {
      this.remark = `There is no ${letter} on your rack. Type only the tiles that you lay.`;
    } else {
      this.lay(slot, this.draft.opening, letter);
    }
  }

  private clicked({ target }: Event): void {
    const square = numberIn((target as Element).closest("td"), "square");
    if (square !== undefined) {
      this.edit(() => this.chooseSquare(square));
    }
  }

  private pressed(event: PointerEvent): void {
    const source = (event.target as Element).closest<HTMLElement>(".fresh, [data-slot]:has(.letter-tile)");
    const slot = numberIn(source, "slot") ?? this.draft.slotOn(numberIn(source, "square") ?? -1);
    if (source && slot !== undefined && event.button === 0) {
      drag(event, source, (target) => this.edit(() => this.dropped(slot, target)));
    }
  }

  private dropped(slot: number, target?: HTMLElement): void {
    const square = numberIn(target, "square");
    if (square === undefined) {
      this.draft.arrange(slot, numberIn(target, "slot") ?? slot);
    } else {
      this.draft.cursor.isAiming = false;
      this.lay(slot, square);
    }
  }

  private actionOf(event: KeyboardEvent, isOnBoard: boolean): (() => void) | undefined {
    const { draft } = this;
    const { square } = draft.cursor;
    const letter = letterOf(event);
    const arrow = ARROWS[event.key];
    if (letter) {
      return () => this.type(letter, event.shiftKey);
    }
    if (arrow && isOnBoard) {
      const next = step(square, ...arrow) ?? square;
      return () => (draft.picked === undefined ? draft.aim(next) : Object.assign(draft.cursor, { square: next }));
    }
    const layPicked = draft.picked !== undefined && (() => this.chooseSquare(square));
    const actions: Record<string, () => void> = {
      Backspace: () => draft.takeBackLast(),
      Escape: () => draft.recall(),
      ...(isOnBoard && {
        Delete: () => draft.takeBackFrom(square),
        " ": layPicked || (() => this.turn()),
        Enter: layPicked || (() => this.play()),
      }),
    };
    return actions[event.key];
  }

  private async keyed(event: KeyboardEvent): Promise<void> {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const action = this.actionOf(event, (event.target as Element).matches("td"));
    if (action && !isShortcut) {
      event.preventDefault();
      this.edit(action);
      await this.updateComplete;
      this.querySelector<HTMLElement>("td[tabindex='0']")?.focus();
    }
  }

  private play(): void {
    const { laid } = this.draft;
    if (laid.size === 0) {
      this.remark = "Lay some tiles first.";
    } else {
      this.emit("play", laid);
    }
  }

  protected override render(): TemplateResult {
    const { draft, lit } = this;
    const { laid, cursor } = draft;
    const exchange = () => {
      this.isExchanging = true;
    };
    return html`<div class="laying" @keydown=${this.keyed} @pointerdown=${this.pressed}>
        <div @click=${this.clicked}>${board(this.rows, { laid, lit, cursor })}</div>
        <div class="rack" role="group" aria-label="Your rack">${repeat(draft.order, String, (slot) => this.rackTile(slot))}</div>
        <div class="turn">
          <button @click=${() => this.edit(() => draft.recall())}>${icon("undo")}<span>Recall</span></button>
          <button @click=${() => this.edit(() => draft.shuffle())}>${icon("shuffle")}<span>Shuffle</span></button>
          ${this.canExchange ? html`<button @click=${exchange}>Exchange</button>` : html`<button @click=${() => this.emit("pass")}>Pass</button>`}
          <button class="primary" aria-disabled=${this.isSending} @click=${() => this.edit(() => this.play())}>Play</button>
        </div>
        <p class="reading-out" role="status">${this.remark || (this.outcome ? html`<mark>${this.outcome}</mark>` : this.progress(laid))}</p>
      </div>
      ${this.dialog()}`;
  }

  private rackTile(slot: number): TemplateResult {
    const tile = this.rack.charAt(slot);
    const square = this.draft.squareOf(slot);
    const label = square === undefined ? tileInWords(tile) : `Take back ${tileInWords(tile)}, from ${nameOf(square)}`;
    return html`<button data-slot=${slot} aria-label=${label} aria-pressed=${this.draft.picked === slot}
      @click=${() => this.edit(() => this.chooseSlot(slot))}>${square === undefined ? face(tile) : nothing}</button>`;
  }

  private progress(laid: Laid): TemplateResult | string {
    const read = reading(this.rows, laid);
    const [main, ...others] = read?.words ?? [];
    if (read && main) {
      const also = others.length > 0 ? `, with ${others.map(({ letters }) => letters).join(", ")}` : "";
      return html`<b>${main.letters}</b> ${placeInWords(main)}${also}: <b>${count(read.score, "point")}</b>`;
    }
    if (this.draft.picked !== undefined) {
      return "Now choose its square.";
    }
    if (laid.size > 1) {
      return "A play's tiles lie in one line, with no gap.";
    }
    return this.draft.cursor.isAiming
      ? "Choose or type tiles. Choose the square again to turn."
      : "Drag a tile to the board, or choose a square to start.";
  }

  private dialog(): TemplateResult | typeof nothing {
    const dismiss = () => {
      this.unnamedBlank = undefined;
      this.isExchanging = false;
    };
    if (this.unnamedBlank) {
      const { slot, square } = this.unnamedBlank;
      const name = ({ detail }: CustomEvent<string>) => this.edit(() => this.lay(slot, square, detail));
      return html`<blank-dialog @letter=${name} @dismiss=${dismiss}></blank-dialog>`;
    }
    const rack = this.draft.order.map((slot) => this.rack[slot]).join("");
    return this.isExchanging ? html`<exchange-dialog .rack=${rack} @dismiss=${dismiss}></exchange-dialog>` : nothing;
  }
}

function numberIn(element: HTMLElement | null | undefined, name: "square" | "slot"): number | undefined {
  const text = element?.dataset[name];
  return text === undefined ? undefined : Number(text);
}
