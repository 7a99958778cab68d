import { useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconMoon, IconSun } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconCommand } from './buttons';

export function ThemeSwitch(): ReactNode {
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  return (
    <IconCommand
      icon={dark ? IconSun : IconMoon}
      label={dark ? 'Light theme' : 'Dark theme'}
      onClick={toggleColorScheme}
    />
  );
}
