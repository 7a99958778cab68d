import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Name } from '../2-kit/Name';
import { useWar } from '../3-session/mirror/hooks';
import { CAMPAIGN_COMMANDS } from './commands';

export function CampaignMenu(): ReactNode {
  const { name } = useWar().settings;
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          px={8}
          maw="min(300px, 16vw)"
          flex="none"
          fz={16}
          ff="heading"
          aria-label={`Campaign: ${name}`}
          rightSection={<IconChevronDown size={14} />}
        >
          <Name>{name}</Name>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {CAMPAIGN_COMMANDS.map(({ label, icon: Emblem, run }) => (
          <Menu.Item key={label} leftSection={<Emblem size={16} />} onClick={() => run()}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
