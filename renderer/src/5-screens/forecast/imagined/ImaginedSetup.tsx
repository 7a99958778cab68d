import { Group, SegmentedControl, Stack } from '@mantine/core';
import type { Imagined } from '@warledger/shared/2-rules/counsel/imagined';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import type { HouseRules } from '@warledger/shared/2-rules/model/house-rules';
import { hasOwnRules } from '@warledger/shared/3-war/battle/borrowed';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { DialogButtons } from '../../../2-kit/DialogButtons';
import { openDialog } from '../../../2-kit/dialogs';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { ConditionFields } from '../../../4-parts/battle/ConditionFields';
import { sideInks } from '../../../4-parts/forecast/side-inks';
import { HouseRuleChoices } from '../../../4-parts/rules/HouseRuleChoices';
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
