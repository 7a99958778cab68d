import { Radio, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { TERRAINS, type Terrain } from '@warledger/shared/3-war/map/terrain';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { Panel } from '../../../2-kit/Panel';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { labelledOptions, recordOptions } from '../../forms/options';
import { PolityTag } from '../../tags/PolityTag';
import { BrushSizes } from './BrushSizes';
import type { BrushSize } from './brush';
import { type Brush, claimantOf, drawsLines, useBrush } from './brush';
import classes from './brush.module.css';
import { Proposing } from './Proposing';
import { TerrainSwatch } from './TerrainSwatch';

const LAYERS = labelledOptions<Brush['layer']>({
  terrain: 'Terrain',
  road: 'Roads',
  river: 'Rivers',
  border: 'Borders',
});

const ABOUT: Partial<Record<Brush['layer'], string>> = {
  road: 'A stroke joins each hex to the next. No road crosses water.',
  river: 'River hexes that touch are drawn as one river. It slows a column that is not on a road.',
  border: 'Paint the hexes that a {polity} holds, and its border is drawn round them.',
};

export function BrushPanel(): ReactNode {
  const image = mapOf(useWar())?.image;
  const brush = useBrush();
  const { layer, erasing, size } = brush;
  return (
    <Panel title="Paint" fill>
      <Stack gap="sm">
        <SegmentedControl
          fullWidth
          aria-label="What to paint"
          data={LAYERS}
          value={layer}
          onChange={(chosen) => useBrush.setState({ layer: chosen, erasing: false })}
        />
        {ABOUT[layer] && (
          <Text size="sm" c="dimmed">
            {say(ABOUT[layer])}
          </Text>
        )}
        {layer === 'terrain' && <TerrainChoice />}
        {layer === 'border' && <ClaimantChoice />}
        <Switch label="Erase" checked={erasing} onChange={() => useBrush.setState({ erasing: !erasing })} />
        {!drawsLines(brush) && (
          <BrushSizes<BrushSize>
            sizes={[0, 1, 2, 4, 'fill']}
            size={size}
            onChange={(chosen) => useBrush.setState({ size: chosen })}
          />
        )}
        {layer === 'terrain' && image && <Proposing key={image.attachment} image={image} />}
      </Stack>
    </Panel>
  );
}

function TerrainChoice(): ReactNode {
  const { terrain } = useBrush();
  const choose = (chosen: string): void => useBrush.setState({ terrain: chosen as Terrain, erasing: false });
  return (
    <Radio.Group aria-label="Terrain" value={terrain} onChange={choose}>
      <div className={classes.terrains}>
        {TERRAINS.map(({ id, name }) => (
          <Radio.Card key={id} value={id} className={classes.ink}>
            <TerrainSwatch terrain={id} />
            {name}
          </Radio.Card>
        ))}
      </div>
    </Radio.Group>
  );
}

function ClaimantChoice(): ReactNode {
  const war = useWar();
  const claimant = claimantOf(war, useBrush());
  const choose = (chosen: string): void => useBrush.setState({ polity: chosen as Id<'polity'>, erasing: false });
  return (
    <Radio.Group aria-label={say('{Polity}')} value={claimant} onChange={choose}>
      <Stack gap={4}>
        {recordOptions(politiesOf(war)).map(({ value, label }) => (
          <Radio.Card key={value} value={value} className={classes.ink}>
            <PolityTag id={value}>{label}</PolityTag>
          </Radio.Card>
        ))}
      </Stack>
    </Radio.Group>
  );
}
