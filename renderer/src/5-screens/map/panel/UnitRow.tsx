import { Checkbox } from '@mantine/core';
import { healthOf } from '@warledger/shared/2-rules/troops/health';
import { conditionsOf } from '@warledger/shared/3-war/army/conditions';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { supplyOf } from '@warledger/shared/3-war/supply/supply';
import type { ReactNode } from 'react';
import { Explained } from '../../../2-kit/Explained';
import { HpBar } from '../../../2-kit/HpBar';
import { Name } from '../../../2-kit/Name';
import { useWar } from '../../../3-session/mirror/hooks';
import { Conditions } from '../../../4-parts/army/Conditions';
import { UnitLink } from '../../../4-parts/tags/links';
import classes from './panel.module.css';

interface Props {
  unit: Unit;
  ticked: boolean;
  onTick: (ticked: boolean) => void;
}

export function UnitRow({ unit, ticked, onTick }: Props): ReactNode {
  const war = useWar();
  const { speed } = unitFigures(war, unit);
  const supply = supplyOf(war, unit);
  const troubles = conditionsOf(war, unit).filter(({ trouble }) => trouble);
  return (
    <div className={classes.unit}>
      <Checkbox aria-label={`Tick ${labelOf(war, unit)}`} checked={ticked} onChange={() => onTick(!ticked)} />
      <UnitLink unit={unit} />
      <HpBar {...healthOf(unit, unit.hp)} />
      <div className={classes.state}>
        <span>
          Speed <Explained label="Speed" figure={speed} />
        </span>
        {!supply.cutOff && <Name>{supply.source ? `Supplied from ${supply.source.name}` : 'In supply'}</Name>}
        <Conditions conditions={troubles} />
      </div>
    </div>
  );
}
