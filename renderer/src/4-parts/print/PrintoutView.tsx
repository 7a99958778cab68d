import type { Printout } from '@warledger/shared/5-papers/reports/printout';
import type { ReactNode } from 'react';
import { Blocks } from './Blocks';
import { Broadsheet } from './Broadsheet';
import classes from './sheet.module.css';

export function PrintoutView({ printout }: { printout: Printout }): ReactNode {
  if (printout.broadsheet) return <Broadsheet printout={printout} />;
  const { kind, title, subtitle, audience, page, blocks } = printout;
  // A map keeps its page to itself, since it would shrink to make room for anything else.
  const [front, overleaf] = page ? [blocks.slice(0, 1), blocks.slice(1)] : [blocks, []];
  return (
    <>
      <div className={`${classes.document} ${classes.paper}`} data-page={page}>
        <div className={classes.masthead}>
          <div>
            <span>{kind}</span>
            <span>{audience === 'gm' ? 'For the GM' : 'For the players'}</span>
          </div>
          <h1>{title}</h1>
          <p>{subtitle}</p>
        </div>
        <Blocks blocks={front} />
      </div>
      {overleaf.length > 0 && (
        <div className={`${classes.document} ${classes.paper} ${classes.overleaf}`}>
          <Blocks blocks={overleaf} />
        </div>
      )}
    </>
  );
}
