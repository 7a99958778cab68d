import { NativeSelect } from '@mantine/core';
import type { Order } from '@warledger/shared/2-rules/engine/state';
import { type ReactNode, useState } from 'react';
import { Name } from '../../../2-kit/Name';
import type { RowProps } from './OrderRow';
import classes from './orders.module.css';

const HOLD = 'hold';
/** Past this many enemies, a row lists them only while it is in use. */
const MANY_TARGETS = 12;

export function TargetSelect({ field, unit, given, faulty }: RowProps & { given?: Order; faulty: boolean }): ReactNode {
  const [inUse, setInUse] = useState(false);
  const target = given?.target ?? (unit.attack ?? unit.later)?.target;
  const listed = unit.targets.filter((each) => inUse || unit.targets.length <= MANY_TARGETS || each.unit === target);
  const options = [
    { value: '', label: field.battle.sides[unit.side].auto ? 'Commander’s pick' : 'First in reach' },
    ...listed.map((each) => ({
      value: `${each.unit}`,
      label: `${field.view.units[each.unit]?.name}${each.fault ? ' (out of reach)' : ''}`,
    })),
    { value: HOLD, label: 'Hold: no attack' },
  ];
  const chosen = given?.hold ? HOLD : `${target ?? ''}`;
  const label = options.find(({ value }) => value === chosen)?.label ?? '';
  const choose = (value: string): void =>
    field.order({
      unit: unit.index,
      hold: value === HOLD || undefined,
      target: value === HOLD || value === '' ? undefined : Number(value),
    });
  return (
    <div className={classes.target} title={label}>
      <NativeSelect
        aria-label={`Target of ${unit.name}`}
        error={faulty}
        data={options}
        value={chosen}
        onFocus={() => setInUse(true)}
        onPointerEnter={() => setInUse(true)}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      />
      {/* A select cuts a long name at its end, which is where the number is. */}
      <div aria-hidden className={classes.chosen}>
        <Name>{label}</Name>
      </div>
    </div>
  );
}
