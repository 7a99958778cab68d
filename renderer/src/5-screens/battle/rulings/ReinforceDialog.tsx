import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { listed } from '@warledger/shared/1-core/text/format';
import { labelsOf } from '@warledger/shared/2-rules/engine/labels';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { SIDES } from '@warledger/shared/3-war/battle/naming';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { hasBegun, unitsIn } from '@warledger/shared/3-war/forces/engagements';
import { type ReactNode, useState } from 'react';
import { DialogButtons } from '../../../2-kit/DialogButtons';
import { openDialog } from '../../../2-kit/dialogs';
import { act } from '../../../3-session/mirror/act';
import { useRecord } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { Recruiter } from '../Recruiter';

export function openReinforcements(battle: BegunBattle): void {
  openDialog({ title: 'Reinforcements', size: 600 }, <Reinforcements before={battle} />);
}

function Reinforcements({ before }: { before: BegunBattle }): ReactNode {
  const now = useRecord(before.id);
  const battle = now && hasBegun(now) ? now : before;
  const [side, setSide] = useState<SideIndex>(0);
  const [reserve, setReserve] = useState(false);
  const names = battle.setup.units.map(({ name }) => name);
  const arrived = labelsOf(battle.setup).slice(before.setup.units.length);
  return (
    <>
      <Stack gap="sm">
        <Group align="flex-end" wrap="nowrap">
          <NativeSelect
            data-autofocus
            label="They join"
            flex={1}
            data={SIDES.map((each) => ({ value: `${each}`, label: battle.sides[each].name }))}
            value={side}
            onChange={({ currentTarget }) => setSide(currentTarget.value === '0' ? 0 : 1)}
          />
          <Checkbox mb={7} label="In reserve" checked={reserve} onChange={() => setReserve(!reserve)} />
        </Group>
        <Recruiter
          side={battle.sides[side].name}
          taken={unitsIn(battle)}
          names={names}
          place={battle.place}
          oneAtATime
          onAdd={(recruits, onFailure) =>
            act('battle.reinforce', { battle: battle.id, side, reserve, ...recruits }, { onFailure })
          }
        />
        <Text size="sm" c="dimmed" role="status">
          {arrived.length > 0
            ? `Arrived: ${listed(arrived)}.`
            : say('Each {unit} takes the field as soon as you add it.')}
        </Text>
      </Stack>
      <DialogButtons cancel="Done" />
    </>
  );
}
