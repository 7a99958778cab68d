import { Badge, Tooltip } from '@mantine/core';
import { CONDITION_SUMMARIES, type MoraleCondition } from '@warledger/shared/3-war/scenes/morale/conditions';
import type { ReactNode } from 'react';

const COLOURS: Record<MoraleCondition, string> = {
  heartened: 'green',
  normal: 'gray',
  shaken: 'amber',
  frightened: 'orange',
  panicked: 'red',
  crazed: 'violet',
};

export function ConditionBadge({ condition }: { condition: MoraleCondition }): ReactNode {
  return (
    <Tooltip label={CONDITION_SUMMARIES[condition]}>
      <Badge color={COLOURS[condition]} tt="capitalize" tabIndex={0}>
        {condition}
      </Badge>
    </Tooltip>
  );
}
