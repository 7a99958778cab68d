import { NativeSelect } from '@mantine/core';
import { TABLES } from '@warledger/shared/3-war/scenes/tables/all-tables';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../2-kit/Panel';
import { say } from '../../3-session/mirror/words';
import { EditableTable } from './tables/EditableTable';
import { MoraleModifiers, PolityRanks } from './tables/own-tables';

const VIEWS = new Map<string, ReactNode>([
  ...TABLES.map((table) => [table.title, <EditableTable key={table.title} table={table} />] as const),
  ['Each {polity}’s ranks', <PolityRanks key="ranks" />],
  ['Morale modifiers', <MoraleModifiers key="modifiers" />],
]);
const TITLES = [...VIEWS.keys()];

/** The tables that the Rules of War lack, as this campaign has them. */
export function SceneTables(): ReactNode {
  const [title, setTitle] = useState(TITLES[0] ?? '');
  const choice = (
    <NativeSelect
      aria-label="Table"
      w={200}
      data={TITLES.map((value) => ({ value, label: say(value) }))}
      value={title}
      onChange={({ currentTarget }) => setTitle(currentTarget.value)}
    />
  );
  return (
    <Panel title={`Rules of War: ${say(title)}`} actions={choice}>
      {VIEWS.get(title)}
    </Panel>
  );
}
