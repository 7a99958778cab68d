import { Group, Stack, Text } from '@mantine/core';
import { troopsSchema } from '@warledger/shared/2-rules/rule-sets/schemas';
import { hpAfterResizing } from '@warledger/shared/3-war/army/edit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import classes from '../../4-parts/army/army.module.css';
import { FigureStats } from '../../4-parts/army/FigureStats';
import { TroopsForm } from '../../4-parts/army/TroopsForm';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../4-parts/forms/choice-fields';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { NumberField, TickField } from '../../4-parts/forms/fields';
import { openOn } from '../../4-parts/forms/open-on';
import { none, politiesToOffer, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';
import { inTitle } from '../../4-parts/units/titles';

const HEALTH = [
  { value: 'well', label: 'None' },
  { value: 'sick', label: 'Sick' },
  { value: 'mending', label: 'Mending' },
];
const FLAGS = {
  routed: 'Routed: will not attack until rallied',
  drained: 'Energy drained: −1 OM and {ac} today',
  fought: 'Fought today: will not rest',
  fed: 'Fed on the fallen: eats less this week',
} as const;

export function openEditUnit({ id, name }: Unit): void {
  openOn(id, { title: `Edit ${inTitle({ id, name })}`, size: 1000 }, (unit) => <EditUnitForm unit={unit} />);
}

function EditUnitForm({ unit }: { unit: Unit }): ReactNode {
  const { wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed, disease } = unit;
  const polities = politiesToOffer(useWar(), [unit.polity]);
  const form = useForm(
    {
      // Until it is typed, it moves with the maximum.
      hp: undefined as number | undefined,
      ...{ wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed },
      troops: troopsSchema.parse(unit),
      polity: unit.polity,
      routed: unit.status === 'routed',
      health: disease ? (disease.cured ? 'mending' : 'sick') : 'well',
      penalty: disease?.penalty ?? 0,
    },
    { editing: true },
  );
  const inputOf = ({ routed, health, penalty, ...rest }: typeof form.values): InputOf<'unit.edit'> => ({
    ...rest,
    unit: unit.id,

    ...(routed !== (unit.status === 'routed') && { status: routed ? 'routed' : 'active' }),
    disease: health === 'well' ? null : { penalty, cured: health === 'mending' },
  });
  const body = troopsSchema
    .omit({ name: true, morale: true, resources: true, abilities: true })
    .safeParse(form.values.troops).data;
  const followedHp = hpAfterResizing(unit, body ? { ...unit, asPrinted: undefined, ...body } : unit);
  const preview = usePreview('unit.edit', inputOf(form.values), { overrule: true });
  const after = preview.ok ? preview.value.after : null;

  return (
    <ActionForm form={form} action="unit.edit" input={inputOf} submit="Save">
      <div className={classes.muster}>
        <TroopsForm />
        <Stack gap="xs" className={classes.summary}>
          <FigureStats
            figures={after && unitFigures(after, after.get(unit.id))}
            names={['rating', 'hp', 'ac', 'om', 'morale', 'consumption']}
            columns={3}
          />
          <ChoiceField
            path="polity"
            label={say('{Polity}')}
            options={[...recordOptions(polities), none(say('No {polity}'))]}
          />
          <Group grow align="start" gap="xs">
            <NumberField path="hp" label="Current hp" value={form.values.hp ?? followedHp} />
            <NumberField path="wins" label="Wins" />
            <NumberField path="potionsDrunk" label="Potions drunk" />
          </Group>
          <Group grow align="start" gap="xs">
            <NumberField path="unpaidWeeks" label="Unpaid weeks" />
            <NumberField path="arrears" label="Arrears (BP)" />
          </Group>
          <Group grow align="start" gap="xs">
            <ChoiceField path="health" label="Disease" options={HEALTH} />
            {form.values.health !== 'well' && <NumberField path="penalty" label={say('OM and {ac} penalty')} />}
          </Group>
          <Stack gap={6}>
            {Object.entries(FLAGS).map(([flag, label]) => (
              <TickField path={flag} key={flag} label={say(label)} />
            ))}
          </Stack>
          <Text size="xs" c="dimmed">
            An edit moves no BP. The chronicle notes each change as a ruling.
          </Text>
        </Stack>
      </div>
      <Forewarning preview={usePreview('unit.edit', inputOf(form.values))} />
    </ActionForm>
  );
}
