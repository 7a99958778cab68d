import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { type ArmyView, NEWS_ON_A_PAGE, type TableView } from '@warledger/shared/5-papers/reports/table-view';
import type { ReactNode } from 'react';
import { type Aim, sheetFor, type TablePicture } from '../picture';
import { Army } from './Army';
import classes from './display.module.css';
import { Fitted } from './Fitted';
import { PlayersMap } from './PlayersMap';
import { PageNumber, TurningFrom, usePaging } from './paging';
import { Sightings } from './Sightings';

interface Props {
  picture: TablePicture;
  aim: Aim;
  /** Of the players' window. */
  size: Point;
  /** The pixels of this window in one of the sheet's. */
  scale: number;
}

const ARMIES_ACROSS = 3;
const ARMIES_AT_ONCE = 6;
/** From this many units on a side, the news gives up some of its room to them. */
const CROWDED = 17;

/** What the players see. Nobody is there to scroll it, so type shrinks to fit, and a long list turns its own pages. */
export function Display({ picture, aim, size, scale }: Props): ReactNode {
  const { view, page, asOf } = picture;
  const { x, y } = sheetFor(size);
  return (
    <div className={classes.window} style={{ width: x * scale, height: y * scale }}>
      <div className={classes.sheet} style={{ width: x, height: y, scale }}>
        {!view || page === 'blank' ? (
          <Fitted most={96} className={classes.curtain}>
            <h1>{view?.campaign ?? 'Warledger'}</h1>
            <p>{view?.subtitle ?? 'Waiting for the GM to open a campaign'}</p>
          </Fitted>
        ) : (
          <TurningFrom value={asOf}>
            <header>
              <Fitted most={46}>
                <h1>{view.title}</h1>
              </Fitted>
              <Fitted most={30}>
                <p>{view.subtitle}</p>
              </Fitted>
            </header>
            {page === 'battle' && <Battle view={view} />}
            {page === 'armies' && <Armies view={view} />}
            {page === 'map' && (
              <div className={classes.beside}>
                {view.map && <PlayersMap view={view.map} aim={aim} size={size} scale={scale} />}
                <Sightings sightings={view.sightings} wide={!view.map} />
              </div>
            )}
          </TurningFrom>
        )}
      </div>
    </div>
  );
}

function Battle({ view: { armies, news } }: { view: TableView }): ReactNode {
  const isCrowded = armies.some(({ units }) => units.length >= CROWDED);
  const { shown, pageNumber } = usePaging(news, isCrowded ? 6 : NEWS_ON_A_PAGE);
  return (
    <>
      <ArmyGrid armies={armies} />
      {news.length > 0 && (
        <div className={classes.news} data-crowded={isCrowded || undefined}>
          <Fitted most={32}>
            <ul aria-label="The latest phase" data-long={shown.length > 3 || undefined}>
              {shown.map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ul>
          </Fitted>
          <PageNumber>{pageNumber}</PageNumber>
        </div>
      )}
    </>
  );
}

function Armies({ view: { armies, map, sightings } }: { view: TableView }): ReactNode {
  const { shown, pageNumber } = usePaging(armies, ARMIES_AT_ONCE);
  return (
    <>
      <div className={classes.beside}>
        {armies.length > 0 ? <ArmyGrid armies={shown} /> : <p className={classes.nothing}>No army has been sighted.</p>}
        {!map && sightings.length > 0 && <Sightings sightings={sightings} />}
      </div>
      <PageNumber>{pageNumber}</PageNumber>
    </>
  );
}

function ArmyGrid({ armies }: { armies: readonly ArmyView[] }): ReactNode {
  const across = Math.ceil(armies.length / Math.ceil(armies.length / ARMIES_ACROSS));
  return (
    <div className={classes.armies} style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}>
      {armies.map((army, place) => (
        <Army key={place} army={army} />
      ))}
    </div>
  );
}
