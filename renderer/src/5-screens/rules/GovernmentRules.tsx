import { NativeSelect } from '@mantine/core';
import { EVENT_TABLES } from '@warledger/shared/3-war/events/tables';
import { GOVERNMENT_TABLES } from '@warledger/shared/3-war/government/tables';
import { turnLengthOf } from '@warledger/shared/3-war/government/turn-length';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { HouseRuleChoice } from '../../4-parts/rules/HouseRuleChoices';
import { EditableTable } from '../../4-parts/scenes/tables/EditableTable';

const TABLES = [...GOVERNMENT_TABLES, ...EVENT_TABLES];

const LENGTHS = [
  { value: 'week' as const, label: 'A week', meaning: 'It is played as each week closes, before the army is paid.' },
  {
    value: 'month' as const,
    label: 'A month',
    meaning: 'It is played as each month closes. Armies are still paid weekly.',
  },
];

export function GovernmentRules(): ReactNode {
  const war = useWar();
  const [shown, setShown] = useState(0);
  const table = TABLES[shown];
  const choice = (
    <NativeSelect
      aria-label="Table"
      w={260}
      data={TABLES.map(({ title }) => say(title))}
      value={table && say(table.title)}
      onChange={({ currentTarget }) => setShown(currentTarget.selectedIndex)}
    />
  );
  return (
    <>
      <Panel>
        <HouseRuleChoice
          name="A turn lasts"
          options={LENGTHS}
          value={turnLengthOf(war)}
          onChange={(turnLength) => act('campaign.setTurnLength', { turnLength })}
        />
      </Panel>
      {table && (
        <Panel title={say(table.title)} actions={choice}>
          <EditableTable key={table.id} table={table} />
        </Panel>
      )}
    </>
  );
}
