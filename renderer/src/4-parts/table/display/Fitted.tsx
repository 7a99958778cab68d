import { type ReactNode, useLayoutEffect, useRef } from 'react';
import classes from './display.module.css';

const LEAST = 7;
const STEP = 0.93;

/** A box that its parent sizes, whose words are set as large as fit in it, up to `most` pixels. */
export function Fitted({
  most,
  className = '',
  children,
}: {
  most: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef('');
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = (): void => {
      const state = [
        most,
        element.clientWidth,
        element.clientHeight,
        document.fonts.status,
        element.textContent,
      ].join();
      if (state !== fitted.current) fit(element, most);
      fitted.current = state;
    };
    const watcher = new ResizeObserver(refit);
    watcher.observe(element);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  });
  return (
    <div ref={box} className={`${classes.fitted} ${className}`}>
      <div>{children}</div>
    </div>
  );
}

function fit(box: HTMLElement, most: number): void {
  const words = box.firstElementChild as HTMLElement;
  for (let size = most; size >= LEAST; size *= STEP) {
    box.style.fontSize = `${size}px`;
    if (words.offsetHeight <= box.clientHeight) return;
  }
}
