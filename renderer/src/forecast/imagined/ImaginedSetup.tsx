import { Group, SegmentedControl, Stack } from '@mantine/core';
import type { Imagined } from '@warledger/shared/counsel/imagined';
import type { SideIndex } from '@warledger/shared/engine/state';
import type { ReactNode } from 'react';
import { ConditionFields } from '../../battle/ConditionFields';
import { Command } from '../../kit/buttons';
import { DialogButtons } from '../../kit/DialogButtons';
import { openDialog } from '../../kit/dialogs';
import { Panel } from '../../kit/Panel';
import { HouseRuleChoices } from '../../rules/HouseRuleChoices';
import { useWar } from '../../session/hooks';
import { sideInks } from '../side-inks';
import { ImaginedSidePanel } from './ImaginedSidePanel';
import { setImagined, useImagined } from './store';

const ORDERS = [
  { value: 'auto', label: 'Built-in commander' },
  { value: 'fixed', label: 'Fixed orders' },
];

export function ImaginedSetup({ imagined }: { imagined: Imagined }): ReactNode {
  const { sides, custom } = imagined;
  const change = (changed: Partial<Imagined>): void => setImagined({ ...imagined, ...changed });
  const inks = sideInks(useWar(), {
    units: sides.flatMap(({ units }, side) => units.map((unit) => ({ ...unit, side: side as SideIndex }))),
  });
  return (
    <>
      <Panel>
        <Stack gap={6}>
          <ConditionFields
            scope="field"
            value={imagined.conditions}
            onChange={(conditions) => change({ conditions })}
          />
          <Group gap="xs" justify="space-between" wrap="nowrap">
            <SegmentedControl
              aria-label="Who gives the orders"
              data={ORDERS}
              value={imagined.fixed ? 'fixed' : 'auto'}
              onChange={(orders) => change({ fixed: orders === 'fixed' })}
            />
            <Command
              onClick={() => openDialog({ title: 'House rules for this forecast', size: 820 }, <ImaginedRules />)}
            >
              House rules
            </Command>
          </Group>
        </Stack>
      </Panel>
      <ImaginedSidePanel
        label="First side"
        side={sides[0]}
        ink={inks[0]}
        custom={custom}
        onChange={(side) => change({ sides: [side, sides[1]] })}
      />
      <ImaginedSidePanel
        label="Second side"
        side={sides[1]}
        ink={inks[1]}
        custom={custom}
        onChange={(side) => change({ sides: [sides[0], side] })}
      />
    </>
  );
}

function ImaginedRules(): ReactNode {
  const imagined = useImagined();
  return (
    <>
      <HouseRuleChoices
        rules={imagined.rules}
        onChange={(changed) => setImagined({ ...imagined, rules: { ...imagined.rules, ...changed } })}
      />
      <DialogButtons cancel="Done" />
    </>
  );
}
