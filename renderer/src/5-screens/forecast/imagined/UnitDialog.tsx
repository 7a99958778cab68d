import { Checkbox, Group } from '@mantine/core';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import { whole } from '@warledger/shared/1-core/values/fields';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { CustomRule } from '@warledger/shared/2-rules/catalogue/custom-rule';
import type { ImaginedUnit } from '@warledger/shared/2-rules/counsel/imagined';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { ruleSetFor } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { leaderSchema, troopsSchema } from '@warledger/shared/2-rules/rule-sets/schemas';
import { maxHpOf } from '@warledger/shared/2-rules/troops/sizes';
import { whyNotViable } from '@warledger/shared/2-rules/troops/viable';
import { troopsCheckedBy } from '@warledger/shared/3-war/army/checked';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { askInDialog } from '../../../2-kit/dialogs';
import { type Fault, faultsOf } from '../../../2-kit/faults';
import { say } from '../../../3-session/mirror/words';
import { FigureStats } from '../../../4-parts/army/FigureStats';
import { TroopsForm } from '../../../4-parts/army/TroopsForm';
import { orderOptions } from '../../../4-parts/battle/order-options';
import { LeaderForm, newLeader } from '../../../4-parts/commanders/LeaderForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { Form } from '../../../4-parts/forms/Form';
import { NumberField, TickField } from '../../../4-parts/forms/fields';
import { useForm } from '../../../4-parts/forms/use-form';

const valuesSchema = z.object({
  troops: troopsSchema,
  leader: leaderSchema.optional(),
  hp: z.union([z.literal(''), whole(1, 9999)], 'Enter a whole number from 1 up, or leave it empty'),
});

export function askForUnit(unit: ImaginedUnit, custom: CustomRule[]): Promise<ImaginedUnit | undefined> {
  return askInDialog({ title: unit.name || say('An imagined {unit}'), size: 680 }, (answer) => (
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
    troops: unit as z.infer<typeof troopsSchema>,
    leader,
    hp: wounded,
    tactic: tactic as EntryId,
    strategy: strategy as EntryId,
    reserve,
    overruled,
  });
  const { values } = form;
  const parsed = valuesSchema.safeParse(values).data;

  const send = (_: unknown, refuse: (...faults: Fault[]) => void): void => {
    const checked = parsed && attempt(() => troopsCheckedBy(ruleSetFor(unit), custom, parsed.troops));
    const faults: Fault[] = parsed
      ? [...(checked?.ok === false ? [checked.failure] : []), ...impossible(parsed)]
      : faultsOf(valuesSchema, values);
    refuse(...faults);
    if (!parsed || !checked?.ok || faults.length > 0) return;
    const orders = {
      tactic: values.tactic || undefined,
      strategy: values.strategy || undefined,
      overruled: values.overruled || undefined,
    };
    onDone({
      ...unit,
      creature: undefined,
      ownText: undefined,
      tactics: undefined,
      asPrinted: undefined,
      ...checked.value,
      ...orders,
      leader: parsed.leader,
      hp: parsed.hp || (hp === maxHpOf(checked.value) ? hp : undefined),
      reserve: values.reserve || undefined,
    });
  };

  return (
    <Form form={form} submit="Put it on the field" onSubmit={send}>
      <TroopsForm />
      <FigureStats
        figures={parsed ? troopFigures(parsed.troops, { leader: parsed.leader, custom }) : null}
        names={['rating', 'hp', 'ac', 'om', 'morale', 'consumption', 'price']}
      />
      <Group grow align="start" gap="xs">
        <NumberField path="hp" label="Present hp" placeholder="Unhurt" />
        <ChoiceField path="tactic" label="Tactic" options={orderOptions('tactic')} />
        <ChoiceField path="strategy" label="Strategy" options={orderOptions('strategy')} />
      </Group>
      <Group gap="md">
        <TickField path="reserve" label="In reserve" />
        <TickField path="overruled" label="Allow its orders, even against the rules" />
        <Checkbox
          label="Has a commander"
          checked={!!values.leader}
          onChange={() =>
            form.setFieldValue('leader', values.leader ? undefined : { ...newLeader(), name: 'Commander' })
          }
        />
      </Group>
      {values.leader && <LeaderForm path="leader" />}
    </Form>
  );
}

function impossible({ troops, hp }: z.infer<typeof valuesSchema>): Fault[] {
  const why = whyNotViable(troops);
  if (why) return [{ field: 'troops.size', message: why }];
  return hp !== '' && hp > maxHpOf(troops) ? [{ field: 'hp', message: `It has ${maxHpOf(troops)} hp at most` }] : [];
}
