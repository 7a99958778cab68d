import { Menu, Text } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { IconChevronDown } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { Command } from './buttons';

export interface BarCommand {
  label: string;
  icon: Icon;
  unavailable?: string | null | false;
  run: () => unknown;
}

/** The few that have buttons of their own, and then the rest in groups for a menu. */
export interface BarCommands {
  main: BarCommand[];
  more: BarCommand[][];
}

/** Buttons for the main commands, and a menu of the rest. One that is unavailable says why. */
export function CommandBar({
  commands,
  unavailable,
}: {
  commands: BarCommands;
  unavailable?: string | false;
}): ReactNode {
  const groups = commands.more.filter((group) => group.length > 0);
  const more = { rightSection: <IconChevronDown size={14} />, children: 'More' };
  return (
    <>
      {commands.main.map(({ label, run, ...command }) => (
        <Command key={label} {...command} onClick={() => run()}>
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
