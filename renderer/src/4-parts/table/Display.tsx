import { useViewportSize } from '@mantine/hooks';
import type { ArmyView, TableView, UnitView } from '@warledger/shared/5-papers/reports/table-view';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { polityInk } from '../../1-base/theme/colours';
import { HpBar } from '../../2-kit/HpBar';
import { PolityMark } from '../../2-kit/PolityMark';
import classes from './display.module.css';

/** Type sizes to try, in hundredths of the window's height. */
const SIZES = [3.8, 3.4, 3.1, 2.8, 2.5, 2.3, 2.1, 1.9];

/** What the players see. Nobody is there to scroll it, so it is set in the largest type that fits. */
export function Display({ view }: { view: TableView | null }): ReactNode {
  const page = useRef<HTMLElement>(null);
  useViewportSize();
  useLayoutEffect(() => {
    fitType(page.current);
    void document.fonts.ready.then(() => fitType(page.current));
  });
  return (
    <main ref={page} className={classes.display}>
      <header>
        <h1>{view?.title ?? 'Warledger'}</h1>
        <p>{view?.subtitle ?? 'Waiting for the GM to open a campaign'}</p>
      </header>
      {view?.armies.length === 0 && <p className={classes.nothing}>No army has been sighted.</p>}
      <div className={classes.armies}>
        {view?.armies.map((army, place) => (
          <Army key={place} army={army} />
        ))}
      </div>
      {view && view.news.length > 0 && (
        <ul className={classes.news} aria-label="The latest phase">
          {view.news.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
      )}
    </main>
  );
}

function fitType(page: HTMLElement | null): void {
  if (!page) return;
  for (const size of SIZES) {
    page.style.fontSize = `${size}vh`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
}

function Army({ army: { name, colour, note, units } }: { army: ArmyView }): ReactNode {
  return (
    <section className={classes.army} style={{ '--band': polityInk(colour ?? undefined) } as CSSProperties}>
      <header>
        <PolityMark polity={colour && { colour }} />
        <h2>{name}</h2>
        <span>{note}</span>
      </header>
      {units.length === 0 && <p className={classes.nothing}>No unit is in sight.</p>}
      <ul>
        {units.map((unit, place) => (
          <Unit key={place} unit={unit} />
        ))}
      </ul>
    </section>
  );
}

function Unit({ unit: { name, detail, health, out } }: { unit: UnitView }): ReactNode {
  return (
    <li className={classes.unit} data-out={out ?? undefined}>
      <div>
        <b>{name}</b>
        <small>{detail}</small>
      </div>
      {out && <em>{out}</em>}
      {health && (
        <div className={classes.health}>
          <HpBar {...health} />
        </div>
      )}
    </li>
  );
}
