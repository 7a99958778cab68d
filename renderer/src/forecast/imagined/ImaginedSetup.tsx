import { Group, SegmentedControl, Stack } from '@mantine/core';
import { SIDES } from '@warledger/shared/battle/naming';
import type { HouseRules } from '@warledger/shared/campaign/settings';
import { hasOwnRules } from '@warledger/shared/counsel/borrowed';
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
import { changeImagined, useImagined } from './store';

const ORDERS = [
  { value: 'auto', label: 'Built-in commander' },
  { value: 'fixed', label: 'Fixed orders' },
];

/** `children` are the commands for the battle as a whole. */
export function ImaginedSetup({ imagined, children }: { imagined: Imagined; children: ReactNode }): ReactNode {
  const war = useWar();
  const isOwnRules = hasOwnRules(war, imagined);
  const { sides } = imagined;
  const change = (changed: Partial<Imagined>): void => changeImagined((latest) => ({ ...latest, ...changed }));
  const inks = sideInks(war, {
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
          <Group gap="xs" justify="space-between">
            <SegmentedControl
              aria-label="Who gives the orders"
              data={ORDERS}
              value={imagined.fixed ? 'fixed' : 'auto'}
              onChange={(orders) => change({ fixed: orders === 'fixed' })}
            />
            <Command
              onClick={() => openDialog({ title: 'House rules for this forecast', size: 820 }, <ImaginedRules />)}
            >
              {isOwnRules ? 'House rules: its own' : 'House rules'}
            </Command>
          </Group>
          {children}
        </Stack>
      </Panel>
      {SIDES.map((side) => (
        <ImaginedSidePanel key={side} index={side} imagined={imagined} ink={inks[side]} />
      ))}
    </>
  );
}

function ImaginedRules(): ReactNode {
  const war = useWar();
  const imagined = useImagined();
  const change = (changed: Partial<HouseRules>): void =>
    changeImagined((latest) => ({ ...latest, rules: { ...latest.rules, ...changed } }));
  return (
    <>
      <HouseRuleChoices rules={imagined.rules} onChange={change} />
      <DialogButtons cancel="Done">
        <Command
          unavailable={!hasOwnRules(war, imagined) && 'These are the campaign’s house rules'}
          onClick={() => change(war.settings.houseRules)}
        >
          Use the campaign’s
        </Command>
      </DialogButtons>
    </>
  );
}
