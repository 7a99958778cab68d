import { Text } from '@mantine/core';
import { signed } from '@warledger/shared/1-core/text/format';
import { toldApart } from '@warledger/shared/1-core/text/names';
import type { CustomRule } from '@warledger/shared/2-rules/catalogue/custom-rule';
import { entryName, entryNames } from '@warledger/shared/2-rules/catalogue/names';
import type { ImaginedUnit } from '@warledger/shared/2-rules/counsel/imagined';
import type { SideSetup } from '@warledger/shared/2-rules/engine/state';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import { ruleSetFor } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { maxHpOf, SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import { Explained } from '../../2-kit/Explained';
import { LongList } from '../../2-kit/LongList';
import { Name } from '../../2-kit/Name';
import { say } from '../../3-session/mirror/words';
import classes from './forecast-screen.module.css';

interface Props {
  /** The side's name. */
  side: string;
  units: readonly ImaginedUnit[];
  custom: CustomRule[];
  /** A unit's buttons. */
  commands?: (unit: ImaginedUnit, label: string) => ReactNode;
}

/** One side's units in a forecast. */
export function SideForces({ side, units, custom, commands }: Props): ReactNode {
  const labels = toldApart(units);
  const rows = units.map((unit, place) => ({ unit, label: labels[place] ?? unit.name }));
  return (
    <LongList
      label={say(`{Units} of ${side}`)}
      items={rows}
      itemKey={({ unit, label }) => unit.key ?? label}
      itemHeight={47}
      maxHeight={380}
    >
      {({ unit, label }) => (
        <Force unit={unit} label={label} custom={custom}>
          {commands?.(unit, label)}
        </Force>
      )}
    </LongList>
  );
}

interface ForceProps {
  unit: ImaginedUnit;
  label: string;
  custom: CustomRule[];
  children: ReactNode;
}

function Force({ unit, label, custom, children }: ForceProps): ReactNode {
  const { om, ac, morale } = troopFigures(unit, { ...unit, custom });
  const orders = [unit.tactic, unit.strategy].map((id) => id && entryName(id));
  const notes = [SIZE_TABLE[unit.size].label, unit.reserve && 'in reserve', ...orders].filter(Boolean);
  const most = maxHpOf(unit);
  return (
    <div className={classes.force}>
      <div>
        <div className={classes.forceName}>
          <b>
            <Name>{label}</Name>
          </b>
          <Text span size="xs" c="dimmed">
            {notes.join(', ')}
          </Text>
        </div>
        <Text size="xs">
          {(unit.hp ?? most) < most && `${unit.hp} of `}
          {most} hp · OM <Explained label="OM" figure={om} format={signed} /> · {say('{ac}')}{' '}
          <Explained label={say('{ac}')} figure={ac} /> · Morale{' '}
          <Explained {...ruleSetFor(unit).figures.morale} figure={morale} />
          {unit.leader && ` · ${unit.leader.name}`}
        </Text>
      </div>
      {children}
    </div>
  );
}

/** A side's conditions and Defense in a few words. */
export function edgesOf({ conditions, defense }: SideSetup): string {
  return [
    ...entryNames(conditions),
    ...(defense ? [`Defense\u00a0${defense.walls + defense.water + defense.other}`] : []),
  ].join(', ');
}
