import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';

/** Switches between the routes of one screen, each named by its path. */
export function RouteTabs({ label, tabs }: { label: string; tabs: Record<string, string> }): ReactNode {
  const [path, navigate] = useLocation();
  const data = Object.entries(tabs).map(([value, name]) => ({ value, label: name }));
  return <SegmentedControl aria-label={label} mr="sm" data={data} value={path} onChange={(to) => navigate(to)} />;
}
