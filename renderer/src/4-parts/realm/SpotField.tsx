import { Autocomplete, type AutocompleteProps, ComboboxChevron } from '@mantine/core';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { FormField } from '../forms/fields';
import { placeLabels } from './typed-spots';

/** A place chosen by its name, or a hex that is typed. Its value is the text, for `typedSpot` to read. */
export function SpotField(props: { path: string } & Omit<AutocompleteProps, 'value' | 'onChange'>): ReactNode {
  const war = useWar();
  return (
    <FormField
      as={Autocomplete}
      size="xs"
      data={placeLabels(war)}
      placeholder={mapOf(war) ? 'A place, or a hex such as 0302' : 'A place'}
      openOnFocus={false}
      rightSection={<ComboboxChevron size="xs" />}
      rightSectionPointerEvents="none"
      {...props}
    />
  );
}
