import './pages.css';
import { useResizeObserver } from '@mantine/hooks';
import type { Printout } from '@warledger/shared/5-papers/reports/printout';
import type { Paper } from '@warledger/shared/6-app/host/contract';
import type { ReactNode } from 'react';
import { usePreferences } from '../../3-session/mirror/preferences';
import { localPaper } from '../../3-session/mirror/region';
import { PrintoutView } from './PrintoutView';
import classes from './preview.module.css';

/** In pixels. A narrow window shows the page smaller, so that its lines still break as they will print. */
const WIDEST_PAPER = { portrait: 816, landscape: 1123 };

export function usePaper(): Paper {
  return usePreferences((preferences) => preferences.paper) ?? localPaper();
}

/** A printout lying on its paper. `children` stand in while there is none. */
export function PaperPreview({ printout, children }: { printout?: Printout; children?: ReactNode }): ReactNode {
  const paper = usePaper();
  const [ruler, room] = useResizeObserver<HTMLDivElement>();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard
    <section className={classes.backdrop} aria-label="Preview" tabIndex={0}>
      {/* It is as wide as the room between the preview's edges and its scroll bar. */}
      <div ref={ruler} />
      {printout ? (
        <div
          className={classes.paper}
          data-paper={paper}
          data-landscape={printout.page === 'landscape' || undefined}
          style={{ zoom: Math.min(1, room.width / WIDEST_PAPER[printout.page ?? 'portrait'] || 1) }}
        >
          <PrintoutView printout={printout} />
        </div>
      ) : (
        children
      )}
    </section>
  );
}
