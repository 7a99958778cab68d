import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { abilitiesWith } from '@warledger/shared/2-rules/catalogue/custom';
import type { Ability } from '@warledger/shared/2-rules/model/entry';
import type { AbilityPick } from '@warledger/shared/2-rules/model/troops';
import { type ReactNode, useState } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';

/** An entry as it is first ticked, with a number to start from if it takes one. */
export function freshPick(entry: Ability): AbilityPick {
  const { value } = entry;
  return { key: entry.id, ...(value && { value: value.usual ?? Math.max(2, value.least) }) };
}

interface Props<Pick> {
  entry: Ability;
  pick: Pick;
  onChange: (pick: Pick) => void;
}

/** The number, name or flag that an ability or a resource takes. */
export function PickDetails<Pick extends AbilityPick>({ entry, pick, onChange }: Props<Pick>): ReactNode {
  const ruleSet = useRuleSet();
  const { name, value, tag, ranged } = entry;
  const rules = useAll('rule').filter((rule) => !rule.retired || rule.id === pick.tag);
  // Decided once, so that the box stays while it is being emptied.
  const [isOffered] = useState(!tag?.unasked || pick.tag !== undefined);
  const tagField = {
    'aria-label': `${name}: ${tag?.label}`,
    value: pick.tag ?? '',
    onChange: (event: { currentTarget: { value: string } }): void =>
      onChange({ ...pick, tag: event.currentTarget.value || undefined }),
  };
  const choices = tag?.namesAbility ? abilitiesWith(ruleSet, rules) : tag?.choices;
  return (
    <>
      {value && (
        <NumberInput
          aria-label={`${name}: ${value.label}`}
          w={60 + 6 * value.label.length}
          leftSection={<span style={{ fontSize: 12, whiteSpace: 'nowrap' }}>{value.label}</span>}
          leftSectionWidth={16 + 6 * value.label.length}
          leftSectionPointerEvents="none"
          value={pick.value ?? ''}
          onChange={(typed) => onChange({ ...pick, value: typed as number })}
        />
      )}
      {choices && (
        <NativeSelect
          data={[
            { value: '', label: tag?.required ? 'Choose…' : 'None' },
            ...choices.map((each) => ({ value: each.id, label: each.name })),
          ]}
          {...tagField}
        />
      )}
      {tag && !choices && isOffered && (
        <TextInput w={Math.max(96, 24 + 6 * tag.label.length)} placeholder={tag.label} {...tagField} />
      )}
      {ranged && (
        <Checkbox
          label="Ranged"
          checked={pick.ranged ?? false}
          onChange={(event) => onChange({ ...pick, ranged: event.currentTarget.checked || undefined })}
        />
      )}
    </>
  );
}
