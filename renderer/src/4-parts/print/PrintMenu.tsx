import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { documentsOf } from './open';

export function PrintMenu(): ReactNode {
  const war = useWar();
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<IconPrinter size={15} />} rightSection={<IconChevronDown size={13} />}>
          Print
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {documentsOf(war).map(({ name, open }) => (
          <Menu.Item key={name} onClick={open}>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
