import { Badge, Tooltip } from '@mantine/core';
import { CONDITION_SUMMARIES, type Condition } from '@warledger/shared/3-war/scenes/morale/conditions';
import type { ReactNode } from 'react';

const COLOURS: Record<Condition, string> = {
  heartened: 'green',
  normal: 'gray',
  shaken: 'amber',
  frightened: 'orange',
  panicked: 'red',
  crazed: 'violet',
};

export function ConditionBadge({ condition }: { condition: Condition }): ReactNode {
  return (
    <Tooltip label={CONDITION_SUMMARIES[condition]}>
      <Badge color={COLOURS[condition]} tt="capitalize" tabIndex={0}>
        {condition}
      </Badge>
    </Tooltip>
  );
}
