import type { Printout } from '@warledger/shared/5-papers/reports/printout';
import type { ReactNode } from 'react';
import { Blocks } from './Blocks';
import { Broadsheet } from './Broadsheet';
import classes from './sheet.module.css';

export function Sheet({ printout }: { printout: Printout }): ReactNode {
  if (printout.broadsheet) return <Broadsheet printout={printout} />;
  const { kind, title, subtitle, audience, page, blocks } = printout;
  return (
    <div className={`${classes.document} ${classes.paper}`} data-page={page}>
      <div className={classes.masthead}>
        <div>
          <span>{kind}</span>
          <span>{audience === 'gm' ? 'For the GM' : 'For the players'}</span>
        </div>
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
      <Blocks blocks={blocks} />
    </div>
  );
}
