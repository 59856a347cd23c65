/** A press that moves less than this is a click or a tap. */
const SLOP_PX = 8;
const TARGETS = "[data-square], [data-slot]";

/**
 * Carries a copy of a tile with the pointer, and gives `drop` the square or rack slot where it is let go, if any.
 * It follows pointer events because the browser's own dragging needs a long press on a phone.
 */
export function drag(press: PointerEvent, source: HTMLElement, drop: (target?: HTMLElement) => void): void {
  const over = new AbortController();
  let ghost: HTMLElement | undefined;
  let target: HTMLElement | undefined;

  const aimAt = (next?: HTMLElement) => {
    target?.removeAttribute("data-target");
    target = next;
    target?.setAttribute("data-target", "");
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!ghost && Math.hypot(x - press.clientX, y - press.clientY) < SLOP_PX) {
      return;
    }
    ghost ??= lift(source, press.pointerType);
    ghost.style.left = `${x}px`;
    ghost.style.top = `${y}px`;
    aimAt(document.elementFromPoint(x, y)?.closest<HTMLElement>(TARGETS) ?? undefined);
  };
  const end = ({ type }: PointerEvent) => {
    const reached = target;
    over.abort();
    aimAt(undefined);
    ghost?.remove();
    source.removeAttribute("data-lifted");
    if (ghost && type === "pointerup" && reached !== source) {
      drop(reached);
    }
  };
  const follow = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), {
      signal: over.signal,
    });
  // Chromium takes a quick drag for a fling, even where nothing may scroll, and spends the next tap on stopping it.
  source.addEventListener("touchmove", (event) => ghost && event.preventDefault(), { signal: over.signal });
  follow("pointermove", move);
  follow("pointerup", end);
  follow("pointercancel", end);
}

function lift(source: HTMLElement, pointerType: string): HTMLElement {
  const ghost = document.createElement("div");
  ghost.className = `carried ${pointerType}`;
  ghost.append(source.querySelector(".letter-tile")?.cloneNode(true) ?? "");
  document.body.append(ghost);
  source.setAttribute("data-lifted", "");
  return ghost;
}
