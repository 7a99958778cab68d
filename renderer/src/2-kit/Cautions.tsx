import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './kit.module.css';

/** What the rules hold against an order, shown while it is still being written. */
export function Cautions({ cautions }: { cautions: readonly string[] | undefined }): ReactNode {
  return cautions?.map((caution) => (
    <div key={caution} className={classes.caution}>
      <IconAlertTriangle size={15} aria-hidden />
      {caution}
    </div>
  ));
}
