import { counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { PolityTag } from '../tags/PolityTag';
import classes from './sieges.module.css';

interface Props {
  lead: Id<'polity'> | null;
  units: readonly Unit[];
  /** What they are doing here, such as "inside". */
  doing?: string;
}

/** One side of a meeting or a siege, as a list item. */
export function Force({ lead, units, doing }: Props): ReactNode {
  const war = useWar();
  const allies = units.some(({ polity }) => polity !== lead);
  return (
    <li>
      <div className={classes.banner}>
        <b>
          <PolityTag id={lead} />
        </b>
        <span className={classes.soft}>
          {units.length > 0 ? counted(units.length, say('{unit}')) : say('No {unit}')} {doing}
        </span>
      </div>
      {units.length > 0 && (
        <p className={classes.soft}>
          {allies && 'With allies: '}
          {someOf(war, units)}
        </p>
      )}
    </li>
  );
}
