import { MultiSelect } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { ReactNode } from 'react';
import { useRuleSet } from '../../3-session/mirror/hooks';

interface Props {
  label: string;
  /** Undefined stands for none. */
  value: EntryId[] | undefined;
  onChange: (value: EntryId[] | undefined) => void;
  error?: ReactNode;
  'data-path'?: string;
}

/** A choice among the tactics that must be learned. */
export function TacticsField({ value = [], onChange, ...field }: Props): ReactNode {
  const learnable = useRuleSet().catalogue.tactics.filter(({ common }) => !common);
  return (
    <MultiSelect
      {...field}
      placeholder={value.length === 0 ? 'None' : undefined}
      selectFirstOptionOnChange
      hidePickedOptions
      data={learnable.map(({ id, name }) => ({ value: id, label: name }))}
      value={value}
      onChange={(chosen) => onChange(chosen.length > 0 ? chosen : undefined)}
    />
  );
}
