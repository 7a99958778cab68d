import { NativeSelect, Stack } from '@mantine/core';
import { percent } from '@warledger/shared/1-core/text/format';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import type { Edicts } from '@warledger/shared/3-war/government/records';
import { requireSheet, type Sheet } from '@warledger/shared/3-war/government/sheet';
import { HOLIDAYS, PROMOTIONS, TAXATIONS } from '@warledger/shared/3-war/government/tables';
import { ATTRIBUTE_NAMES, chanceToPass } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES } from '@warledger/shared/3-war/polity/records';
import { cellsOf, type Table } from '@warledger/shared/3-war/tables/table';
import { perform } from '@warledger/shared/6-app/registry/perform';
import type { ReactNode } from 'react';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';

const EDICTS: [keyof Edicts, string, Table<string, Record<string, number>>][] = [
  ['holidays', 'Holidays', HOLIDAYS],
  ['promotion', 'Promotion', PROMOTIONS],
  ['taxation', 'Taxation', TAXATIONS],
];

/** Each level says what it gives, and what it would make of the checks' odds. */
export function EdictChoices({ sheet }: { sheet: Sheet }): ReactNode {
  const war = useWar();
  const { polity, edicts } = sheet.government;
  return (
    <Stack gap={4}>
      {EDICTS.map(([edict, label, table]) => (
        <NativeSelect
          key={edict}
          label={label}
          value={edicts[edict]}
          data={Object.entries(table.rows).map(([value, { name }]) => ({
            value,
            label: `${name}: ${amountsInWords(cellsOf(war, table, value)) || 'no effect'}${oddsUnder(war, sheet, { [edict]: value })}`,
          }))}
          onChange={({ currentTarget }) => act('government.setEdicts', { polity, [edict]: currentTarget.value })}
        />
      ))}
    </Stack>
  );
}

function oddsUnder(war: War, sheet: Sheet, edicts: Partial<Edicts>): string {
  const { polity } = sheet.government;
  const issued = perform(war, 'government.setEdicts', { polity, ...edicts }, { overrule: true });
  if (!issued.ok) return '';
  const then = requireSheet(issued.value.after, polity);
  const changed = ATTRIBUTES.filter((each) => chanceToPass(then, each) !== chanceToPass(sheet, each));
  const odds = changed.map((each) => `${ATTRIBUTE_NAMES[each]} ${percent(chanceToPass(then, each))}`);
  return odds.length > 0 ? ` (to pass: ${odds.join(', ')})` : '';
}
