import { Input, SegmentedControl } from '@mantine/core';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { type ChosenPage, choosePage, useShowing } from './showing';

const LABEL = 'The display shows';

export function PageChoice(): ReactNode {
  const hasMap = mapOf(useWar()) !== undefined;
  const choice = useShowing((showing) => showing.choice);
  return (
    <Input.Wrapper
      label={LABEL}
      labelElement="div"
      inputWrapperOrder={['label', 'input', 'description']}
      description={`Automatic shows a battle while it is fought, and otherwise the ${hasMap ? 'map' : 'armies'}.`}
    >
      <SegmentedControl<ChosenPage>
        fullWidth
        mb={4}
        aria-label={LABEL}
        data={[
          { value: 'automatic', label: 'Automatic' },
          { value: 'armies', label: 'Armies' },
          { value: 'map', label: hasMap ? 'Map' : 'Sightings' },
          { value: 'blank', label: 'Nothing' },
        ]}
        value={choice}
        onChange={choosePage}
      />
    </Input.Wrapper>
  );
}
