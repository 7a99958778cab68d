import { Badge, Checkbox, Group } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconPencil, IconX } from '@tabler/icons-react';
import { troopFigures, unitFigures } from '@warledger/shared/army/figures';
import { whyLocked } from '@warledger/shared/army/selection';
import { troopsOf } from '@warledger/shared/battle/planning';
import type { PlannedBattle } from '@warledger/shared/battle/records';
import { takesTheField } from '@warledger/shared/battle/state';
import type { SideIndex } from '@warledger/shared/engine/state';
import { signed } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { IconCommand } from '../../kit/buttons';
import { Explained } from '../../kit/Explained';
import { HpBar } from '../../kit/HpBar';
import { PolityTag } from '../../kit/PolityTag';
import { act } from '../../session/act';
import { useWar } from '../../session/hooks';
import classes from '../battle.module.css';
import { openThrowaway } from '../ThrowawayDialog';
import { type MemberProps, openDeployment } from './DeploymentDialog';

export function Members({ battle, side }: { battle: PlannedBattle; side: SideIndex }): ReactNode {
  return (
    <table className={classes.members} aria-label={`Units of ${battle.sides[side].name}`}>
      <thead className="caption">
        <tr>
          <th>Unit</th>
          <th style={{ width: 92 }}>hp</th>
          <th style={{ width: 36 }}>OM</th>
          <th style={{ width: 30 }}>AC</th>
          <th style={{ width: 36 }}>
            <abbr title="Morale">Mor</abbr>
          </th>
          <th style={{ width: 60 }}>Reserve</th>
          <td style={{ width: 70 }} />
        </tr>
      </thead>
      <tbody>
        {battle.sides[side].members.map((member, place) => (
          <MemberRow key={place} battle={battle} side={side} member={member} place={place} />
        ))}
      </tbody>
    </table>
  );
}

function MemberRow({ battle, side, member, place }: MemberProps): ReactNode {
  const war = useWar();
  const { name, size } = troopsOf(war, member);
  const unit = 'unit' in member ? war.get(member.unit) : null;
  const throwaway = 'unit' in member ? null : member;
  const figures =
    'unit' in member
      ? unitFigures(war, war.get(member.unit))
      : troopFigures(member, { ...member, custom: war.all('rule') });
  const where = { battle: battle.id, side, member: place };
  const locked = unit && whyLocked(war, unit);
  const isRuledOn =
    member.exempt?.length || member.ticked?.length || member.magical || member.overcomesDefenses || member.leadsAmbush;

  return (
    <tr>
      <td>
        <Group gap={5} wrap="nowrap" className={classes.memberName}>
          <PolityTag id={unit?.polity}>
            <b title={name}>{name}</b>
          </PolityTag>
          <span className={classes.soft}>{size}</span>
          {locked && (
            <Badge color="red" title={locked}>
              {takesTheField(war, member) ? 'In a battle' : 'Gone'}
            </Badge>
          )}
          {!locked && unit?.status === 'routed' && <Badge color="orange">Routed</Badge>}
        </Group>
      </td>
      <td>
        <HpBar hp={unit?.hp ?? throwaway?.hp ?? figures.hp.value} max={figures.hp.value} />
      </td>
      <td>
        <Explained label="OM" figure={figures.om} format={signed} />
      </td>
      <td>
        <Explained label="AC" figure={figures.ac} />
      </td>
      <td>
        <Explained label="Morale" figure={figures.morale} />
      </td>
      <td>
        <Checkbox
          w="fit-content"
          mx="auto"
          aria-label={`${name} begins in reserve`}
          checked={member.reserve ?? false}
          onChange={() => act('battle.deploy', { ...where, deployment: { reserve: !member.reserve } })}
        />
      </td>
      <td>
        <Group gap={0} wrap="nowrap" justify="flex-end">
          {throwaway && (
            <IconCommand
              size="sm"
              icon={IconPencil}
              label={`Edit ${name}`}
              onClick={() =>
                openThrowaway(throwaway, 'Keep', (troops, onFailure) =>
                  act('battle.editThrowaway', { ...where, troops }, { onFailure }),
                )
              }
            />
          )}
          <IconCommand
            size="sm"
            icon={IconAdjustmentsHorizontal}
            {...(isRuledOn && { variant: 'light', color: 'oxblood' })}
            label={`Exemptions and modifiers for ${name}`}
            onClick={() => openDeployment(name, { battle, side, member, place })}
          />
          <IconCommand size="sm" icon={IconX} label={`Remove ${name}`} onClick={() => act('battle.dismiss', where)} />
        </Group>
      </td>
    </tr>
  );
}
