import { Group, Text } from '@mantine/core';
import { IconWand } from '@tabler/icons-react';
import { counted, listed, plain } from '@warledger/shared/1-core/text/format';
import { requireGround } from '@warledger/shared/3-war/map/chunks';
import type { Ground } from '@warledger/shared/3-war/map/ground';
import type { Fit, MapImage } from '@warledger/shared/3-war/map/records';
import type { ColourAt } from '@warledger/shared/3-war/map-editing/image/picture';
import { examplesIn, proposeTerrain } from '@warledger/shared/3-war/map-editing/image/propose';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import { showFailure } from '../../../2-kit/notices';
import { useWar } from '../../../3-session/mirror/hooks';
import { FieldSet } from '../../forms/FieldRow';
import { actOnMap } from '../act-on-map';
import { readStoredImage } from '../image/read-image';
import { sketchProposal } from './sketch';

/** Proposes the terrain that has not been painted, from the image's colours. */
export function Proposing({ image }: { image: MapImage }): ReactNode {
  const ground = requireGround(useWar());
  const [picture, setPicture] = useState<ColourAt | 'reading' | null>(null);
  const examples = useMemo(() => examplesIn(ground), [ground]);
  const read = async (): Promise<void> => {
    setPicture('reading');
    const result = await readStoredImage(image);
    if (!result.ok) showFailure(result.failure.message);
    setPicture(() => (result.ok ? result.value.picture : null));
  };
  return (
    <FieldSet title="From the image’s colours">
      {typeof picture === 'function' ? (
        <Preview ground={ground} fit={image.fit} picture={picture} onEnd={() => setPicture(null)} />
      ) : (
        <>
          <Text size="sm" c="dimmed">
            {examples.size === 0
              ? 'Paint a few hexes of each terrain, plains included, and the rest can be proposed.'
              : `Painted so far: ${tally([...examples])}.`}
          </Text>
          <Command
            icon={IconWand}
            loading={picture === 'reading'}
            unavailable={examples.size < 2 && 'Paint a few hexes of two terrains or more first'}
            onClick={read}
          >
            Propose the rest
          </Command>
        </>
      )}
    </FieldSet>
  );
}

interface PreviewProps {
  ground: Ground;
  fit: Fit;
  picture: ColourAt;
  onEnd: () => void;
}

/** It is worked out again after each stroke, so a correction teaches it. */
function Preview({ ground, fit, picture, onEnd }: PreviewProps): ReactNode {
  const proposal = useMemo(() => proposeTerrain(ground, fit, picture), [ground, fit, picture]);
  useLayoutEffect(() => {
    sketchProposal(proposal);
    return () => sketchProposal([]);
  }, [proposal]);
  const count = proposal.reduce((sum, { hexes }) => sum + hexes.length, 0);
  const accept = async (): Promise<void> => {
    if (await actOnMap('map.acceptTerrain', { proposal })) onEnd();
  };
  return (
    <>
      <Text size="sm" role="status">
        {count === 0
          ? 'Every hex already has the terrain that its colours suggest.'
          : `${counted(count, 'hex', 'hexes')} would change: ${tally(proposal.map(({ terrain, hexes }) => [terrain, hexes.length]))}. Paint over a mistake, and the proposal learns from it.`}
      </Text>
      <Group gap="xs" grow>
        <Command onClick={onEnd}>Discard</Command>
        <Command variant="filled" unavailable={count === 0 && 'No hex would change'} onClick={accept}>
          Accept
        </Command>
      </Group>
    </>
  );
}

function tally(counts: [terrain: string, hexes: number][]): string {
  return listed(counts.map(([terrain, hexes]) => `${plain(hexes)} ${terrain}`));
}
