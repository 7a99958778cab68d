import { Text } from '@mantine/core';
import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { percent, signed } from '@warledger/shared/1-core/text/format';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import type { Attribute } from '@warledger/shared/3-war/polity/records';
import type { ReactNode } from 'react';
import { Explained } from '../../../2-kit/Explained';
import classes from './turn.module.css';

interface Check {
  attribute: Attribute;
  purpose?: string;
  bonus: Figure;
  dc: Figure;
  chance: number;
}

export function Checks({ checks }: { checks: readonly Check[] }): ReactNode {
  return checks.map(({ attribute, purpose, bonus, dc, chance }, place) => (
    <Text key={place} component="div" size="sm">
      <b>{ATTRIBUTE_NAMES[attribute]} check</b>
      {purpose && ` ${purpose}`}: d20{' '}
      <Explained label={`${ATTRIBUTE_NAMES[attribute]} check`} figure={bonus} format={signed} /> against DC{' '}
      <Explained label="Control DC" figure={dc} />, which passes <b>{percent(chance)}</b> of the time.
    </Text>
  ));
}

interface OutcomesProps {
  rows: readonly (readonly [heading: string, effect: string])[];
  /** They are a few words each, and stand side by side. */
  brief?: true;
}

/** Each way that something can go, under its name or its chance. */
export function Outcomes({ rows, brief }: OutcomesProps): ReactNode {
  return (
    rows.length > 0 && (
      <table className={classes.odds} data-brief={brief} aria-label="What can come of it">
        <tbody>
          {rows.map(([heading, effect]) => (
            <tr key={`${heading} ${effect}`}>
              <th scope="row">{heading}</th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}
