import { Checkbox, Popover, Stack } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePreferences } from '../../../3-session/mirror/preferences';
import { type Layers, USUAL_LAYERS } from '../../../4-parts/map/layers';
import { EdgeButton } from './EdgeButton';

const NAMES: [keyof Layers, string][] = [
  ['grid', 'Grid'],
  ['numbers', 'Hex numbers'],
  ['borders', 'Borders'],
  ['places', 'Places'],
  ['routes', 'Routes'],
  ['supply', 'Supply lines, and who is cut off'],
  ['tint', 'Terrain tint'],
];

export function useLayers(): Layers {
  return { ...USUAL_LAYERS, ...usePreferences(({ mapLayers }) => mapLayers) };
}

function toggleLayer(layer: keyof Layers): void {
  usePreferences.setState(({ mapLayers }) => ({
    mapLayers: { ...mapLayers, [layer]: !(mapLayers?.[layer] ?? USUAL_LAYERS[layer]) },
  }));
}

/** Drawn terrain is its own tint, so that layer is offered only over an image. */
export function LayersMenu({ overImage }: { overImage: boolean }): ReactNode {
  const layers = useLayers();
  return (
    <Popover position="right-start" shadow="md" trapFocus returnFocus transitionProps={{ duration: 0 }}>
      <Popover.Target>
        <EdgeButton icon={IconStack2} label="Layers" />
      </Popover.Target>
      <Popover.Dropdown p="sm">
        <Stack gap={8}>
          {NAMES.filter(([layer]) => overImage || layer !== 'tint').map(([layer, name]) => (
            <Checkbox key={layer} label={name} checked={layers[layer]} onChange={() => toggleLayer(layer)} />
          ))}
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
