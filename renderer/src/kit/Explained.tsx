import { Tooltip } from '@mantine/core';
import type { Figure } from '@warledger/shared/figures/figure';
import { plain } from '@warledger/shared/figures/format';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import classes from './kit.module.css';
import { Terms } from './Terms';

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
  // A roster shows hundreds of these, so the tooltip exists only while it is wanted.
  const [target, setTarget] = useState<HTMLElement | null>(null);
  const id = useId();
  const show = (event: SyntheticEvent<HTMLElement>): void => setTarget(event.currentTarget);
  const hide = (): void => setTarget(null);
  return (
    <>
      <button
        type="button"
        className={classes.explained}
        aria-label={`${label} ${format(figure.value)}`}
        aria-describedby={target ? id : undefined}
        onMouseEnter={show}
        onFocus={show}
        onMouseLeave={hide}
        onBlur={hide}
        onKeyDown={(event) => event.key === 'Escape' && hide()}
      >
        {children ?? format(figure.value)}
      </button>
      {target && (
        <Tooltip
          opened
          target={target}
          position="bottom"
          label={
            <div id={id}>
              <Terms label={label} figure={figure} format={format} />
            </div>
          }
        />
      )}
    </>
  );
}
