import { Box, type BoxProps } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { ordersOf } from '@warledger/shared/3-war/standing-orders/release';
import { orderInWords } from '@warledger/shared/3-war/standing-orders/wording';
import type { ReactNode } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import classes from './standing-orders.module.css';

/** The standing orders of these units, each with a way to cancel it. Nothing, if they have none. */
export function StandingOrders({ units, ...box }: { units: readonly Unit[] } & BoxProps): ReactNode {
  const war = useWar();
  const orders = ordersOf(
    war,
    units.map(({ id }) => id),
  );
  if (orders.length === 0) return null;
  return (
    <Box component="ul" className={classes.orders} aria-label="Standing orders" {...box}>
      {orders.map((order) => {
        const bound = units.filter(({ id }) => order.units.includes(id));
        const words = `${bound.length < units.length ? `${someOf(war, bound)}: ` : ''}${orderInWords(war, order)}`;
        return (
          <li key={order.id}>
            <span className="caption">Orders</span>
            <span>{words}</span>
            <IconCommand
              icon={IconX}
              size="sm"
              label={`Cancel the order: ${words}`}
              onClick={() => act('orders.cancel', { order: order.id, units: bound.map(({ id }) => id) })}
            />
          </li>
        );
      })}
    </Box>
  );
}
