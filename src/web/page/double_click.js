// The first half of a double click often changes the page. The second must not act on what that uncovered.

const [quickMilliseconds, nearPixels] = [400, 20];

let touching = false;

/** Whether the latest press was a finger's. */
export const byTouch = () => touching;

/** What a click lands on. Elements that stand for the same thing say so with `data-same`. @param {Event} event */
function aimOf({ target }) {
  const element = target instanceof Element ? (target.closest("button, a, .cell") ?? target) : null;
  return element?.getAttribute("data-same") ?? element;
}

export function guardDoubleClicks() {
  /** The last click that counted. @type {{event: MouseEvent, aim: unknown} | null} */
  let first = null;

  /** @param {MouseEvent} event */
  const repeats = ({ detail, timeStamp, x, y }) => {
    if (!first || detail === 0) return false; // a key has no detail
    const quick = timeStamp - first.event.timeStamp < quickMilliseconds;
    // Not every phone counts its taps.
    if (touching) return quick && Math.hypot(x - first.event.x, y - first.event.y) < nearPixels;
    return detail === 2 || (detail > 2 && quick);
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!repeats(event) || aimOf(event) === first?.aim) {
      first = { event, aim: aimOf(event) };
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType === "touch"), true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
}
