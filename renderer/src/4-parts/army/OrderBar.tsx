import { Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import type { Orders } from '../../2-kit/orders';

/** Buttons for the main orders, and a menu of the rest. One that is unavailable says why. */
export function OrderBar({ orders, unavailable }: { orders: Orders; unavailable?: string | false }): ReactNode {
  const groups = orders.more.filter((group) => group.length > 0);
  const more = { rightSection: <IconChevronDown size={14} />, children: 'More' };
  return (
    <>
      {orders.main.map(({ label, run, ...order }) => (
        <Command key={label} {...order} onClick={() => run()}>
          {label}
        </Command>
      ))}
      {unavailable ? (
        <Command unavailable={unavailable} {...more} />
      ) : (
        <Menu width={290}>
          <Menu.Target>
            <Command {...more} />
          </Menu.Target>
          <Menu.Dropdown mah="calc(100vh - 200px)" style={{ overflowY: 'auto' }}>
            {groups.map((group, place) => (
              <Fragment key={group[0]?.label}>
                {place > 0 && <Menu.Divider />}
                {group.map(({ label, icon: Emblem, unavailable: why, run }) => (
                  <Menu.Item
                    key={label}
                    py={5}
                    c={why ? 'dimmed' : undefined}
                    leftSection={<Emblem size={16} />}
                    aria-disabled={Boolean(why)}
                    closeMenuOnClick={!why}
                    onClick={() => why || run()}
                  >
                    {label}
                    {why && <Text size="xs">{why}</Text>}
                  </Menu.Item>
                ))}
              </Fragment>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}
