import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { hpAfterResizing } from '@warledger/shared/army/edit';
import { unitFigures } from '@warledger/shared/army/figures';
import type { Unit } from '@warledger/shared/army/records';
import { type Troops, troopsSchema } from '@warledger/shared/army/troops';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { politiesOf } from '@warledger/shared/polity/standing';
import type { ReactNode } from 'react';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { usePreview, useWar } from '../session/hooks';
import classes from './army.module.css';
import { idOrNull, optionsOf } from './choices';
import { FigureStats } from './FigureStats';
import { TroopsForm } from './TroopsForm';

const HEALTH = [
  { value: 'well', label: 'None' },
  { value: 'sick', label: 'Sick' },
  { value: 'mending', label: 'Mending' },
];
const FLAGS = { routed: 'Routed', drained: 'Drained', fought: 'Fought today', fed: 'Fed on the fallen' } as const;

export function openEditUnit(unit: Unit): void {
  openDialog({ title: `Edit ${unit.name}`, size: 1000 }, <EditUnitForm unit={unit} />);
}

function EditUnitForm({ unit }: { unit: Unit }): ReactNode {
  const { hp, wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed, disease } = unit;
  const polities = politiesOf(useWar());
  const form = useForm({
    initialValues: {
      ...{ hp, wins, unpaidWeeks, arrears, potionsDrunk, drained, fought, fed },
      troops: troopsSchema.parse(unit),
      polity: unit.polity ?? '',
      routed: unit.status === 'routed',
      health: disease ? (disease.cured ? 'mending' : 'sick') : 'well',
      penalty: disease?.penalty ?? 0,
    },
  });
  const inputOf = ({ polity, routed, health, penalty, ...rest }: typeof form.values): InputOf<'unit.edit'> => ({
    ...rest,
    unit: unit.id,
    polity: idOrNull(polity),
    ...(routed !== (unit.status === 'routed') && { status: routed ? 'routed' : 'active' }),
    disease: health === 'well' ? null : { penalty, cured: health === 'mending' },
  });
  const setTroops = (troops: Troops): void => {
    const followed = form.isTouched('hp')
      ? form.values.hp
      : hpAfterResizing(unit, { ...troops, hd: Number(troops.hd) });
    form.setValues({ troops, hp: followed || form.values.hp });
  };
  const preview = usePreview('unit.edit', inputOf(form.values), { overrule: true });
  const after = preview.ok ? preview.value.after : null;

  return (
    <ActionForm form={form} action="unit.edit" input={inputOf} submit="Save">
      <div className={classes.muster}>
        <TroopsForm value={form.values.troops} onChange={setTroops} errors={form.errors} />
        <Stack gap="xs" className={classes.summary}>
          <FigureStats
            figures={after && unitFigures(after, after.get(unit.id))}
            names={['unitHd', 'hp', 'ac', 'om', 'morale', 'consumption']}
            columns={3}
          />
          <NativeSelect label="Polity" data={optionsOf(polities, 'No polity')} {...form.getInputProps('polity')} />
          <Group grow align="start" gap="xs">
            <NumberInput label="Current hp" {...form.getInputProps('hp')} />
            <NumberInput label="Wins" {...form.getInputProps('wins')} />
            <NumberInput label="Potions used" {...form.getInputProps('potionsDrunk')} />
          </Group>
          <Group grow align="start" gap="xs">
            <NumberInput label="Unpaid weeks" {...form.getInputProps('unpaidWeeks')} />
            <NumberInput label="Arrears (BP)" {...form.getInputProps('arrears')} />
          </Group>
          <Group grow align="start" gap="xs">
            <NativeSelect label="Disease" data={HEALTH} {...form.getInputProps('health')} />
            {form.values.health !== 'well' && <NumberInput label="Its penalty" {...form.getInputProps('penalty')} />}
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
    </ActionForm>
  );
}
