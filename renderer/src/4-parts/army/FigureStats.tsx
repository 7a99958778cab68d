import type { Figures } from '@warledger/shared/2-rules/figures/troop-figures';
import type { FigureName } from '@warledger/shared/2-rules/model/rule-set';
import type { ReactNode } from 'react';
import { Explained } from '../../2-kit/Explained';
import { Stat } from '../../2-kit/Stat';
import { useRuleSet } from '../../3-session/mirror/hooks';
import classes from './army.module.css';

interface Props {
  /** Null while the troops cannot be worked out. */
  figures: Figures | null;
  names: readonly FigureName[];
  columns?: number;
}

export function FigureStats({ figures, names, columns = names.length }: Props): ReactNode {
  const headings = useRuleSet().figures;
  return (
    <div className={classes.stats} style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>
      {names.map((name) => (
        <Stat key={name} label={headings[name].label}>
          {figures ? <Explained {...headings[name]} figure={figures[name]} /> : '–'}
        </Stat>
      ))}
    </div>
  );
}
