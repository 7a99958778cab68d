import type { Block, Card, Cell, Fact, PrintedColumn, PrintedTable } from '@warledger/shared/5-papers/reports/printout';
import { memo, type ReactNode } from 'react';
import { BareChart } from '../charts/BareChart';
import { MapFigure } from './MapFigure';
import classes from './sheet.module.css';

/** It fits between the margins of either paper. */
const CHART = { width: 676, height: 150 };
/** More than a card has room for are written in instead. */
const MOST_BOXES = 120;
/** On screen, a table of more rows than this is laid out only while it is near the view. */
const LONG_TABLE = 30;

export function Blocks({ blocks }: { blocks: Block[] }): ReactNode {
  return blocks.map((block, place) => <Part key={place} block={block} />);
}

const Part = memo(function Part({ block }: { block: Block }): ReactNode {
  switch (block.type) {
    case 'heading':
      return block.level === 2 ? <h2>{block.text}</h2> : <h3>{block.text}</h3>;
    case 'paragraph':
      return <p data-tone={block.tone}>{block.text}</p>;
    case 'facts':
      return <Facts facts={block.facts} className={classes.facts} />;
    case 'list':
      return (
        <ul>
          {block.items.map((item, place) => (
            <li key={place}>{item}</li>
          ))}
        </ul>
      );
    case 'table':
      return (
        <div
          className={classes.tableBox}
          data-long={block.rows.length > LONG_TABLE || undefined}
          style={{ containIntrinsicHeight: `auto ${2 * block.rows.length}em` }}
        >
          <Grid table={block} />
        </div>
      );
    case 'chart':
      return (
        <figure>
          <figcaption>{block.chart.title}</figcaption>
          <BareChart chart={block.chart} height={CHART.height} paperWidth={CHART.width} />
        </figure>
      );
    case 'map':
      return <MapFigure block={block} />;
    case 'cards':
      return (
        <div className={classes.cards}>
          {block.cards.map((card, place) => (
            <CutOut key={place} card={card} />
          ))}
        </div>
      );
    case 'columns':
      return (
        <div className={classes.columns}>
          <Blocks blocks={block.blocks} />
        </div>
      );
  }
});

function Facts({ facts, className }: { facts: Fact[]; className?: string }): ReactNode {
  return (
    facts.length > 0 && (
      <dl className={className}>
        {facts.map(([label, value], place) => (
          <div key={place}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
}

function Grid({ table: { columns, rows, total } }: { table: PrintedTable }): ReactNode {
  return (
    <table data-fixed={columns.some(({ share }) => share) || undefined}>
      <thead>
        <tr>
          {columns.map(({ label, numeric, share }, place) => (
            <th key={place} data-numeric={numeric} style={{ width: share && `${share}%` }}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <Row key={place} cells={row} columns={columns} />
        ))}
        {/* A footer would be repeated on every page. */}
        {total && <Row cells={total} columns={columns} total />}
      </tbody>
    </table>
  );
}

const Row = memo(function Row({
  cells,
  columns,
  total,
}: {
  cells: Cell[];
  columns: PrintedColumn[];
  total?: true;
}): ReactNode {
  return (
    <tr data-total={total}>
      {cells.map((cell, place) => (
        <td key={place} data-numeric={columns[place]?.numeric}>
          {typeof cell === 'string' ? cell : cell.text}
          {typeof cell !== 'string' && cell.note && <small>{cell.note}</small>}
        </td>
      ))}
    </tr>
  );
});

const CutOut = memo(function CutOut({ card: { title, subtitle, figures, details, boxes } }: { card: Card }): ReactNode {
  return (
    <article className={classes.card}>
      <h2>{title}</h2>
      <p data-tone="aside">{subtitle}</p>
      <Facts facts={figures} className={classes.figures} />
      <Facts facts={details} className={classes.facts} />
      {boxes && (
        <div className={classes.boxes}>
          <b>
            {boxes.label}: {boxes.hp} of {boxes.max}
          </b>
          {boxes.max > MOST_BOXES ? (
            <hr />
          ) : (
            <div aria-hidden>
              {Array.from({ length: boxes.max }, (_, lost) => (
                <span key={lost} data-lost={boxes.max - lost > boxes.hp || undefined}>
                  {boxes.max - lost}
                </span>
              ))}
            </div>
          )}
        </div>
      )}
    </article>
  );
});
