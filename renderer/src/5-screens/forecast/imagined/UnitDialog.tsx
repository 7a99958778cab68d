import { Button, Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { whole } from '@warledger/shared/1-core/values/fields';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { CustomRule } from '@warledger/shared/2-rules/catalogue/custom-rule';
import type { ImaginedUnit } from '@warledger/shared/2-rules/counsel/imagined';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { leaderSchema } from '@warledger/shared/2-rules/troops/leader';
import { maxHpOf } from '@warledger/shared/2-rules/troops/sizes';
import { troopsSchema } from '@warledger/shared/2-rules/troops/troops';
import { whyNotViable } from '@warledger/shared/2-rules/troops/viable';
import { checkedTroops } from '@warledger/shared/3-war/army/checked';
import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import { type FormEvent, type ReactNode, useState } from 'react';
import { z } from 'zod';
import { DialogButtons } from '../../../2-kit/DialogButtons';
import { askInDialog } from '../../../2-kit/dialogs';
import { type Fault, faultsOf, showFaults, stopsAtField } from '../../../2-kit/faults';
import { NumberInput } from '../../../2-kit/NumberInput';
import { FigureStats } from '../../../4-parts/army/FigureStats';
import { TroopsForm } from '../../../4-parts/army/TroopsForm';
import { ORDER_CHOICES } from '../../../4-parts/battle/order-choices';
import { BLANK_LEADER, LeaderForm } from '../../../4-parts/commanders/LeaderForm';

const valuesSchema = z.object({
  troops: troopsSchema,
  leader: leaderSchema.optional(),
  hp: z.union([z.literal(''), whole(1, 9999)], 'Enter a whole number from 1 up, or leave it empty'),
});

export function askForUnit(unit: ImaginedUnit, custom: CustomRule[]): Promise<ImaginedUnit | undefined> {
  return askInDialog({ title: unit.name || 'An imagined unit', size: 680 }, (answer) => (
    <UnitForm unit={unit} custom={custom} onDone={answer} />
  ));
}

interface Props {
  unit: ImaginedUnit;
  custom: CustomRule[];
  onDone: (unit: ImaginedUnit) => void;
}

function UnitForm({ unit, custom, onDone }: Props): ReactNode {
  const { leader, hp, tactic = '', strategy = '', reserve = false, overruled = false } = unit;
  const wounded: number | '' = hp && hp < maxHpOf(unit) ? hp : '';
  const form = useForm({
    initialValues: {
      troops: unit as z.infer<typeof troopsSchema>,
      leader,
      hp: wounded,
      tactic,
      strategy,
      reserve,
      overruled,
    },
  });
  const { values, errors } = form;
  const [fault, setFault] = useState<string | null>(null);
  const parsed = valuesSchema.safeParse(values).data;

  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (stopsAtField(form, event.currentTarget)) return;
    const checked = parsed && attempt(() => checkedTroops(new Campaign(custom), parsed.troops));
    const faults: Fault[] = parsed
      ? [...(checked?.ok === false ? [checked.failure] : []), ...impossible(parsed)]
      : faultsOf(valuesSchema, values);
    setFault(showFaults(form, event.currentTarget, faults));
    if (!parsed || !checked?.ok || faults.length > 0) return;
    const orders = {
      tactic: values.tactic || undefined,
      strategy: values.strategy || undefined,
      overruled: values.overruled || undefined,
    };
    onDone({
      ...unit,
      creature: undefined,
      ...checked.value,
      ...orders,
      leader: parsed.leader,
      hp: parsed.hp || (hp === maxHpOf(checked.value) ? hp : undefined),
      reserve: values.reserve || undefined,
    });
  };

  return (
    <form onSubmit={submit} noValidate>
      <Stack gap="sm">
        <TroopsForm value={values.troops} errors={errors} onChange={(troops) => form.setFieldValue('troops', troops)} />
        <FigureStats
          figures={parsed ? troopFigures(parsed.troops, { leader: parsed.leader, custom }) : null}
          names={['unitHd', 'hp', 'ac', 'om', 'morale', 'consumption', 'price']}
        />
        <Group grow align="start" gap="xs">
          <NumberInput label="Present hp" placeholder="Unhurt" {...form.getInputProps('hp')} />
          <NativeSelect label="Tactic" data={ORDER_CHOICES.tactic} {...form.getInputProps('tactic')} />
          <NativeSelect label="Strategy" data={ORDER_CHOICES.strategy} {...form.getInputProps('strategy')} />
        </Group>
        <Group gap="md">
          <Checkbox label="In reserve" {...form.getInputProps('reserve', { type: 'checkbox' })} />
          <Checkbox
            label="Allow its orders, even against the rules"
            {...form.getInputProps('overruled', { type: 'checkbox' })}
          />
          <Checkbox
            label="Has a commander"
            checked={!!values.leader}
            onChange={() =>
              form.setFieldValue('leader', values.leader ? undefined : { ...BLANK_LEADER, name: 'Commander' })
            }
          />
        </Group>
        {values.leader && (
          <LeaderForm
            value={values.leader}
            errors={errors}
            onChange={(changed) => form.setFieldValue('leader', changed)}
          />
        )}
      </Stack>
      <DialogButtons fault={fault}>
        <Button type="submit">Put it on the field</Button>
      </DialogButtons>
    </form>
  );
}

function impossible({ troops, hp }: z.infer<typeof valuesSchema>): Fault[] {
  const why = whyNotViable(troops);
  if (why) return [{ field: 'troops.size', message: why }];
  return hp !== '' && hp > maxHpOf(troops) ? [{ field: 'hp', message: `It has ${maxHpOf(troops)} hp at most` }] : [];
}
