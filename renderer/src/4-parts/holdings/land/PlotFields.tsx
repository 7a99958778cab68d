import { Group, Text } from '@mantine/core';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { attempt } from '@warledger/shared/1-core/values/result';
import {
  FEATURE_NAMES,
  IMPROVEMENT_IDS,
  LAND_COUNT_NAMES,
  LAND_TERRAINS,
} from '@warledger/shared/3-war/government/land/counts';
import { mappedPlot, plotSchema } from '@warledger/shared/3-war/government/land/plot';
import type { ReactNode } from 'react';
import { openDialog } from '../../../2-kit/dialogs';
import { useWar } from '../../../3-session/mirror/hooks';
import { ActionForm } from '../../forms/ActionForm';
import { ChoiceField, ChoicesField } from '../../forms/choice-fields';
import { FieldRow } from '../../forms/FieldRow';
import { TickField } from '../../forms/fields';
import { labelledOptions, wordOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';

/** Describes a hex of land that is kept as counts, for a form whose values hold `plot`. */
export function PlotFields(): ReactNode {
  return (
    <>
      <FieldRow>
        <ChoiceField path="plot.terrain" label="Terrain" options={wordOptions(LAND_TERRAINS)} />
        <TickField path="plot.river" label="River" />
        <TickField path="plot.coast" label="Coast" />
      </FieldRow>
      <Group grow align="start" gap="xs">
        <ContentFields />
      </Group>
    </>
  );
}

function ContentFields(): ReactNode {
  const improvements = IMPROVEMENT_IDS.map((value) => ({ value, label: LAND_COUNT_NAMES[value] }));
  return (
    <>
      <ChoicesField path="plot.improvements" label="Improvements there" options={improvements} searchable />
      <ChoicesField path="plot.features" label="Special terrain" options={labelledOptions(FEATURE_NAMES)} searchable />
    </>
  );
}

export function openHexContents(hex: Hex): void {
  openDialog({ title: `What is in hex ${hexName(hex)}`, size: 440 }, <HexContents hex={hex} />);
}

function HexContents({ hex }: { hex: Hex }): ReactNode {
  const war = useWar();
  const mapped = attempt(() => mappedPlot(war, hex));
  const form = useForm({ plot: mapped.ok ? mapped.value : plotSchema.parse({}) }, { editing: true });
  return (
    <ActionForm
      form={form}
      action="land.setHex"
      input={({ plot: { improvements, features } }) => ({ hex, improvements, features })}
      submit="Save"
    >
      <Text size="sm" c="dimmed">
        Enter it as it is. Nothing is charged, and no rule applies.
      </Text>
      <ContentFields />
    </ActionForm>
  );
}
