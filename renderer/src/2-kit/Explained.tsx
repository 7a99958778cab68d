import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { plain } from '@warledger/shared/1-core/text/format';
import type { ReactNode } from 'react';
import classes from './kit.module.css';
import { Terms } from './Terms';
import { useTip } from './use-tip';

interface Props {
  /** What the number is, such as "OM against Levy". */
  label: string;
  figure: Figure;
  /** `signed` for a modifier, `bp` for money. */
  format?: (value: number) => string;
  /** Shown in place of the value. */
  children?: ReactNode;
}

/** A number that shows its terms on hover or focus. */
export function Explained({ label, figure, format = plain, children }: Props): ReactNode {
  const [listening, tip] = useTip(<Terms label={label} figure={figure} format={format} />, { position: 'bottom' });
  return (
    <>
      <button
        type="button"
        className={classes.explained}
        aria-label={`${label} ${format(figure.value)}`}
        {...listening}
      >
        {children ?? format(figure.value)}
      </button>
      {tip}
    </>
  );
}
