import { Checkbox, NativeSelect, Stack } from '@mantine/core';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { type MapChoices, mapPrintout } from '@warledger/shared/5-papers/reports/map-printout';
import type { Audience } from '@warledger/shared/5-papers/reports/printout';
import { type ReactNode, useCallback, useState } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { recordOptions } from '../forms/options';
import { type Compose, Preview } from './Preview';

type Shown = Omit<MapChoices, 'around'>;

const SHOWN: Record<keyof Shown, string> = {
  armies: 'Armies',
  routes: 'Their routes',
  supply: 'Their supply lines',
  grid: 'Hexes',
};

/** `past` is the war as it stood in an earlier week. */
export function MapPreview({ past, audience }: { past?: War; audience?: Audience }): ReactNode {
  const present = useWar();
  const places = (past ?? present).all('place').filter(({ hex }) => hex);
  const [shown, setShown] = useState<Shown>({ armies: true, routes: true, supply: false, grid: true });
  const [chosen, setChosen] = useState('');
  const place = places.find(({ id }) => id === chosen);
  const around = place?.hex;
  const compose = useCallback<Compose>(
    (war, version) => mapPrintout(past ?? war, version, { ...shown, around }),
    [past, shown, around],
  );
  return (
    <Preview compose={compose} first={audience}>
      <NativeSelect
        label="Part"
        data={[
          { value: '', label: 'The whole map' },
          ...recordOptions(places).map(({ value, label }) => ({ value, label: `Around ${label}` })),
        ]}
        value={place?.id ?? ''}
        onChange={(event) => setChosen(event.currentTarget.value)}
      />
      <Stack gap={5}>
        {(Object.keys(SHOWN) as (keyof Shown)[]).map(
          (key) =>
            (shown.armies || key === 'armies' || key === 'grid') && (
              <Checkbox
                key={key}
                label={SHOWN[key]}
                checked={shown[key]}
                onChange={(event) => setShown({ ...shown, [key]: event.currentTarget.checked })}
              />
            ),
        )}
      </Stack>
    </Preview>
  );
}
