import { Button, Checkbox } from '@mantine/core';
import { IconCrown } from '@tabler/icons-react';
import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { signed } from '@warledger/shared/1-core/text/format';
import { boonsOf } from '@warledger/shared/2-rules/catalogue/leaders';
import { entryName, entryNames } from '@warledger/shared/2-rules/catalogue/names';
import type { UnitCondition } from '@warledger/shared/3-war/army/conditions';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { moraleGiven } from '@warledger/shared/3-war/commanders/morale-given';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { isFormer, unitLedBy } from '@warledger/shared/3-war/forces/duty';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { rankTitle } from '@warledger/shared/3-war/scenes/ranks/rank';
import { type ReactNode, useMemo, useState } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Explained } from '../../2-kit/Explained';
import { Panel } from '../../2-kit/Panel';
import { useIsNarrow } from '../../2-kit/use-is-narrow';
import { useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';
import classes from '../../4-parts/army/army.module.css';
import { Conditions } from '../../4-parts/army/Conditions';
import { ListFilter } from '../../4-parts/army/ListFilter';
import { EVERY_POLITY, isOfPolity, nameMatcher } from '../../4-parts/army/roster-view';
import { openNewCommander } from '../../4-parts/commanders/CommanderDialog';
import { CommanderLink, UnitLink } from '../../4-parts/tags/links';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { commanderConditions } from './standing';

interface Row {
  commander: Commander;
  rank: string;
  morale: Figure;
  boons: string;
  unit?: Unit;
  conditions: UnitCondition[];
}

const BOONS: DataColumn<Row> = {
  key: 'boons',
  title: 'Boons',
  cell: ({ boons }) => <span title={boons}>{boons}</span>,
};
const COLUMNS: DataColumn<Row>[] = [
  {
    key: 'name',
    title: 'Commander',
    sortBy: ({ commander }) => commander.name,
    cell: ({ commander, rank }) => (
      <>
        <PolityTag id={commander.polity}>
          <b>
            <CommanderLink commander={commander} />
          </b>
        </PolityTag>
        {rank && <div className={classes.beneath}>{rank}</div>}
      </>
    ),
  },
  ...(['level', 'leadership'] as const).map(
    (key): DataColumn<Row> => ({
      key,
      title: key,
      width: key === 'level' ? 58 : 96,
      align: 'right',
      sortBy: ({ commander }) => commander[key],
      cell: ({ commander }) => commander[key],
    }),
  ),
  {
    key: 'morale',
    title: 'Morale',
    width: 72,
    align: 'center',
    sortBy: ({ morale }) => morale.value,
    cell: ({ morale }) => <Explained label={ruleSetInPlay().leaders.sway.label} figure={morale} format={signed} />,
  },
  {
    key: 'unit',
    title: 'Leads',
    width: '17%',
    sortBy: ({ unit }) => unit?.name ?? '',
    cell: ({ unit }) => unit && <UnitLink unit={unit} />,
  },
  {
    key: 'office',
    title: 'Office',
    width: 110,
    sortBy: ({ commander }) => (commander.office ? entryName(commander.office) : ''),
    cell: ({ commander }) => commander.office && entryName(commander.office),
  },
  BOONS,
  {
    key: 'state',
    title: 'State',
    width: 100,
    sortBy: ({ conditions }) => conditions[0]?.name ?? '',
    cell: ({ conditions }) => <Conditions conditions={conditions} />,
  },
];

export function CommanderList(): ReactNode {
  const war = useWar();
  const [filter, setFilter] = useState({ polity: EVERY_POLITY, search: '' });
  const isNarrow = useIsNarrow();
  const [former, setFormer] = useState(false);
  const all = useMemo(() => war.all('commander').map((commander) => rowOf(war, commander)), [war]);
  const matches = nameMatcher(filter.search);
  const rows = all.filter(
    ({ commander, rank, boons, unit, conditions }) =>
      (former || !isFormer(commander)) &&
      isOfPolity(commander, filter.polity) &&
      matches([
        commander.name,
        commander.office && entryName(commander.office),
        rank,
        boons,
        unit?.name,
        ...entryNames(commander.proficiencies),
        ...conditions.map(({ name }) => name),
      ]),
  );

  if (all.length === 0) {
    return (
      <Empty
        icon={IconCrown}
        title="Nobody in command"
        action={<Button onClick={() => openNewCommander()}>Commission the first</Button>}
      >
        {say('{A unit} can fight without a commander. One brings it Morale, boons and the advanced tactics.')}
      </Empty>
    );
  }
  return (
    <Panel flush fill>
      <div className="toolbar">
        <ListFilter
          label="Search the commanders"
          placeholder={ruleSetInPlay().catalogue.proficiencies.length > 0 ? 'Name, boon, proficiency…' : 'Name, boon…'}
          filter={filter}
          onFilter={(changed) => setFilter({ ...filter, ...changed })}
        />
        <Checkbox label="Show the dead and retired" checked={former} onChange={() => setFormer(!former)} />
      </div>
      <DataTable
        label="Commanders"
        rows={rows}
        columns={isNarrow ? COLUMNS.filter((column) => column !== BOONS) : COLUMNS}
        rowHeight={all.some(({ rank }) => rank) ? 44 : undefined}
        rowKey={({ commander }) => commander.id}
        empty={<Empty title="No commander matches">Clear the search, or show the dead and retired.</Empty>}
      />
    </Panel>
  );
}

function rowOf(war: War, commander: Commander): Row {
  const boons = boonsOf(ruleSetOf(war), commander, war.all('rule')).map(({ boon }) => boon.name);
  return {
    commander,
    rank: rankTitle(war, commander) ?? '',
    morale: moraleGiven(war, commander),
    boons: [...new Set(boons)].join(', '),
    unit: unitLedBy(war, commander.id),
    conditions: commanderConditions(war, commander),
  };
}
