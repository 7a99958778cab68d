import { Group, Table } from '@mantine/core';
import { IconHeartMinus } from '@tabler/icons-react';
import { listed, signed } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { spanOf } from '@warledger/shared/3-war/scenes/clock';
import { exemptionOf, moraleBonus, TRIGGER_NAMES, triggersDue } from '@warledger/shared/3-war/scenes/morale/check';
import {
  absenceLabel,
  conditionOf,
  headCount,
  isSquad,
  soldiersStanding,
} from '@warledger/shared/3-war/scenes/morale/combatant';
import type { Combatant } from '@warledger/shared/3-war/scenes/morale/records';
import { rankTitle, whyLeadsNobody } from '@warledger/shared/3-war/scenes/ranks/rank';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Cautions } from '../../../2-kit/Cautions';
import { Explained } from '../../../2-kit/Explained';
import { HpBar } from '../../../2-kit/HpBar';
import { type MoreCommand, MoreMenu } from '../../../2-kit/MoreMenu';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from '../../../4-parts/scenes/scenes.module.css';
import { openHarm } from '../HarmDialog';
import { openCombatant } from './CombatantDialog';
import { ConditionBadge } from './ConditionBadge';
import { openCondition, openFear } from './condition-dialogs';

function menuFor(combatant: Combatant): MoreCommand[] {
  const { id, whereabouts, fear } = combatant;
  const go = (label: string, to: Combatant['whereabouts']): MoreCommand =>
    whereabouts !== to && [label, () => act('scene.setWhereabouts', { combatant: id, whereabouts: to })];
  return [
    ['Edit…', () => openCombatant(combatant, isSquad(combatant))],
    ['Set its condition…', () => openCondition(combatant)],
    fear
      ? ['Lift the magical fear', () => act('scene.setFear', { combatant: id, condition: null })]
      : ['Magical fear…', () => openFear(combatant)],
    go('Has fled the field', 'fled'),
    go('Is out of action', 'out'),
    go('Is back in the fight', 'present'),
    ['Remove', () => act('scene.removePiece', { piece: id })],
  ];
}

function notesOn(war: War, combatant: Combatant): string {
  const { craze, fear, recovers, hastened, scene } = combatant;
  const { round } = war.get(scene);
  return [
    absenceLabel(combatant),
    craze,
    fear && (fear.easedTo ? `${fear.condition} by magic again next round` : `${fear.condition} by magic`),
    fear?.ends && `fear ends in ${spanOf(fear.ends - round)}`,
    recovers && `eases in ${spanOf(recovers - round)}`,
    hastened && 'faster this round',
  ]
    .filter(Boolean)
    .join('; ');
}

export function CombatantRow({ combatant }: { combatant: Combatant }): ReactNode {
  const war = useWar();
  const { id, name, commander, pc, band, hpEach, damage } = combatant;
  const squad = isSquad(combatant);
  const due = triggersDue(war, combatant).map((trigger) => TRIGGER_NAMES[trigger]);
  const exemption = exemptionOf(combatant);
  const facts = [
    commander && rankTitle(war, war.get(commander)),
    whyLeadsNobody(war, commander),
    pc && 'player character',
    squad && `soldiers of ${hpEach} hp each`,
    band,
  ];
  return (
    <Table.Tr>
      <Table.Td>
        <b>{name}</b>
        <div className={classes.quiet}>{facts.filter(Boolean).join(' · ')}</div>
        <HpBar
          hp={squad ? soldiersStanding(combatant) : hpEach - damage}
          max={squad ? headCount(combatant) : hpEach}
          width={130}
        />
      </Table.Td>
      <Table.Td>
        {soldiersStanding(combatant) > 0 && <ConditionBadge condition={conditionOf(combatant)} />}{' '}
        <span className={classes.quiet}>{notesOn(war, combatant)}</span>
        <Cautions cautions={due.length > 0 ? [`Check due: ${listed(due)}`] : []} />
      </Table.Td>
      <Table.Td ta="right">
        <Explained label={`Morale bonus of ${name}`} figure={moraleBonus(war, combatant)} format={signed} />
      </Table.Td>
      <Table.Td>
        <Group gap={2} wrap="nowrap" justify="flex-end">
          <Command
            size="compact-xs"
            variant={due.length > 0 ? 'filled' : 'default'}
            aria-label={`Check the morale of ${name}`}
            hint={exemption ? `${name} ${exemption}` : 'A Will save against DC 20'}
            onClick={() => act('scene.checkMorale', { combatant: id })}
          >
            Check
          </Command>
          <IconCommand icon={IconHeartMinus} label={`Wound or heal ${name}`} onClick={() => openHarm(combatant)} />
          <MoreMenu name={name} entries={menuFor(combatant)} />
        </Group>
      </Table.Td>
    </Table.Tr>
  );
}
