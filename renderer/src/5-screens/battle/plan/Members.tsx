import { Badge, Checkbox, Group } from '@mantine/core';
import { IconAdjustmentsHorizontal, IconPencil, IconX } from '@tabler/icons-react';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import { troopsOf } from '@warledger/shared/3-war/battle/planning';
import type { PlannedBattle, PlannedUnit } from '@warledger/shared/3-war/battle/records';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { ReactNode } from 'react';
import { IconCommand } from '../../../2-kit/buttons';
import { type DataColumn, DataTable } from '../../../2-kit/DataTable';
import { Explained } from '../../../2-kit/Explained';
import { HpBar } from '../../../2-kit/HpBar';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import classes from '../battle.module.css';
import { openThrowaway } from '../ThrowawayDialog';
import { openDeployment } from './DeploymentDialog';

const ROW_HEIGHT = 36;
const ROWS_IN_VIEW = 8;

interface Props {
  battle: PlannedBattle;
  side: SideIndex;
  /** Why each unit that cannot take the field cannot. */
  faults: ReadonlyMap<Id<'unit'>, string>;
}

interface Row {
  member: PlannedUnit;
  /** Its name, told apart from its namesakes. */
  label: string;
}

export function Members({ battle, side, faults }: Props): ReactNode {
  const war = useWar();
  const { name, members } = battle.sides[side];
  const labels = toldApart(
    members.map((member) => ('unit' in member ? { name: labelOf(war, war.get(member.unit)) } : member)),
  );
  const rows = members.map((member, place) => ({ member, label: labels[place] ?? '' }));
  const figure = (key: 'om' | 'ac' | 'morale', title: string, width: number): DataColumn<Row> => ({
    key,
    title,
    width,
    align: 'center',
    cell: ({ member }) => (
      <Explained label={title} figure={figuresOf(war, member)[key]} format={ruleSetOf(war).figures[key].format} />
    ),
  });
  const reserve = ({ member, label }: Row): ReactNode => (
    <Checkbox
      w="fit-content"
      mx="auto"
      aria-label={`${label} begins in reserve`}
      checked={member.reserve ?? false}
      onChange={() =>
        act('battle.deploy', { battle: battle.id, side, member, deployment: { reserve: !member.reserve } })
      }
    />
  );
  const columns: DataColumn<Row>[] = [
    { key: 'unit', title: say('{Unit}'), cell: (row) => <Identity {...row} faults={faults} /> },
    { key: 'hp', title: 'hp', width: 88, cell: ({ member }) => hpOf(war, member) },
    figure('om', 'OM', 36),
    figure('ac', say('{ac}'), 30),
    figure('morale', 'Morale', 56),
    { key: 'reserve', title: 'Reserve', width: 60, align: 'center', cell: reserve },
    {
      key: 'change',
      title: 'Change',
      width: 72,
      align: 'right',
      cell: (row) => <Commands {...{ battle, side, ...row }} />,
    },
  ];
  return (
    <div className={classes.members}>
      <DataTable
        label={say(`{Units} of ${name}`)}
        rows={rows}
        columns={columns}
        rowKey={({ member, label }) => ('unit' in member ? member.unit : label)}
        rowHeight={ROW_HEIGHT}
        maxHeight={ROW_HEIGHT * (ROWS_IN_VIEW + 1)}
      />
    </div>
  );
}

function figuresOf(war: War, member: PlannedUnit): ReturnType<typeof troopFigures> {
  return 'unit' in member
    ? unitFigures(war, war.get(member.unit))
    : troopFigures(member, { ...member, custom: war.all('rule') });
}

function hpOf(war: War, member: PlannedUnit): ReactNode {
  const troops = 'unit' in member ? war.get(member.unit) : member;
  return <HpBar {...healthOf(troops, troops.hp)} />;
}

function Identity({ member, label, faults }: Row & Pick<Props, 'faults'>): ReactNode {
  const war = useWar();
  const unit = 'unit' in member ? war.get(member.unit) : null;
  const fault = unit && faults.get(unit.id);
  const { tactic, strategy } = member.orders ?? {};
  const notes = [SIZE_TABLE[troopsOf(war, member).size].label, ...[tactic, strategy].map((id) => id && entryName(id))]
    .filter(Boolean)
    .join(', ');
  return (
    <div className={classes.member}>
      <b>
        <PolityTag id={unit?.polity}>{label}</PolityTag>
      </b>
      <small title={fault || notes}>
        {fault ? (
          <span className={classes.fault}>Cannot fight, </span>
        ) : (
          unit?.status === 'routed' && (
            <Badge size="xs" color="orange" mr={4}>
              Routed
            </Badge>
          )
        )}
        {notes}
      </small>
    </div>
  );
}

function Commands({ battle, side, member, label }: Row & Omit<Props, 'faults'>): ReactNode {
  const where = { battle: battle.id, side };
  const { exempt, ticked, magical, overcomesDefenses, leadsAmbush } = member;
  const isRuledOn = exempt?.length || ticked?.length || magical || overcomesDefenses || leadsAmbush;
  return (
    <Group gap={0} wrap="nowrap" justify="flex-end">
      {!('unit' in member) && (
        <IconCommand
          size="sm"
          icon={IconPencil}
          label={`Edit ${label}`}
          onClick={() =>
            openThrowaway(member, 'Keep', (troops, onFailure) =>
              act('battle.editThrowaway', { ...where, member, troops }, { onFailure }),
            )
          }
        />
      )}
      <IconCommand
        size="sm"
        icon={IconAdjustmentsHorizontal}
        {...(isRuledOn && { variant: 'light', color: 'oxblood' })}
        label={`Opening orders, exemptions and modifiers for ${label}`}
        onClick={() => openDeployment(label, { battle, side, member })}
      />
      <IconCommand
        size="sm"
        icon={IconX}
        label={`Remove ${label}`}
        onClick={() => act('battle.dismiss', { ...where, members: [member] })}
      />
    </Group>
  );
}
