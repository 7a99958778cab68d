import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { ReactNode } from 'react';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import classes from './tools.module.css';

interface Props {
  title: string;
  units: readonly Unit[];
  /** What to do while no units are in hand. */
  first?: string;
  children: ReactNode;
}

/** The panel of a tool that moves units. */
export function ToolCard({ title, units, first, children }: Props): ReactNode {
  const war = useWar();
  const [leader] = units;
  return (
    <Panel title={title}>
      <div className={classes.card}>
        {leader ? (
          <>
            <PolityTag id={leader.polity}>{someOf(war, units)}</PolityTag>
            {children}
          </>
        ) : (
          <p>{first}</p>
        )}
      </div>
    </Panel>
  );
}
