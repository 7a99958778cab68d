import { Text } from '@mantine/core';
import { figureOf } from '@warledger/shared/1-core/figures/figure';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import { termsFor } from '@warledger/shared/3-war/government/contribution';
import { edictContributions } from '@warledger/shared/3-war/government/edicts';
import type { Edicts, Government } from '@warledger/shared/3-war/government/records';
import { byKey, SCORES } from '@warledger/shared/3-war/government/scores';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { HOLIDAYS, PROMOTIONS, TAXATIONS } from '@warledger/shared/3-war/government/tables';
import { type RuleTable, rowIds } from '@warledger/shared/3-war/rule-tables/table';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { Forewarning } from '../../../4-parts/forms/Forewarning';
import { useForm } from '../../../4-parts/forms/use-form';
import { openOnSheet } from '../../../4-parts/holdings/open-governed';
import { Advice } from '../../../4-parts/polity/Advice';

type Levels = RuleTable<string, Record<string, number>>;

const EDICTS: [keyof Edicts, string, Levels][] = [
  ['holidays', 'Holidays', HOLIDAYS],
  ['promotion', 'Promotion', PROMOTIONS],
  ['taxation', 'Taxation', TAXATIONS],
];

/** What a level gives this polity, whose buildings and vacancies can change the table's figures. */
function levelInWords(war: War, sheet: Sheet, edict: keyof Edicts, table: Levels, level: string): string {
  const { government, council, holdings } = sheet;
  const given = edictContributions(war, { ...government.edicts, [edict]: level }, council, holdings)[edict];
  const amounts = byKey(SCORES, (score) => figureOf(termsFor(score, given)).value);
  return `${table.rows[level]?.name} (${amountsInWords(amounts) || 'no effect'})`;
}

export function EdictsInForce({ sheet }: { sheet: Sheet }): ReactNode {
  const war = useWar();
  return (
    <div>
      {EDICTS.map(([edict, label, table]) => (
        <Text key={edict} size="sm">
          <b>{label}:</b> {levelInWords(war, sheet, edict, table, sheet.government.edicts[edict])}
        </Text>
      ))}
    </div>
  );
}

export function openEdicts({ polity }: Government): void {
  openOnSheet(polity, { title: 'Issue edicts', size: 560 }, (sheet) => <EdictsForm sheet={sheet} />);
}

function EdictsForm({ sheet }: { sheet: Sheet }): ReactNode {
  const { polity, edicts } = sheet.government;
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
          options={rowIds(table).map((value) => ({ value, label: levelInWords(war, sheet, edict, table, value) }))}
        />
      ))}
      {issued.ok && <Advice polity={polity} after={issued.value.after} />}
      <Forewarning preview={usePreview('government.setEdicts', form.values)} />
    </ActionForm>
  );
}
