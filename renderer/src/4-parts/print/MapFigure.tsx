import type { MapBlock } from '@warledger/shared/5-papers/reports/printout';
import type { ReactNode } from 'react';
import { picturesOf } from './map-pictures';
import classes from './sheet.module.css';

export function MapFigure({ block }: { block: MapBlock }): ReactNode {
  const pictures = picturesOf(block);
  if (!pictures) return null;
  const { map, legend } = pictures;
  return (
    <figure className={classes.map}>
      <figcaption>{block.caption}</figcaption>
      <img src={map.source} width={map.width} alt={block.caption} />
      {legend.length > 0 && (
        <ul aria-label="Legend">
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
