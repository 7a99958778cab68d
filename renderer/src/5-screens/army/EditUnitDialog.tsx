import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { troopsSchema } from '@warledger/shared/2-rules/troops/troops';
import { hpAfterResizing } from '@warledger/shared/3-war/army/edit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { NumberInput } from '../../2-kit/NumberInput';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import classes from '../../4-parts/army/army.module.css';
import { FigureStats } from '../../4-parts/army/FigureStats';
import { TroopsForm } from '../../4-parts/army/TroopsForm';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { openOn } from '../../4-parts/forms/Current';
import { idOrNull, optionsOf } from '../../4-parts/forms/choices';
import { Forewarning } from '../../4-parts/forms/Forewarning';
import { useEditForm } from '../../4-parts/forms/use-edit-form';

const HEALTH = [
  { value: 'well', label: 'None' },
  { value: 'sick', label: 'Sick' },
  { value: 'mending', label: 'Mending' },
];
const FLAGS = { routed: 'Routed', drained: 'Drained', fought: 'Fought today', fed: 'Fed on the fallen' } as const;

export function openEditUnit({ id, name }: Unit): void {
  openOn(id, { title: `Edit ${name}`, size: 1000 }, (unit) => <EditUnitForm unit={unit} />);
}

function EditUnitForm({ unit }: { unit: Unit }): ReactNode {
  const { wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed, disease } = unit;
  const polities = politiesOf(useWar());
  const form = useEditForm({
    // Until it is typed, it moves with the maximum.
    hp: undefined as number | undefined,
    ...{ wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed },
    troops: troopsSchema.parse(unit),
    polity: unit.polity ?? '',
    routed: unit.status === 'routed',
    health: disease ? (disease.cured ? 'mending' : 'sick') : 'well',
    penalty: disease?.penalty ?? 0,
  });
  const inputOf = ({ polity, routed, health, penalty, ...rest }: typeof form.values): InputOf<'unit.edit'> => ({
    ...rest,
    unit: unit.id,
    polity: idOrNull(polity),
    ...(routed !== (unit.status === 'routed') && { status: routed ? 'routed' : 'active' }),
    disease: health === 'well' ? null : { penalty, cured: health === 'mending' },
  });
  const body = troopsSchema.pick({ size: true, hd: true }).safeParse(form.values.troops).data;
  const followedHp = hpAfterResizing(unit, body ?? unit);
  const preview = usePreview('unit.edit', inputOf(form.values), { overrule: true });
  const after = preview.ok ? preview.value.after : null;

  return (
    <ActionForm form={form} action="unit.edit" input={inputOf} submit="Save">
      <div className={classes.muster}>
        <TroopsForm value={form.values.troops} onChange={(troops) => form.setValues({ troops })} errors={form.errors} />
        <Stack gap="xs" className={classes.summary}>
          <FigureStats
            figures={after && unitFigures(after, after.get(unit.id))}
            names={['unitHd', 'hp', 'ac', 'om', 'morale', 'consumption']}
            columns={3}
          />
          <NativeSelect label="Polity" data={optionsOf(polities, 'No polity')} {...form.getInputProps('polity')} />
          <Group grow align="start" gap="xs">
            <NumberInput label="Current hp" {...form.getInputProps('hp')} value={form.values.hp ?? followedHp} />
            <NumberInput label="Wins" {...form.getInputProps('wins')} />
            <NumberInput label="Potions drunk" {...form.getInputProps('potionsDrunk')} />
          </Group>
          <Group grow align="start" gap="xs">
            <NumberInput label="Unpaid weeks" {...form.getInputProps('unpaidWeeks')} />
            <NumberInput label="Arrears (BP)" {...form.getInputProps('arrears')} />
          </Group>
          <Group grow align="start" gap="xs">
            <NativeSelect label="Disease" data={HEALTH} {...form.getInputProps('health')} />
            {form.values.health !== 'well' && (
              <NumberInput label="OM and AC penalty" {...form.getInputProps('penalty')} />
            )}
          </Group>
          <Group gap="xs">
            {Object.entries(FLAGS).map(([flag, label]) => (
              <Checkbox key={flag} w={125} label={label} {...form.getInputProps(flag, { type: 'checkbox' })} />
            ))}
          </Group>
          <Text size="xs" c="dimmed">
            An edit moves no BP. The chronicle notes each change as a ruling.
          </Text>
        </Stack>
      </div>
      <Forewarning preview={usePreview('unit.edit', inputOf(form.values))} />
    </ActionForm>
  );
}
