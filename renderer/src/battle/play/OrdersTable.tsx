import { Badge, Group } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import { SIDES } from '@warledger/shared/battle/naming';
import { PHASE_NAMES } from '@warledger/shared/engine/clock';
import type { SideIndex } from '@warledger/shared/engine/state';
import { figureOf } from '@warledger/shared/figures/figure';
import { plain } from '@warledger/shared/figures/format';
import { DEFENSE_PART_NAMES } from '@warledger/shared/realm/buildings';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { sideInks } from '../../forecast/side-inks';
import { Command } from '../../kit/buttons';
import { Explained } from '../../kit/Explained';
import { act } from '../../session/act';
import { useWar } from '../../session/hooks';
import { PlayedBy } from '../PlayedBy';
import { openCounsel } from './CounselDialog';
import { OrderRow } from './OrderRow';
import classes from './orders.module.css';
import { SideOrders } from './SideOrders';
import type { FieldInHand } from './use-field';

export const OrdersTable = memo(function OrdersTable({
  field,
  onLastDie,
}: {
  field: FieldInHand;
  onLastDie: () => void;
}): ReactNode {
  const { view, state } = field;
  const inks = sideInks(useWar(), state.setup);
  return (
    <div className={classes.scroller}>
      <table className={classes.orders}>
        <thead className="caption">
          <tr>
            <th>Unit</th>
            <th style={{ width: 122 }}>hp</th>
            <th style={{ width: 138 }}>Tactic</th>
            <th style={{ width: 106 }}>Strategy</th>
            <th style={{ width: 64, textAlign: 'center' }}>Reserve</th>
            <th style={{ width: '13.5%' }}>Target</th>
            <th style={{ width: '17.5%' }}>{PHASE_NAMES[view.fighting]} attack</th>
            <th style={{ width: 54 }}>Die</th>
            <th style={{ width: 62 }}>Powers</th>
          </tr>
        </thead>
        {SIDES.map((side) => (
          <tbody key={side} style={{ '--side': inks[side] } as CSSProperties}>
            <SideRow field={field} side={side} />
            {view.units
              .filter((unit) => unit.side === side)
              .map((unit) => (
                <OrderRow key={unit.index} field={field} unit={unit} onLastDie={onLastDie} />
              ))}
          </tbody>
        ))}
      </table>
    </div>
  );
});

function SideRow({ field, side }: { field: FieldInHand; side: SideIndex }): ReactNode {
  const { battle, state, view } = field;
  const { name, conditions, defense } = state.setup.sides[side];
  const units = view.units.filter((unit) => unit.side === side);
  const standing = units.filter(({ status }) => status === 'standing');
  const left = view.sides[side]?.defense;
  const parts = (['walls', 'water', 'other'] as const).flatMap((part) => {
    if (!defense || !left) return [];
    const worn = left[part] - defense[part];
    return [
      { label: DEFENSE_PART_NAMES[part], amount: defense[part] },
      ...(worn < 0 ? [{ label: 'Worn by siege engines', amount: worn }] : []),
    ];
  });
  return (
    <tr className={classes.side}>
      <th colSpan={9} scope="rowgroup">
        <Group gap={6} wrap="nowrap">
          <span className={classes.sideName} title={name}>
            {name}
          </span>
          <Group gap={4} flex={1}>
            <span className={classes.strength}>
              {standing.length} of {units.length} standing, {plain(standing.reduce((sum, { hp }) => sum + hp, 0))} hp
            </span>
            {conditions.map((condition) => (
              <Badge key={condition}>{condition}</Badge>
            ))}
            {defense && (
              <Badge>
                Defense <Explained label="Defense" figure={figureOf(parts)} />
              </Badge>
            )}
          </Group>
          {standing.length > 1 && <SideOrders field={field} side={side} />}
          <Command
            variant="subtle"
            color="gray"
            size="compact-xs"
            icon={IconBulb}
            aria-label={`Counsel for ${name}`}
            onClick={() => openCounsel(field, side)}
          >
            Counsel
          </Command>
          <PlayedBy
            name={name}
            auto={battle.sides[side].auto}
            onChange={(auto) => act('battle.handOver', { battle: battle.id, side, auto })}
          />
        </Group>
      </th>
    </tr>
  );
}
