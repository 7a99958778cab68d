import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  itemKey: (item: Item) => string | number;
  /** A guess in pixels. Each item is measured once it is drawn. */
  itemHeight: number;
  /** Without it the list fills a `fill` panel. */
  maxHeight?: number;
  children: (item: Item) => ReactNode;
}

/** A scrolling list of items of any height, which draws only those in view. */
export function LongList<Item>({ label, items, itemKey, itemHeight, maxHeight, children }: Props<Item>): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const view = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => itemHeight,
    overscan: 4,
  });
  const drawn = view.getVirtualItems();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
    <section ref={scroller} aria-label={label} tabIndex={0} style={{ maxHeight, ...SCROLLING }}>
      <div style={{ height: view.getTotalSize(), paddingTop: drawn[0]?.start }}>
        {drawn.map(({ index }) => (
          <div key={itemKey(items[index] as Item)} data-index={index} ref={view.measureElement}>
            {children(items[index] as Item)}
          </div>
        ))}
      </div>
    </section>
  );
}

// The virtualizer keeps the place itself as items are measured.
const SCROLLING = { minHeight: 0, overflow: 'hidden auto', overflowAnchor: 'none', outlineOffset: -2 } as const;
