import { groupedBy } from '@warledger/shared/1-core/values/groups';
import type { SightingView } from '@warledger/shared/5-papers/map/sighting-views';
import type { ReactNode } from 'react';
import { PolityMark } from '../../../2-kit/PolityMark';
import classes from './display.module.css';
import { Fitted } from './Fitted';
import { PageNumber, usePaging } from './paging';
import own from './sightings.module.css';

/** The scouts' reports, the latest first, down one side of the display or `wide` across it. */
export function Sightings({ sightings, wide }: { sightings: SightingView[]; wide?: boolean }): ReactNode {
  const alike = groupedBy(sightings, (sighting) => JSON.stringify(sighting));
  const reports = [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map((each) => ({ ...each, forces: same.length })),
  );
  const { shown, pageNumber } = usePaging(reports, wide ? 8 : 7);
  return (
    <section className={`${classes.panel} ${own.sightings}`} data-wide={wide || undefined}>
      <header>
        <h2>Sightings</h2>
        <PageNumber>{pageNumber}</PageNumber>
      </header>
      {sightings.length === 0 ? (
        <p className={classes.nothing}>The scouts have nothing to report.</p>
      ) : (
        <ul>
          {shown.map(({ colour, polity, hex, text, forces }, place) => (
            <li key={place}>
              <PolityMark polity={colour && { colour }} size={wide ? 44 : 26} />
              <Fitted most={wide ? 48 : 26}>
                <p>
                  {text}
                  {forces > 1 && ` (${forces} such forces)`}
                </p>
                <small>{[polity, hex && !text.includes(hex) && `hex ${hex}`].filter(Boolean).join(' · ')}</small>
              </Fitted>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
