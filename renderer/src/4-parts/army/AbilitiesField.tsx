import { Input, Select, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { abilitiesWith } from '@warledger/shared/2-rules/catalogue/custom';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import type { AbilityPick } from '@warledger/shared/2-rules/model/troops';
import { type ReactNode, useState } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';
import classes from './army.module.css';
import { freshPick, PickDetails } from './PickDetails';

interface Props {
  value: AbilityPick[];
  onChange: (value: AbilityPick[]) => void;
  error?: ReactNode;
  'data-path'?: string;
}

export function AbilitiesField({ value, onChange, error, 'data-path': path }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const rules = useAll('rule');
  const [search, setSearch] = useState('');
  const known = abilitiesWith(ruleSet, rules);
  const offered = abilitiesWith(
    ruleSet,
    rules.filter(({ retired }) => !retired),
  ).filter((entry) => entry.repeats || !value.some(({ key }) => key === entry.id));
  const add = (key: string): void => {
    const entry = known.find(({ id }) => id === key);
    if (entry) onChange([...value, freshPick(entry)]);
    setSearch('');
  };

  return (
    <fieldset className={classes.fieldset} data-path={path} tabIndex={-1}>
      <legend className="caption">Abilities</legend>
      {value.map((pick, place) => {
        const entry = findEntry(known, pick.key);
        return (
          <div key={`${pick.key} ${place}`} className={classes.ability}>
            <b>{entry?.name}</b>
            {entry && (
              <PickDetails entry={entry} pick={pick} onChange={(changed) => onChange(value.with(place, changed))} />
            )}
            <span title={entry?.summary}>{entry?.summary}</span>
            <IconCommand
              icon={IconX}
              size="sm"
              label={`Remove ${entry?.name}`}
              onClick={() => onChange(value.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <Select
        aria-label="Add an ability"
        placeholder="Add an ability"
        mt={4}
        searchable
        selectFirstOptionOnChange
        leftSection={<IconPlus size={14} />}
        nothingFoundMessage="No such ability. Write your own on the Rules screen."
        data={offered.map((entry) => ({ value: entry.id, label: entry.name }))}
        renderOption={({ option }) => (
          <div>
            <b>{option.label}</b>
            <Text size="xs" opacity={0.85}>
              {known.find(({ id }) => id === option.value)?.summary}
            </Text>
          </div>
        )}
        value={null}
        searchValue={search}
        onSearchChange={setSearch}
        onOptionSubmit={add}
      />
      {error && <Input.Error size="sm">{error}</Input.Error>}
    </fieldset>
  );
}
