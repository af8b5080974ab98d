// Moving a piece by dragging it, with a mouse or a finger. It does what two clicks would.

const LEAST_PIXELS = 6; // a smaller movement is a click

/**
 * @param {HTMLElement} grid whose squares have the class `movable` while their piece may move
 * @param {(square: HTMLElement) => void} pickUp
 */
export function offerDragging(grid, pickUp) {
  grid.addEventListener("pointerdown", (down) => {
    const from = down.target instanceof Element ? down.target.closest(".movable") : null;
    const piece = from?.querySelector(".piece");
    if (down.button || !(from instanceof HTMLElement && piece instanceof HTMLElement)) return;
    const ended = new AbortController();

    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const [right, below] = [clientX - down.clientX, clientY - down.clientY];
      if (!piece.classList.contains("dragged")) {
        if (Math.hypot(right, below) < LEAST_PIXELS) return;
        piece.classList.add("dragged");
        pickUp(from);
      }
      piece.style.translate = `${right}px ${below}px`;
    };

    /** @param {PointerEvent} event */
    const drop = ({ type, clientX, clientY }) => {
      const to = piece.classList.contains("dragged") && document.elementFromPoint(clientX, clientY)?.closest("button");
      ended.abort();
      piece.classList.remove("dragged");
      piece.style.translate = "";
      if (type === "pointerup" && to && to !== from && grid.contains(to)) to.click();
    };

    addEventListener("pointermove", follow, ended);
    addEventListener("pointerup", drop, ended);
    addEventListener("pointercancel", drop, ended);
  });
}
