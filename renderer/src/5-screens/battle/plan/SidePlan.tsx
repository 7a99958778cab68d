import { Group, Stack, Text } from '@mantine/core';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { SIDE_ROLES } from '@warledger/shared/3-war/battle/naming';
import { troopsOf } from '@warledger/shared/3-war/battle/planning';
import { plannedUnits, unitFaults } from '@warledger/shared/3-war/battle/readiness';
import type { PlannedBattle } from '@warledger/shared/3-war/battle/records';
import { plannedDefense } from '@warledger/shared/3-war/battle/state';
import { unitsIn } from '@warledger/shared/3-war/forces/engagements';
import { defenseFigure } from '@warledger/shared/3-war/realm/buildings';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { polityInk } from '../../../1-base/theme/colours';
import { Command } from '../../../2-kit/buttons';
import { Explained } from '../../../2-kit/Explained';
import { Panel } from '../../../2-kit/Panel';
import { SettledInput } from '../../../2-kit/SettledInput';
import { act } from '../../../3-session/mirror/act';
import { useRecord, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ConditionFields, DefenseFields } from '../../../4-parts/battle/ConditionFields';
import { PlayedBy } from '../PlayedBy';
import { Recruiter } from '../Recruiter';
import { talliedFor } from '../tallied';
import { Members } from './Members';
import { optionalName } from './optional-name';
import { UnfitMembers } from './UnfitMembers';

export function SidePlan({ battle, side }: { battle: PlannedBattle; side: SideIndex }): ReactNode {
  const war = useWar();
  const { name, auto, conditions, defense, members } = battle.sides[side];
  const where = { battle: battle.id, side };
  const edit = (fields: Omit<InputOf<'battle.editSide'>, 'battle' | 'side'>): Promise<unknown> =>
    act('battle.editSide', { ...where, ...fields });
  const units = plannedUnits(war, battle, side);
  const faults = unitFaults(war, units);
  const leading = useRecord(units.find(({ id }) => !faults.has(id))?.polity);
  const place = useRecord(battle.place);
  const built = place && defenseFigure(war, place);
  const role = SIDE_ROLES[side];

  return (
    <Panel
      aria-label={role}
      band={polityInk(leading?.colour)}
      title={role}
      actions={<PlayedBy name={role} auto={auto} onChange={(chosen) => edit({ auto: chosen })} />}
    >
      <Stack gap={8}>
        <UnfitMembers {...where} faults={faults} />
        {members.length > 0 ? (
          <Members battle={battle} side={side} faults={faults} />
        ) : (
          <Text size="sm" c="dimmed">
            {say('Add the {units} that')} {side === 0 ? 'attack' : 'defend'}
            {say('. Allied {polities} can share the side.')}
          </Text>
        )}
        <Recruiter
          side={role}
          taken={unitsIn(battle)}
          names={battle.sides.flatMap((each) => each.members.map((member) => troopsOf(war, member).name))}
          place={battle.place}
          onAdd={(recruits, onFailure) => act('battle.enlist', { ...where, ...recruits }, { onFailure })}
        />
        <ConditionFields
          scope="side"
          value={conditions}
          tallied={talliedFor(war, battle.id, side)}
          onChange={(chosen) => edit({ conditions: chosen })}
        />
        <DefenseFields
          value={plannedDefense(war, battle, side)}
          onChange={(chosen) => edit({ defense: chosen ?? null })}
        >
          {place &&
            built &&
            built.value > 0 &&
            (side === 1 || defense) &&
            (defense === 'settlement' ? (
              <Group h={30} gap={4} c="dimmed">
                Buildings give <Explained label={`Defense of ${place.name}`} figure={built} />
              </Group>
            ) : (
              <Command
                variant="subtle"
                color="gray"
                px={6}
                hint={`The buildings of ${place.name} give Defense ${built.value}`}
                onClick={() => edit({ defense: 'settlement' })}
              >
                Use the place’s Defense
              </Command>
            ))}
        </DefenseFields>
        <SettledInput
          aria-label={`Name of the ${role.toLowerCase()}`}
          leftSection="Side’s name"
          leftSectionWidth={84}
          leftSectionPointerEvents="none"
          schema={optionalName}
          value={name}
          onSettle={(chosen) => edit({ name: chosen || role })}
        />
      </Stack>
    </Panel>
  );
}
