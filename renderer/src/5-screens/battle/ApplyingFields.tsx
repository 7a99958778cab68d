import { Checkbox, SimpleGrid } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { Deployment } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';
import { FormField, TickField } from '../../4-parts/forms/fields';
import { useEnclosingForm } from '../../4-parts/forms/form-context';
import classes from './battle.module.css';

interface Props {
  /** The conditions, abilities, boons and gear that bear on the unit. */
  sources: readonly EntryId[];
}

/** The GM's word on what does and does not apply to one unit. */
export function ApplyingFields({ sources }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const { exempt = [], ticked = [] } = useEnclosingForm().values as Deployment;
  const custom = useAll('rule');
  const exemptable = [...new Set([...sources, ...exempt])].filter(
    (source) => !ruleSet.catalogue.moraleModifiers.some(({ id }) => id === source),
  );

  return (
    <>
      <FormField
        as={Checkbox.Group}
        path="exempt"
        label="Exempt from"
        description={exemptable.length === 0 && 'No condition, ability, boon or gear bears on it.'}
        value={exempt}
      >
        <SimpleGrid cols={3} verticalSpacing={5} mt={4}>
          {exemptable.map((id) => (
            <Checkbox key={id} value={id} label={entryName(id, custom)} />
          ))}
        </SimpleGrid>
      </FormField>
      {ruleSet.catalogue.moraleModifiers.length > 0 && (
        <FormField as={Checkbox.Group} path="ticked" label="Morale modifiers" value={ticked}>
          <SimpleGrid cols={3} verticalSpacing={5} mt={4}>
            {ruleSet.catalogue.moraleModifiers.map(({ id, name, summary }) => (
              <Checkbox
                key={id}
                value={id}
                label={
                  <span title={summary}>
                    {name} <span className={classes.soft}>{/^[+−]\d+(?= on)/.exec(summary)}</span>
                  </span>
                }
              />
            ))}
          </SimpleGrid>
        </FormField>
      )}
      <SimpleGrid cols={2} mt={4}>
        <TickField path="magical" label="Its attacks are magical" />
        <TickField path="overcomesDefenses" label="It overcomes Significant Defense" />
      </SimpleGrid>
    </>
  );
}
