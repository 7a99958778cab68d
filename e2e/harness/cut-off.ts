/** Runs in the page, and so can use nothing outside itself. Returns a line for each word or control that is cut off. */
export function findCutOff(): string[] {
  // Narrower than this, a name that ends in an ellipsis no longer says which one it is.
  const leastWidth = 48;
  const faults: string[] = [];
  const within = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document.body;
  for (const element of within.querySelectorAll<HTMLElement>(':not(svg *, option, [aria-hidden="true"] *)')) {
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
    if (!hasWords && !element.matches('button, input, select')) continue;
    const box = element.getBoundingClientRect();
    // What is meant for screen readers alone is a single pixel high.
    if (box.height <= 1 || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;

    for (let frame: HTMLElement | null = element; frame; frame = frame.parentElement) {
      const { overflowX, textOverflow, position } = getComputedStyle(frame);
      const edge = frame === document.documentElement ? innerWidth : frame.getBoundingClientRect().right;
      const overflows =
        frame === element ? hasWords && frame.scrollWidth > frame.clientWidth + 1 : edge < box.right - 1;
      if (overflows && (overflowX !== 'visible' || frame === document.documentElement)) {
        const shown = Math.round(Math.min(box.right, edge) - box.left);
        const elided = hasWords && textOverflow === 'ellipsis';
        const words = (element.getAttribute('aria-label') ?? element.textContent).slice(0, 60);
        if (!elided || shown < leastWidth) faults.push(`“${words}” is cut to ${shown} px`);
        break;
      }
      if (position === 'fixed') break;
    }
  }
  return [...new Set(faults)];
}
