import type { MapBlock } from '@warledger/shared/5-papers/reports/printout';
import type { CSSProperties, ReactNode } from 'react';
import { picturesOf } from './map-pictures';
import classes from './sheet.module.css';

/** Beside the map on a turned page. */
const MOST_LINES = 28;

/** So that a second column is about as long as the first. */
function linesToAColumn(lines: number): number {
  return lines > MOST_LINES ? Math.ceil(lines / 2) + 2 : 2 * MOST_LINES;
}

export function MapFigure({ block }: { block: MapBlock }): ReactNode {
  const pictures = picturesOf(block);
  if (!pictures) return null;
  const { map, legend } = pictures;
  return (
    <figure className={classes.map}>
      <figcaption>{block.caption}</figcaption>
      <img src={map.source} width={map.width} alt={block.caption} />
      {legend.length > 0 && (
        <ul aria-label="Legend" style={{ '--lines': linesToAColumn(legend.length) } as CSSProperties}>
          {legend.map(({ label, sign }, place) => (
            <li key={place}>
              <img src={sign.source} width={sign.width} height={sign.height} alt="" />
              <span>{label}</span>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
