import { Group, Stack, Table } from '@mantine/core';
import { IconSpeakerphone, IconUserPlus, IconUsers, IconUsersPlus } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { type Casualties, casualtiesOf } from '@warledger/shared/3-war/scenes/casualties';
import { SCENE_SIDES } from '@warledger/shared/3-war/scenes/field/records';
import { combatantsIn } from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Scene } from '@warledger/shared/3-war/scenes/records';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { openDialog } from '../../../2-kit/dialogs';
import { Empty } from '../../../2-kit/Empty';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField } from '../../../4-parts/forms/fields';
import { InputForm } from '../../../4-parts/forms/InputForm';
import { openNewCombatant } from './CombatantDialog';
import { CombatantRow } from './CombatantRow';
import { openRally } from './RallyDialog';

export function MoraleTab({ scene }: { scene: Scene }): ReactNode {
  const war = useWar();
  const cast = combatantsIn(war, scene.id);
  const adding = (
    <>
      <Command icon={IconUserPlus} onClick={() => openNewCombatant(scene.id, false)}>
        Add a creature
      </Command>
      <Command icon={IconUsersPlus} onClick={() => openNewCombatant(scene.id, true)}>
        Add a squad
      </Command>
    </>
  );
  if (cast.length === 0) {
    return (
      <Empty icon={IconUsers} title="No one here yet" action={adding}>
        Add the commanders, creatures and squads whose nerve matters. Shots can then strike them, and their morale
        checks fall due by themselves.
      </Empty>
    );
  }
  return (
    <Stack gap={8}>
      <Group gap={8}>
        {adding}
        <Command
          icon={IconSpeakerphone}
          ml="auto"
          unavailable={cast.length < 2 && 'Add someone to listen'}
          onClick={() => openRally(scene)}
        >
          {scene.stage === 'before' ? 'Give a speech' : 'Rally'}
        </Command>
      </Group>
      {SCENE_SIDES.filter((side) => cast.some((each) => each.side === side)).map((side) => (
        <Table key={side} layout="fixed" verticalSpacing={3} horizontalSpacing={6} style={{ overflowWrap: 'anywhere' }}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{side}</Table.Th>
              <Table.Th w="28%">Morale</Table.Th>
              <Table.Th w={48} ta="right">
                Will
              </Table.Th>
              <Table.Td w={126} />
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {cast
              .filter((each) => each.side === side)
              .map((each) => (
                <CombatantRow key={each.id} combatant={each} />
              ))}
          </Table.Tbody>
        </Table>
      ))}
      {casualtiesOf(war, scene.id).map((casualties) => (
        <UnitLosses key={casualties.unit} scene={scene.id} {...casualties} />
      ))}
    </Stack>
  );
}

function UnitLosses({ scene, unit, soldiers, suggestedHp }: Casualties & { scene: Id<'scene'> }): ReactNode {
  const { name } = useWar().get(unit);
  const charge = (): unknown =>
    openDialog(
      { title: `The losses of ${name}`, size: 'sm' },
      <InputForm action="scene.chargeCasualties" initial={{ scene, unit, hp: suggestedHp }} submit="Take them">
        <FieldRow>
          <NumberField
            path="hp"
            label={say('{Unit} hp lost')}
            description="Suggested: the same share as of its men, and at least 1"
            w={320}
            data-autofocus
          />
        </FieldRow>
      </InputForm>,
    );
  return (
    <Group gap={8} justify="space-between" wrap="nowrap">
      <span>
        <b>{name}</b> has lost {counted(soldiers, 'soldier')} here. Its hp change only if you say so.
      </span>
      <Command flex="none" onClick={charge}>
        {say('Take hp from the {unit}')}
      </Command>
    </Group>
  );
}
