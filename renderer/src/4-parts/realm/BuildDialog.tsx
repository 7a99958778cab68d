import { Group } from '@mantine/core';
import { bp } from '@warledger/shared/1-core/text/format';
import type { BuildingKey } from '@warledger/shared/2-rules/catalogue/building-effects';
import { BUILT_BY_THE_SIDE, buildingTable, findBuilding } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { NumberField, TickField } from '../forms/fields';
import { useForm } from '../forms/use-form';
import { PurchaseOutlook } from '../polity/PurchaseOutlook';
import { benefitOf } from './benefit';

export function openBuild(place: Place): void {
  openDialog({ title: `Build at ${place.name}`, size: 500 }, <BuildDialog place={place} />);
}

function BuildDialog({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const form = useForm({ place: place.id, building: 'city-wall' as BuildingKey, count: 1, free: !place.polity });
  const { building, count, free } = form.values;
  const chosen = findBuilding(war, building);
  const preview = usePreview('place.build', form.values, { overrule: true });
  const cost = free || !Number.isInteger(count) ? 0 : (chosen?.price ?? 0) * count;
  return (
    <ActionForm
      form={form}
      action="place.build"
      input={(values) => values}
      submit={cost > 0 ? `Build for ${bp(cost)}` : 'Add'}
    >
      <Group align="start" wrap="nowrap">
        <ChoiceField
          path="building"
          label="Building"
          flex={1}
          data-autofocus
          options={buildingTable(war).map(({ id, name, price }) => ({ value: id, label: `${name}, ${bp(price)}` }))}
          description={chosen && benefitOf(war, chosen)}
        />
        <NumberField path="count" label={BUILT_BY_THE_SIDE.includes(building) ? 'Sides' : 'How many'} w={90} />
      </Group>
      <TickField path="free" label="It already stands, so charge nothing" />
      {place.polity && cost > 0 && preview.ok && <PurchaseOutlook polity={place.polity} after={preview.value.after} />}
      <Forewarning preview={preview} />
    </ActionForm>
  );
}
