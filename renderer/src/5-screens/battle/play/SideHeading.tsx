import { Badge, Group } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import { figureOf } from '@warledger/shared/1-core/figures/figure';
import { plain } from '@warledger/shared/1-core/text/format';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { DEFENSE_PART_NAMES } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { Explained } from '../../../2-kit/Explained';
import { act } from '../../../3-session/mirror/act';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import { PlayedBy } from '../PlayedBy';
import { openCounsel } from './CounselDialog';
import classes from './orders.module.css';
import { SideOrders } from './SideOrders';

export function SideHeading({ field, side }: { field: FieldInHand; side: SideIndex }): ReactNode {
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
      <th colSpan={9} scope="colgroup">
        <Group gap={6} wrap="nowrap">
          <span className={classes.sideName} title={name}>
            {name}
          </span>
          <Group gap={4} flex={1}>
            <span className={classes.strength}>
              {standing.length} of {units.length} standing, {plain(standing.reduce((sum, { hp }) => sum + hp, 0))} hp
            </span>
            {conditions.map((condition) => (
              <Badge key={condition}>{entryName(condition)}</Badge>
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
