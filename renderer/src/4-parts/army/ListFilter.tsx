import { NativeSelect, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { recordOptions } from '../forms/options';
import { EVERY_POLITY, type Filter } from './roster-view';

interface Props {
  label: string;
  /** What can be searched for. */
  placeholder: string;
  filter: Filter;
  onFilter: (changed: Partial<Filter>) => void;
}

export function ListFilter({ label, placeholder, filter, onFilter }: Props): ReactNode {
  const polities = [
    { value: EVERY_POLITY, label: say('Every {polity}') },
    ...recordOptions(politiesOf(useWar())),
    { value: '', label: say('No {polity}') },
  ];
  return (
    <>
      <TextInput
        type="search"
        aria-label={label}
        placeholder={placeholder}
        w={210}
        leftSection={<IconSearch size={14} />}
        value={filter.search}
        onChange={({ currentTarget }) => onFilter({ search: currentTarget.value })}
      />
      <NativeSelect
        aria-label={say('{Polity}')}
        w={180}
        data={polities}
        value={filter.polity}
        onChange={({ currentTarget }) => onFilter({ polity: currentTarget.value })}
      />
    </>
  );
}
