import { patternOf } from '../../3-war/forces/unit';
import { AVERLOCK, CINDER, FENMARK } from './cast';
import type { SampleStage } from './stage';

/** What the GM has in store for the players. */
export function layPlans(stage: SampleStage): void {
  const { play } = stage;
  const { day } = play.war;
  const [averlock, cinder, fenmark] = [
    stage.id('polity', AVERLOCK),
    stage.id('polity', CINDER),
    stage.id('polity', FENMARK),
  ];
  const troops = { ...patternOf(play.war.get(stage.id('unit', 'Slagjaw Orcs'))), name: 'Slagjaw Reserves' };
  play.act('agenda.save', {
    day: day + 5,
    deed: { kind: 'payment', payer: null, payee: cinder, amount: 30, label: 'A loan from the iron guild' },
    stops: false,
  });
  play.act('agenda.save', {
    day: day + 16,
    deed: { kind: 'troops', polity: cinder, troops, count: 1, at: stage.id('place', 'Ashkar'), paid: false },
  });
  play.act('agenda.save', {
    day: day + 24,
    deed: { kind: 'alliance', polity: fenmark, other: averlock, allied: false },
    note: 'Drop this if the players have paid the fenfolk their share of the salt tolls.',
  });
  for (const { id } of stage.fit(['Worg Outriders', 'Ember Coven', 'Ashen Legion'], 1)) {
    play.act('orders.give', { units: [id], fallBackBelow: 35 });
  }
}
