import { Badge, Tooltip } from '@mantine/core';
import type { UnitCondition } from '@warledger/shared/3-war/army/conditions';
import type { ReactNode } from 'react';
import classes from './army.module.css';

function ConditionBadge({ condition }: { condition: UnitCondition }): ReactNode {
  return <Badge color={condition.trouble ? 'red' : 'gray'}>{condition.name}</Badge>;
}

/** The worst condition and a count of the rest, with what each means on hover or focus. */
export function Conditions({ conditions }: { conditions: readonly UnitCondition[] }): ReactNode {
  const [worst] = conditions;
  if (!worst) return null;
  const meanings = conditions.map(({ name, meaning }) => (
    <div key={name}>
      <b>{name}.</b> {meaning}
    </div>
  ));
  return (
    <Tooltip label={meanings}>
      <button type="button" className={classes.conditions}>
        <ConditionBadge condition={worst} />
        {conditions.length > 1 && `+${conditions.length - 1}`}
      </button>
    </Tooltip>
  );
}

/** Each condition with its meaning, for a card. */
export function ConditionLines({ conditions }: { conditions: readonly UnitCondition[] }): ReactNode {
  return conditions.map((condition) => (
    <div key={condition.name} className={classes.condition}>
      <ConditionBadge condition={condition} /> {condition.meaning}
    </div>
  ));
}
