import { expect, it } from 'vitest';
import type { ChronicleEntry } from '../../3-war/campaign/chronicle';
import { withArrivalsGathered } from './arrivals';

it('does not run together the arrivals at two places whose names have a colon', () => {
  const texts = ['Arrived at Camp: North: Pikes.', 'Arrived at Camp: South: Levy.'];
  const entries = texts.map(
    (text, n): ChronicleEntry => ({
      id: `entry:${n + 1}`,
      day: 3,
      topic: 'march',
      gist: 'arrival',
      text,
      about: [`unit:${n + 1}`],
    }),
  );
  expect(withArrivalsGathered(entries).map(({ text }) => text)).toEqual(texts);
});
