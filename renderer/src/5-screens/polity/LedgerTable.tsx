import { useVirtualizer } from '@tanstack/react-virtual';
import { plain } from '@warledger/shared/1-core/text/format';
import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import { detailOf, type LedgerRow } from '@warledger/shared/3-war/treasury/ledger';
import { CATEGORY_NAMES } from '@warledger/shared/3-war/treasury/records';
import { type ReactNode, useRef } from 'react';
import { Link } from 'wouter';
import { Command } from '../../2-kit/buttons';
import { Name } from '../../2-kit/Name';
import table from '../../2-kit/table.module.css';
import { useLedgerRows } from '../../3-session/index/hooks';
import type { Ledger } from '../../3-session/index/ledger';
import { useWar } from '../../3-session/mirror/hooks';
import { openCorrection } from '../../4-parts/polity/money-dialogs';
import classes from './polity-screen.module.css';

/** Room for an entry of two lines, which a narrow window needs. */
const ROW_HEIGHT = 36;
const HEADINGS = [
  ['Week', 54, 'left'],
  ['Date', 130, 'left'],
  ['Category', 98, 'left'],
  ['Entry', undefined, 'left'],
  ['In', '8%', 'right'],
  ['Out', '8%', 'right'],
  ['Balance', '10%', 'right'],
  ['Fix', 88, 'right'],
] as const;

/** Newest first. Only the rows in view are read from the index, so a ten-year ledger opens like a new one. */
export function LedgerTable({ ledger }: { ledger: Ledger }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: ledger.count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const items = view.getVirtualItems();
  const [first, last] = [items[0], items.at(-1)];
  const rowAt = useLedgerRows(ledger, first?.index ?? 0, last?.index ?? 0);
  return (
    <div ref={scroller} className={`${table.scroller} ${classes.ledger}`}>
      <table className={table.table} aria-label="Ledger" aria-rowcount={ledger.count + 1}>
        <thead>
          <tr>
            {HEADINGS.map(([title, width, textAlign]) => (
              <th key={title} className="caption" style={{ width, textAlign }}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: first?.start ?? 0 }} />
          {items.map(({ index }) => {
            const row = rowAt(index);
            const newer = rowAt(index - 1);
            const opensWeek = row && newer && weekOf(row.day) !== weekOf(newer.day);
            return (
              <tr
                key={index}
                style={{ height: ROW_HEIGHT }}
                aria-rowindex={index + 2}
                data-new-week={opensWeek || undefined}
              >
                {row ? <Cells row={row} /> : <td colSpan={HEADINGS.length} />}
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: view.getTotalSize() - (last?.end ?? 0) }} />
        </tbody>
      </table>
    </div>
  );
}

function Cells({ row }: { row: LedgerRow }): ReactNode {
  const { day, category, label, unit, amount, unpaid, balance } = row;
  const war = useWar();
  const { calendar } = war.settings;
  const { name, retired } = war.get(row.polity);
  const detail = detailOf(row);
  return (
    <>
      <td className={classes.quiet}>{weekOf(day)}</td>
      <td className={`${classes.quiet} ${classes.date}`}>{dateOf(calendar, day)}</td>
      <td>{CATEGORY_NAMES[category]}</td>
      <td title={detail ? `${label}: ${detail}` : label}>
        <div className={classes.entry} data-one-line={Boolean(unit || detail) || undefined}>
          {unit ? (
            <Link to={`/army/${unit}`}>
              <Name>{label}</Name>
            </Link>
          ) : (
            label
          )}
        </div>
        {detail && (
          <div className={classes.detail} data-unpaid={unpaid && true}>
            {detail}
          </div>
        )}
      </td>
      <td className={classes.in}>{amount > 0 && plain(amount)}</td>
      <td className={classes.out}>{amount < 0 && plain(-amount)}</td>
      <td className={classes.balance}>{plain(balance)}</td>
      <td className={classes.correct}>
        <Command
          size="compact-xs"
          aria-label={`Amend ${label}`}
          unavailable={retired && `${name} is out of the war`}
          onClick={() => openCorrection(row.polity, row)}
        >
          Amend…
        </Command>
      </td>
    </>
  );
}
