import type { FigureName, Figures } from '@warledger/shared/army/figures';
import { bp, plain, signed } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { Explained } from '../kit/Explained';
import { Stat } from '../kit/Stat';
import classes from './army.module.css';

export const FIGURES: Record<FigureName, { label: string; format: (value: number) => string }> = {
  unitHd: { label: 'Unit HD', format: plain },
  hp: { label: 'hp', format: plain },
  ac: { label: 'AC', format: plain },
  om: { label: 'OM', format: signed },
  morale: { label: 'Morale', format: plain },
  speed: { label: 'Speed', format: plain },
  consumption: { label: 'Consumption', format: bp },
  price: { label: 'Price', format: bp },
};

interface Props {
  /** Null while the troops cannot be worked out. */
  figures: Figures | null;
  names: readonly FigureName[];
  columns?: number;
}

export function FigureStats({ figures, names, columns = names.length }: Props): ReactNode {
  return (
    <div className={classes.stats} style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>
      {names.map((name) => (
        <Stat key={name} label={FIGURES[name].label}>
          {figures ? <Explained {...FIGURES[name]} figure={figures[name]} /> : '–'}
        </Stat>
      ))}
    </div>
  );
}
