import { Group, Text } from '@mantine/core';
import { IconRestore } from '@tabler/icons-react';
import { MAP_RULES, type MapRules, mapFiguresSchema, mapRulesOf } from '@warledger/shared/3-war/map/map-rules';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { SettledInput } from '../../../2-kit/SettledInput';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { actOnMap } from '../act-on-map';
import { FIGURE_GROUPS } from './figure-groups';
import classes from './map-figures.module.css';

export function MapFigures(): ReactNode {
  const rules = mapRulesOf(useWar());
  return (
    <>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed">
          The rules for maps, sieges and sight are Warledger’s own. You can change each figure.
        </Text>
        <Command
          icon={IconRestore}
          flex="none"
          unavailable={rules === MAP_RULES && 'Every figure is at its default'}
          onClick={() => actOnMap('map.setRules', MAP_RULES)}
        >
          Restore all defaults
        </Command>
      </Group>
      {FIGURE_GROUPS.map(({ title, about, labels }) => (
        <Panel key={title} title={title}>
          <Text size="sm" c="dimmed" mb={6}>
            {say(about)}
          </Text>
          <div className={classes.figures}>
            {(Object.entries(labels) as [keyof MapRules, string][]).map(([figure, label]) => (
              <FigureInput key={figure} figure={figure} label={label} value={rules[figure]} />
            ))}
          </div>
        </Panel>
      ))}
    </>
  );
}

function FigureInput({ figure, label, value }: { figure: keyof MapRules; label: string; value: number }): ReactNode {
  const usual = MAP_RULES[figure];
  const set = (typed: number): unknown => actOnMap('map.setRules', { [figure]: typed });
  return (
    <SettledInput
      label={label}
      value={value}
      schema={mapFiguresSchema.shape[figure]}
      onSettle={set}
      classNames={{ root: classes.figure, label: classes.label, error: classes.error }}
      rightSection={
        value !== usual && (
          <IconCommand icon={IconRestore} size="sm" label={`Restore ${usual}`} onClick={() => set(usual)} />
        )
      }
    />
  );
}
