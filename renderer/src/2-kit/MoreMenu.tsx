import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export type MoreCommand = [label: string, run: () => unknown] | false | null;

/** The rarer commands for one engine, wall or creature. Entries that do not apply are left out. */
export function MoreMenu({ name, entries }: { name: string; entries: MoreCommand[] }): ReactNode {
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`More for ${name}`}>
          <IconDots size={17} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {entries
          .filter((entry) => !!entry)
          .map(([label, run]) => (
            <Menu.Item key={label} onClick={run}>
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
