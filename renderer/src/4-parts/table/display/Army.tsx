import { useElementSize } from '@mantine/hooks';
import type { ArmyView, DisplayedUnit } from '@warledger/shared/5-papers/reports/table-view';
import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { polityInk } from '../../../1-base/theme/colours';
import { HpBar } from '../../../2-kit/HpBar';
import { PolityMark } from '../../../2-kit/PolityMark';
import own from './army.module.css';
import { type Arrangement, arrange, mostUnitsIn } from './arrange';
import classes from './display.module.css';
import { Fitted } from './Fitted';
import { PageNumber, usePaging } from './paging';

/** A longer name takes several lines, and the details run on after it. */
const LONG_NAME = 44;

export function Army({ army: { name, colour, note, units } }: { army: ArmyView }): ReactNode {
  const { ref, width, height } = useElementSize();
  const { shown, pageNumber } = usePaging(units, mostUnitsIn(width, height));
  const arrangement = arrange(shown.length, width, height);
  const { columns, rows, type, form } = arrangement;
  return (
    <section className={classes.panel} style={{ '--band': polityInk(colour ?? undefined) } as CSSProperties}>
      <header>
        <PolityMark polity={colour && { colour }} size={30} />
        <Fitted most={30}>
          <h2>{name}</h2>
        </Fitted>
        <PageNumber>{pageNumber}</PageNumber>
        <b>{note}</b>
      </header>
      <div ref={ref}>
        {units.length === 0 && <p className={classes.nothing}>Nothing is known of them.</p>}
        {width > 0 && units.length > 0 && (
          <ul
            className={own.units}
            data-form={form}
            style={{
              fontSize: type,
              gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
            }}
          >
            {shown.map((unit, place) => (
              <Unit key={place} unit={unit} arrangement={arrangement} />
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

function Unit({ unit, arrangement: { type, form } }: { unit: DisplayedUnit; arrangement: Arrangement }): ReactNode {
  const { name, detail, health, out } = unit;
  return (
    <li data-out={out ?? undefined}>
      <Fitted most={type}>
        <b>{name}</b>
        {form !== 'line' && (
          <small data-run-on={name.length > LONG_NAME || undefined}>
            {detail.split(/(?<=·) /).map((fact, place) => (
              <Fragment key={place}>
                {' '}
                <span className={own.fact}>{fact}</span>
              </Fragment>
            ))}
          </small>
        )}
      </Fitted>
      {out && <em>{out}</em>}
      {health && (!out || form === 'card') && (
        <div className={own.health}>
          <HpBar {...health} />
        </div>
      )}
    </li>
  );
}
