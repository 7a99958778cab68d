import { Text } from '@mantine/core';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import type { Edicts, Government } from '@warledger/shared/3-war/government/records';
import { HOLIDAYS, PROMOTIONS, TAXATIONS } from '@warledger/shared/3-war/government/tables';
import { cellsOf, type RuleTable, rowIds } from '@warledger/shared/3-war/rule-tables/table';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { Forewarning } from '../../../4-parts/forms/Forewarning';
import { openOn } from '../../../4-parts/forms/open-on';
import { useForm } from '../../../4-parts/forms/use-form';
import { Advice } from '../../../4-parts/polity/Advice';

type Levels = RuleTable<string, Record<string, number>>;

const EDICTS: [keyof Edicts, string, Levels][] = [
  ['holidays', 'Holidays', HOLIDAYS],
  ['promotion', 'Promotion', PROMOTIONS],
  ['taxation', 'Taxation', TAXATIONS],
];

function levelInWords(war: War, table: Levels, level: string): string {
  return `${table.rows[level]?.name} (${amountsInWords(cellsOf(war, table, level)) || 'no effect'})`;
}

export function EdictsInForce({ edicts }: { edicts: Edicts }): ReactNode {
  const war = useWar();
  return (
    <div>
      {EDICTS.map(([edict, label, table]) => (
        <Text key={edict} size="sm">
          <b>{label}:</b> {levelInWords(war, table, edicts[edict])}
        </Text>
      ))}
    </div>
  );
}

export function openEdicts({ id }: Government): void {
  openOn(id, { title: 'Issue edicts', size: 560 }, (government) => <EdictsForm government={government} />);
}

function EdictsForm({ government: { polity, edicts } }: { government: Government }): ReactNode {
  const war = useWar();
  const form = useForm({ polity, ...edicts }, { editing: true });
  const issued = usePreview('government.setEdicts', form.values, { overrule: true });
  return (
    <ActionForm form={form} action="government.setEdicts" input={(values) => values} submit="Issue">
      {EDICTS.map(([edict, label, table]) => (
        <ChoiceField
          key={edict}
          path={edict}
          label={label}
          options={rowIds(table).map((value) => ({ value, label: levelInWords(war, table, value) }))}
        />
      ))}
      {issued.ok && <Advice polity={polity} after={issued.value.after} />}
      <Forewarning preview={usePreview('government.setEdicts', form.values)} />
    </ActionForm>
  );
}
