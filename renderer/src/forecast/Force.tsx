import { Text } from '@mantine/core';
import { troopFigures } from '@warledger/shared/army/figures';
import { maxHpOf } from '@warledger/shared/army/sizes';
import type { CustomRule } from '@warledger/shared/catalogue/records';
import type { ImaginedUnit } from '@warledger/shared/counsel/imagined';
import type { SideSetup } from '@warledger/shared/engine/state';
import { signed } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { Explained } from '../kit/Explained';
import classes from './forecast.module.css';

interface Props {
  unit: ImaginedUnit;
  custom: CustomRule[];
  /** Its buttons. */
  children?: ReactNode;
}

/** One unit of a forecast, in two lines. */
export function Force({ unit, custom, children }: Props): ReactNode {
  const { om, ac, morale } = troopFigures(unit, { ...unit, custom });
  const notes = [`Size ${unit.size}`, unit.reserve && 'in reserve', unit.tactic, unit.strategy].filter(Boolean);
  const most = maxHpOf(unit);
  return (
    <div className={classes.force}>
      <div>
        <Text size="sm" truncate title={unit.name}>
          <b>{unit.name}</b>{' '}
          <Text span size="xs" c="dimmed">
            {notes.join(', ')}
          </Text>
        </Text>
        <Text size="xs" truncate>
          {(unit.hp ?? most) < most && `${unit.hp} of `}
          {most} hp · OM <Explained label="OM" figure={om} format={signed} /> · AC <Explained label="AC" figure={ac} />{' '}
          · Morale <Explained label="Morale" figure={morale} />
          {unit.leader && ` · ${unit.leader.name}`}
        </Text>
      </div>
      {children}
    </div>
  );
}

/** A side's conditions and Defense in a few words. */
export function edgesOf({ conditions, defense }: SideSetup): string {
  return [...conditions, ...(defense ? [`Defense ${defense.walls + defense.water + defense.other}`] : [])].join(', ');
}
