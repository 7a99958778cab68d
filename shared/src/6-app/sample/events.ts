import { claimAround } from './campaigning';
import { AVERLOCK, CINDER, FENMARK, FIRST_LEVIES } from './cast';
import { RAIDERS } from './clashes';
import { gather, march } from './marching';
import type { SampleStage } from './stage';
import { hex } from './survey';

const OLD_NEWS_DAYS = 42;

function note(stage: SampleStage, polity: string, text: string, shared = false): void {
  stage.play.act('note.add', { text, shared, about: [stage.id('polity', polity)] });
}

/** What the GM and the players do between battles, by week. */
export const EVENTS: Record<number, (stage: SampleStage) => void> = {
  1(stage) {
    note(
      stage,
      AVERLOCK,
      'The Cinder Throne has closed the Salt Road at Brinegate. The Duchess calls her banners, and the Fenmark League swears to stand with her.',
      true,
    );
  },
  5(stage) {
    const units = stage.fit(['Thornwood Longbows'], 1).map(({ id }) => id);
    if (units.length > 0) stage.play.act('unit.buy', { units, resource: { key: 'improved-armor' } });
  },
  9(stage) {
    const [from, to] = [stage.id('polity', AVERLOCK), stage.id('polity', FENMARK)];
    stage.play.act('treasury.transfer', { from, to, amount: 30, reason: 'to keep the League in the field' });
  },
  11(stage) {
    stage.play.act('treasury.record', {
      polity: stage.id('polity', AVERLOCK),
      category: 'income',
      label: 'The hoard of the drowned chapel',
      amount: 45,
    });
    note(stage, CINDER, 'Magister Vael is selling the Warlord’s plans to both sides. The players have not guessed.');
  },
  15(stage) {
    stage.play.act('place.build', { place: stage.id('place', 'Gull’s Ford'), building: 'barracks', count: 1 });
    const effects = [{ figure: 'ac', amount: 2, when: 'againstMounted' } as const];
    const key = stage.play.act('rule.save', {
      kind: 'ability',
      name: 'Hedge of Pikes',
      description: 'Drilled to receive a charge.',
      effects,
    });
    for (const { id, abilities } of stage.fit(['Saltwarden Pikes'], 1))
      stage.play.act('unit.edit', { unit: id, troops: { abilities: [...abilities, { key }] } });
  },
  19(stage) {
    const town = stage.id('place', 'Highmere');
    const raiders = stage.fit(RAIDERS, 1);
    march(stage, raiders, town);
    if (gather(stage, raiders, town).length > 0) {
      stage.play.act('meeting.take', { spot: town });
      claimAround(stage, town);
    }
    stage.play.act('polity.setIncome', {
      polity: stage.id('polity', FENMARK),
      recurring: [{ label: 'Eel fisheries', amount: 3 }],
    });
    note(
      stage,
      FENMARK,
      'Raiders have fired the peat cuttings. The League will not be able to pay its troops past the harvest.',
      true,
    );
  },
  22(stage) {
    const spy = stage.play.war.get(stage.id('commander', 'Skarn the Lean'));
    if (spy.status !== 'serving') return;
    stage.play.act('commander.capture', { commander: spy.id, captor: stage.id('polity', AVERLOCK), ransom: 12 });
    note(stage, AVERLOCK, 'The companions have caught the Warlord’s spymaster in the Averlock salt cellars.', true);
  },
  25(stage) {
    note(
      stage,
      CINDER,
      'Kazhek means to force Gull’s Ford before the autumn floods. If the players wreck his engines first, he will come on regardless.',
    );
  },
  26(stage) {
    const { war } = stage.play;
    const stale = war.all('sighting').flatMap(({ id, day }) => (war.day - day > OLD_NEWS_DAYS ? id : []));
    if (stale.length > 0) stage.play.act('sighting.remove', { sightings: stale });
    const rumour = { where: hex('1905'), words: 'drums and many fires in the high passes', daysAgo: 2 };
    stage.play.act('sighting.add', rumour);
    const wardens = stage.id('unit', 'Ford Wardens');
    stage.play.act('unit.buy', { units: [wardens], resource: { key: 'ranged-weapons' } });
    stage.play.act('gear.store', { from: wardens, key: 'ranged-weapons' });
    const drills = stage.play.war.all('rule').map(({ id }) => ({ key: id }));
    const abilities = [...stage.play.war.get(wardens).abilities, ...drills];
    stage.play.act('unit.edit', { unit: wardens, troops: { abilities } });
    for (const { troops } of FIRST_LEVIES.filter(({ leader }) => !leader)) stage.play.act('template.write', { troops });
  },
};
