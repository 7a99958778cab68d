import { Box, type BoxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './kit.module.css';

interface Props extends BoxProps {
  title?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table or a list that runs to the edges. */
  flush?: boolean;
  /** Takes the height that is left in a column, and scrolls inside. */
  fill?: boolean;
  /** A band of colour along the top, such as `polityInk(polity.colour)`. */
  band?: string;
  children: ReactNode;
}

/** A sheet of the ledger. */
export function Panel({ title, actions, flush, fill, band, children, ...box }: Props): ReactNode {
  return (
    <Box
      component="section"
      className={classes.panel}
      mod={{ fill, band: Boolean(band) }}
      __vars={{ '--band': band }}
      {...box}
    >
      {(title || actions) && (
        <div className={classes.panelHead}>
          {title && <h2 className={classes.panelTitle}>{title}</h2>}
          <div className={classes.actions}>{actions}</div>
        </div>
      )}
      <div className={classes.panelBody} data-flush={flush || undefined} tabIndex={fill ? 0 : undefined}>
        {children}
      </div>
    </Box>
  );
}
