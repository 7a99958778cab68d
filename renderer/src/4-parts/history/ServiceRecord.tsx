import { Text } from '@mantine/core';
import { type Id, kindOf } from '@warledger/shared/1-core/values/ids';
import { FATE_NAMES } from '@warledger/shared/3-war/battle/fates';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import { TOPICS } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import {
  BATTLE_OUTCOMES,
  type BattleOutcome,
  type BattleSummary,
  type ForceSummary,
  forceOf,
  OUTCOME_NAMES,
  outcomeCounts,
  outcomeFor,
} from '@warledger/shared/5-papers/history/battles';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { useBattlesOf, useChronicle } from '../../3-session/index/hooks';
import { Indexing } from '../../3-session/index/Indexing';
import { useWar } from '../../3-session/mirror/hooks';
import { EntryRow } from './EntryRow';
import classes from './history.module.css';
import { Notes } from './Notes';
import { reportRoute } from './subjects';

interface Service {
  battle: BattleSummary;
  force: ForceSummary;
  outcome: BattleOutcome;
}

const MOST_ENTRIES = 30;
const IN_PLAY = TOPICS.filter((topic) => topic !== 'note');
const INKS: Record<BattleOutcome, string | undefined> = { won: 'var(--gain)', drawn: undefined, lost: 'var(--loss)' };

/** A unit's or a commander's battles, and what the chronicle says of them. */
export function ServiceRecord({ id }: { id: Id<'unit'> | Id<'commander'> }): ReactNode {
  const war = useWar();
  const { volume } = war.settings;
  return (
    <Panel title="Service record" flush>
      <div key={id} className={classes.record}>
        <Notes about={withForebears(war, id)} px="sm" py="xs" />
        {volume && (
          <Text size="xs" c="dimmed" px="sm" pt="xs">
            This volume began in week {weekOf(volume.day)}. For what came before, open volume {volume.number - 1} from
            the library.
          </Text>
        )}
        <Fought id={id} />
        <Chronicled id={id} />
      </div>
    </Panel>
  );
}

/** What was noted of a unit still holds for the one that took in its men. */
function withForebears(war: War, id: Id<'unit'> | Id<'commander'>): (typeof id)[] {
  const merged = war.all('unit').filter(({ mergedInto }) => mergedInto === id);
  return [id, ...merged.flatMap((unit) => withForebears(war, unit.id))];
}

function Fought({ id }: { id: Id<'unit'> | Id<'commander'> }): ReactNode {
  const services = useBattlesOf(id)?.flatMap((battle): Service[] => {
    const force = forceOf(battle, id);
    return force ? [{ battle, force, outcome: outcomeFor(battle, force.side) }] : [];
  });
  if (!services?.length) return null;
  const tally = outcomeCounts(services.map(({ outcome }) => outcome));
  return (
    <>
      <div className={classes.tally}>
        <Stat label="Battles">{services.length}</Stat>
        {BATTLE_OUTCOMES.map((outcome, place) => (
          <Stat key={outcome} label={OUTCOME_NAMES[outcome]}>
            {tally[place]}
          </Stat>
        ))}
      </div>
      <DataTable
        label="Battles fought"
        rows={services.toReversed()}
        columns={[...COLUMNS, kindOf<string>(id) === 'unit' ? UNIT_FATE : COMMAND]}
        rowKey={({ battle }) => battle.id}
        maxHeight={230}
      />
    </>
  );
}

function Chronicled({ id }: { id: Id<'unit'> | Id<'commander'> }): ReactNode {
  const entries = useChronicle({ about: [id], topics: IN_PLAY }, MOST_ENTRIES + 1);
  if (!entries) return <Indexing />;
  if (entries.length === 0)
    return <Empty title="Nothing is written yet">Marches and battles will be listed here.</Empty>;
  return (
    <>
      {entries.slice(0, MOST_ENTRIES).map((entry, place) => (
        <EntryRow key={entry.id} entry={entry} above={entries[place - 1]} reportsOnly />
      ))}
      {entries.length > MOST_ENTRIES && (
        <div className={classes.tally}>
          <Link to={`/history?about=${id}`}>Read the rest in the chronicle</Link>
        </div>
      )}
    </>
  );
}

const COLUMNS: DataColumn<Service>[] = [
  { key: 'week', title: 'Week', width: 58, cell: ({ battle }) => weekOf(battle.day) },
  {
    key: 'battle',
    title: 'Battle',
    cell: ({ battle: { id, name } }) => (
      <Link to={reportRoute(id)} title={name}>
        {name}
      </Link>
    ),
  },
  {
    key: 'outcome',
    title: 'Result',
    width: 64,
    cell: ({ outcome }) => <b style={{ color: INKS[outcome] }}>{OUTCOME_NAMES[outcome]}</b>,
  },
];

const UNIT_FATE: DataColumn<Service> = {
  key: 'fate',
  title: 'Fate',
  width: 180,
  cell: ({ force }) => `${FATE_NAMES[force.fate]}, ${force.hpAfter} of ${force.maxHp} hp`,
};

const COMMAND: DataColumn<Service> = {
  key: 'led',
  title: 'Led',
  cell: ({ force }) => `${force.name}${force.commander?.fate ? ` (${force.commander.fate})` : ''}`,
};
