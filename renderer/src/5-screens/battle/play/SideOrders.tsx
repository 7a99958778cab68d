import { Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { Order, SideIndex } from '@warledger/shared/2-rules/engine/state';
import { STRATEGIES } from '@warledger/shared/2-rules/entries/strategies';
import { Fragment, type ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { useRuleSet } from '../../../3-session/mirror/hooks';
import type { FieldInHand } from '../../../4-parts/battle/use-battlefield';
import classes from './orders.module.css';
import { allAdopt, allAttack, spreadOut } from './side-orders';

interface Props {
  field: FieldInHand;
  side: SideIndex;
}

/** One order for every unit of a side. */
export function SideOrders({ field, side }: Props): ReactNode {
  return (
    <Menu width={280}>
      <Menu.Target>
        <Command
          variant="subtle"
          color="gray"
          size="compact-xs"
          rightSection={<IconChevronDown size={13} />}
          aria-label={`Order all of ${field.state.setup.sides[side].name}`}
        >
          Order all
        </Command>
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        <Choices field={field} side={side} />
      </Menu.Dropdown>
    </Menu>
  );
}

function Choices({ field, side }: Props): ReactNode {
  const ruleSet = useRuleSet();
  const { units, detailOf } = field.view;
  const standing = units.filter(({ status }) => status === 'standing');
  const own = standing.flatMap((unit) => (unit.side === side && detailOf(unit.index)) || []);
  const { phase } = field.state.progress;
  const tactics = phase === 'ranged' || phase === 'melee' ? [] : ruleSet.catalogue.tactics;
  const groups: Record<string, [name: string, orders: Order[]][]> = {
    Target: [
      ['Spread over the enemy', spreadOut(own, units)],
      ...standing.map(({ name, index }): [string, Order[]] => [name, allAttack(own, index)]),
    ],
    Strategy: STRATEGIES.map(({ id, name }) => [name, allAdopt(own, 'strategy', id)]),
    Tactic: tactics.map(({ id, name }) => [name, allAdopt(own, 'tactic', id)]),
  };
  return Object.entries(groups).map(([title, choices]) => {
    const obeyed = choices.filter(([, orders]) => orders.length > 0);
    if (obeyed.length === 0) return null;
    return (
      <Fragment key={title}>
        <Menu.Label className="caption" bg="var(--tint)">
          {title}
        </Menu.Label>
        {obeyed.map(([name, orders], place) => (
          <Menu.Item
            key={place}
            rightSection={
              orders.length < own.length && (
                <span className={classes.note}>
                  {orders.length} of {own.length}
                </span>
              )
            }
            onClick={() => field.order(...orders)}
          >
            {name}
          </Menu.Item>
        ))}
      </Fragment>
    );
  });
}
