import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** What can be searched for, where the label does not say. */
  hint?: string;
  value: string;
  onChange: (search: string) => void;
}

/** A search box that takes the width left in its row. */
export function SearchField({ label, hint = label, value, onChange }: Props): ReactNode {
  return (
    <TextInput
      flex={1}
      aria-label={label}
      placeholder={hint}
      leftSection={<IconSearch size={14} />}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
