import { Checkbox, SimpleGrid } from '@mantine/core';
import { MORALE_MODIFIERS } from '@warledger/shared/2-rules/catalogue/morale';
import type { Deployment } from '@warledger/shared/3-war/battle/records';
import type { ReactNode } from 'react';
import classes from './battle.module.css';

interface Props {
  value: Deployment;
  onChange: (value: Deployment) => void;
  /** The conditions, abilities, boons and gear that bear on the unit. */
  sources: readonly string[];
}

/** The GM's word on what does and does not apply to one unit. */
export function ApplyingFields({ value, onChange, sources }: Props): ReactNode {
  const { exempt = [], ticked = [] } = value;
  const exemptable = [...new Set([...sources, ...exempt])].filter(
    (source) => !MORALE_MODIFIERS.some(({ name }) => name === source),
  );
  const flag = (key: 'magical' | 'overcomesDefenses', label: string): ReactNode => (
    <Checkbox label={label} checked={value[key] ?? false} onChange={() => onChange({ ...value, [key]: !value[key] })} />
  );
  return (
    <>
      <Checkbox.Group
        label="Exempt from"
        description={exemptable.length === 0 && 'No condition, ability, boon or gear bears on it.'}
        value={exempt}
        onChange={(chosen) => onChange({ ...value, exempt: chosen })}
      >
        <SimpleGrid cols={3} verticalSpacing={5} mt={4}>
          {exemptable.map((name) => (
            <Checkbox key={name} value={name} label={name} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <Checkbox.Group
        label="Morale modifiers"
        value={ticked}
        onChange={(chosen) => onChange({ ...value, ticked: chosen })}
      >
        <SimpleGrid cols={3} verticalSpacing={5} mt={4}>
          {MORALE_MODIFIERS.map(({ name, summary }) => (
            <Checkbox
              key={name}
              value={name}
              label={
                <span title={summary}>
                  {name} <span className={classes.soft}>{/^[+−]\d+(?= on)/.exec(summary)}</span>
                </span>
              }
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <SimpleGrid cols={2} mt={4}>
        {flag('magical', 'Its attacks are magical')}
        {flag('overcomesDefenses', 'It overcomes Significant Defense')}
      </SimpleGrid>
    </>
  );
}
