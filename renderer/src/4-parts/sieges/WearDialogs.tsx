import { Text } from '@mantine/core';
import { bp, plain } from '@warledger/shared/1-core/text/format';
import { mapRulesOf } from '@warledger/shared/3-war/map/map-rules';
import { builtDefense, wearOf } from '@warledger/shared/3-war/realm/buildings';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { siegeAt } from '@warledger/shared/3-war/realm/sieges';
import { storesFigure } from '@warledger/shared/3-war/sieges/stores';
import { totalWear } from '@warledger/shared/3-war/sieges/walls';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { FieldRow } from '../forms/FieldRow';
import { NumberField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { useForm } from '../forms/use-form';

export function openRepair({ id, name }: Place): void {
  openOn(id, { title: `Repair ${name}` }, (place) => <RepairDialog place={place} />);
}

export function openOverrule({ id, name }: Place): void {
  openOn(id, { title: `Rule on ${name}` }, (place) => <OverruleDialog place={place} />);
}

function RepairDialog({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const worn = totalWear(wearOf(war, place));
  const form = useForm({ points: worn }, { editing: true });
  const { repairPrice } = mapRulesOf(war);
  const payer = place.polity && war.get(place.polity);
  const { points } = form.values;
  return (
    <ActionForm
      form={form}
      action="place.repair"
      input={(values) => ({ place: place.id, ...values })}
      submit={Number.isInteger(points) && points > 0 ? `Repair for ${bp(points * repairPrice)}` : 'Repair'}
    >
      <NumberField path="points" label="Points" description={`Of ${plain(worn)} worn away`} w={160} data-autofocus />
      <Text size="sm" c="dimmed">
        Each costs {bp(repairPrice)}, and walls are mended first. {payer && `${payer.name} has ${bp(payer.treasury)}.`}
      </Text>
    </ActionForm>
  );
}

function OverruleDialog({ place }: { place: Place }): ReactNode {
  const war = useWar();
  const siege = siegeAt(war, place.id);
  const built = builtDefense(war, place);
  const form = useForm(
    { stores: siege ? storesFigure(war, siege).value : 0, wear: wearOf(war, place) },
    { editing: true },
  );
  return (
    <ActionForm
      form={form}
      action="place.overrule"
      input={({ stores, wear }) => ({ place: place.id, wear, ...(siege && { stores }) })}
      submit="Save the ruling"
    >
      <FieldRow>
        {siege && <NumberField path="stores" label="Stores" description="Weeks left" w={110} />}
        <NumberField path="wear.walls" label="Wear on walls" description={`Of ${plain(built.walls)} built`} w={110} />
        <NumberField path="wear.other" label="Other wear" description={`Of ${plain(built.other)} built`} w={110} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        It costs nothing, and is logged as a ruling.
      </Text>
    </ActionForm>
  );
}
