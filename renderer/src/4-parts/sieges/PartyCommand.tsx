import { Menu } from '@mantine/core';
import { type Icon, IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';

export interface PartyOption {
  key: string;
  label: ReactNode;
  run: () => unknown;
}

interface Props {
  icon: Icon;
  hint: string;
  unavailable: string | null;
  main?: boolean;
  /** Who could do it. With several, the button asks which. */
  ways: readonly PartyOption[];
  children: string;
}

export function PartyCommand({ ways, main, ...command }: Props): ReactNode {
  const variant = main && !command.unavailable ? 'filled' : 'default';
  if (ways.length <= 1 || command.unavailable) return <Command {...command} variant={variant} onClick={ways[0]?.run} />;
  return (
    <Menu>
      <Menu.Target>
        <Command {...command} hint={undefined} variant={variant} rightSection={<IconChevronDown size={14} />} />
      </Menu.Target>
      <Menu.Dropdown maw={360}>
        {ways.map(({ key, label, run }) => (
          <Menu.Item key={key} onClick={run} styles={{ itemLabel: { minWidth: 0 } }}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
