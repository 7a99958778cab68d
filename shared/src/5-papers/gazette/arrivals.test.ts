import { expect, it } from 'vitest';
import { MappedWar } from '../../testing/mapped-war';
import { withArrivalsGathered } from './arrivals';

it('tells one day’s arrivals at one place together, whatever the places are called', () => {
  const play = new MappedWar(['ppp'], { top: 'pointy' });
  const [north, south] = [play.town('Camp: North', play.home, '0101'), play.town('Camp: South', play.home, '0301')];
  for (const [name, goal] of Object.entries({ Pikes: north, Levy: south, Bows: north })) {
    play.march(play.unit(name, '0201'), goal);
  }
  play.days(1);
  const arrivals = play.war.all('entry').filter(({ gist }) => gist === 'arrival');
  expect(withArrivalsGathered(arrivals).map(({ text }) => text)).toEqual([
    'Arrived at Camp: North: Pikes and Bows.',
    'Arrived at Camp: South: Levy.',
  ]);
});
