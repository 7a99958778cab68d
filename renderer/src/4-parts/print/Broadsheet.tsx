import type { Printout } from '@warledger/shared/5-papers/reports/printout';
import type { ReactNode } from 'react';
import { Blocks } from './Blocks';
import classes from './broadsheet.module.css';

/** A longer name or headline is set smaller. */
const LONG = { name: 28, headline: 56 };

/** A printout set as a newspaper: a masthead, a banner headline, a picture and three columns. */
export function Broadsheet({
  printout: { kind, title, subtitle, campaign, blocks },
}: {
  printout: Printout;
}): ReactNode {
  const isLong = blocks.some((block) => block.type === 'heading' && block.text.length > LONG.headline);
  return (
    <article className={classes.broadsheet} data-long-headline={isLong || undefined}>
      <h1 data-long={title.length > LONG.name || undefined}>{title}</h1>
      <div className={classes.folio}>
        <span>{kind}</span>
        <span>{campaign}</span>
        <span>{subtitle}</span>
      </div>
      {blocks.map((block, place) =>
        block.type === 'columns' ? (
          <div key={place} className={classes.columns}>
            <Blocks blocks={block.blocks} />
          </div>
        ) : (
          <Blocks key={place} blocks={[block]} />
        ),
      )}
    </article>
  );
}
