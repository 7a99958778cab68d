import { Campaign } from '@warledger/shared/3-war/campaign/campaign';
import { gmMapView } from '@warledger/shared/5-papers/map/gm-map-view';
import { presentRecords } from '@warledger/shared/6-app/journal/weeks';
import { hex, MappedWar } from '@warledger/shared/testing/mapped-war';
import { expect, it } from 'vitest';
import { onTodaysMap, whyNoReplay } from './weeks';

it('has nothing to replay until a week has closed', () => {
  const game = new MappedWar(['pp']);
  game.days(6);
  expect(whyNoReplay(game.war)).not.toBeNull();
  game.days(1);
  expect(whyNoReplay(game.war)).toBeNull();
});

it('shows a week from before the map, with its units at their places', () => {
  const game = new MappedWar();
  const [keep, ford] = [game.town('Keep', game.home), game.town('Ford', game.home)];
  const unit = game.unit('Spears', keep);
  const past = new Campaign(presentRecords(game.war));
  game.draw(['ppp']);
  game.act('place.pin', { place: keep, hex: hex('0101') });
  game.act('place.pin', { place: ford, hex: hex('0301') });
  game.act('unit.set', { units: [unit], place: ford });
  expect(gmMapView(onTodaysMap(past, game.war))?.counters).toMatchObject([{ id: unit, hex: hex('0101') }]);
});
