/** Longer than the gap in a double click, and shorter than it takes to read what the first click did. */
const SETTLING_MS = 400;
/** A hand drifts a little between the two clicks. */
const SHIELD_PX = 12;

let lastAction = Number.NEGATIVE_INFINITY;
let enteredLast = false;

/** For a key that acts without pressing a button, which would have been noticed. */
export function countAsPress({ timeStamp }: { timeStamp: number }): void {
  lastAction = timeStamp;
}

/** An Enter that has opened a dialog was a press, whatever it fell on, and the next one is too soon to be an answer. */
export function noteDialogOpened(): void {
  if (enteredLast) countAsPress({ timeStamp: performance.now() });
}

/**
 * Makes a double click, or Enter pressed twice, one action everywhere. The second press would fall on whatever the
 * first had put in its way: the next row, a new dialog's button, or the same button with a new meaning.
 */
export function ignoreSecondPresses(): void {
  addEventListener(
    'click',
    (event) => {
      if (!event.isTrusted || !isControl(event.target)) return;
      // The system's own double click may be slower than ours.
      if (event.detail === 2) return swallow(event);
      if (event.detail === 0) return countAsPress(event);
      enteredLast = false;
      shield(event);
    },
    { capture: true },
  );

  addEventListener(
    'keydown',
    (event) => {
      const presses = event.key === 'Enter' || (event.key === ' ' && !isText(event.target));
      enteredLast = event.key === 'Enter';
      if (!presses) lastAction = Number.NEGATIVE_INFINITY;
      else if (event.timeStamp - lastAction < SETTLING_MS || (event.repeat && !isText(event.target))) swallow(event);
    },
    { capture: true },
  );

  // Something new to enter makes the next Enter a first one.
  addEventListener('input', () => {
    lastAction = Number.NEGATIVE_INFINITY;
  });
}

/** Covers the spot for a moment, so that the second click neither acts, moves the focus nor closes a menu. */
function shield({ clientX, clientY, target }: MouseEvent): void {
  const cover = document.createElement('div');
  Object.assign(cover.style, {
    position: 'fixed',
    zIndex: 10_000,
    left: `${clientX - SHIELD_PX / 2}px`,
    top: `${clientY - SHIELD_PX / 2}px`,
    width: `${SHIELD_PX}px`,
    height: `${SHIELD_PX}px`,
    cursor: target instanceof Element ? getComputedStyle(target).cursor : 'auto',
  });
  cover.addEventListener('mousedown', swallow);
  document.body.append(cover);
  setTimeout(() => cover.remove(), SETTLING_MS);
}

/** Anywhere else, a double click selects a word. */
function isControl(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || isText(target)) return false;
  return (
    target.closest('a, button, input, label, [role="option"]') !== null || getComputedStyle(target).cursor === 'pointer'
  );
}

function isText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, input:not([type="checkbox"], [type="radio"])');
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
