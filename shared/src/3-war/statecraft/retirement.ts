import { z } from 'zod';
import { bp, counted, listed, listedUpTo } from '../../1-core/text/format';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { totalOf } from '../../1-core/values/totals';
import type { ResourcePick } from '../../2-rules/model/troops';
import { debtTo } from '../army/disband';
import { gearInWords, putInStores, takenFrom } from '../army/gear';
import { retireUnit } from '../army/retire';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { leaveService } from '../commanders/fall';
import type { Commander } from '../forces/commander-records';
import { isFormer } from '../forces/duty';
import { unitsIn } from '../forces/engagements';
import { labelOf } from '../forces/labels';
import { unitToChange } from '../forces/selection';
import { isUnderArms } from '../forces/unit';
import type { Unit } from '../forces/unit-records';
import { passAllLand } from '../government/land/passing';
import { drawOnFund } from '../government/payments';
import type { Polity } from '../polity/records';
import { politiesOf, requireInWar } from '../polity/standing';
import { post } from '../treasury/post';

type Heir = Id<'polity'> | null;

const MOST_NAMED = 5;

/**
 * For one that is conquered, or was founded by mistake. Its record and ledger stay, for the history that names them.
 * Gives a sentence for each thing that follows, so that a preview can say it all.
 */
export const retirePolity = action(
  z.object({
    polity: idOf('polity'),
    /** Who takes its treasury, places, stores and captives. */
    heir: idOf('polity').nullable().default(null),
    /** Its units and commanders. Those who fight on serve the heir, or else no polity. */
    army: z.enum(['disbands', 'fightsOn']).default('disbands'),
  }),
  (war, { polity: id, heir, army }) => {
    if (war.get(id).retired) refuse(`${war.get(id).name} is already out of the war`);
    for (const fund of war.all('fund')) if (fund.polity === id) drawOnFund(war, id, fund.id, fund.amount);
    const polity = war.get(id);
    if (politiesOf(war).length === 1) refuse(inWordsOf(war, 'A war needs a {polity}. Found another first.'));
    if (heir === id) refuse(inWordsOf(war, 'Choose another {polity} to take over'), 'heir');
    requireInWar(war, heir, 'heir');

    const { units, commanders } = armyOf(war, id);
    for (const unit of units) unitToChange(war, unit.id);

    const news = [
      `${polity.name} ${heir ? `falls to ${war.get(heir).name}` : 'leaves the war'}.`,
      handOverRealm(war, polity, heir),
    ].filter((line) => line !== null);
    war.chronicle('realm', news.join(' '), [id, heir]);
    const ofArmy = army === 'disbands' ? disbandUnits(war, units, heir ?? id) : handOverUnits(war, units, heir);
    // An entry apart, since the heir's players may not know how large an army it had.
    if (ofArmy) war.chronicle('army', `${polity.name} is out of the war. ${ofArmy}`, [id]);
    const people = [
      ...(army === 'disbands' ? dismissCommanders(war, polity, commanders) : handOverCommanders(war, commanders, heir)),
      ...handOverCaptives(war, id, heir),
    ];
    const ties = tiesOf(war, polity, units);
    for (const other of war.all('polity')) {
      war.patch(other.id, {
        allies: other.allies.filter((ally) => ally !== id),
        tributes: other.tributes.filter(({ to }) => to !== id),
      });
    }
    war.patch(id, { retired: true, allies: [], tributes: [], payOrder: [] });
    return { label: `Retire ${polity.name}`, value: [...news, ...(ofArmy ? [ofArmy] : []), ...people, ...ties] };
  },
);

export const recallPolity = action(z.object({ polity: idOf('polity') }), (war, { polity: id }) => {
  const { name, retired } = war.get(id);
  if (!retired) refuse(`${name} has not left the war`);
  war.patch(id, { retired: false });
  war.chronicle('realm', `${name} returns to the war.`, [id]);
  return `Recall ${name}`;
});

/** With no heir, the treasury and the stores wait for its return, and its places are held by nobody. */
function handOverRealm(war: Draft, { id, name, treasury }: Polity, heir: Heir): string | null {
  const places = war.all('place').filter(({ polity }) => polity === id);
  for (const place of places) war.patch(place.id, { polity: heir });
  passAllLand(war, id, heir);
  if (!heir) return null;
  for (const gear of war.all('gear')) if (gear.polity === id) war.patch(gear.id, { polity: heir });
  if (treasury > 0) {
    post(war, id, [{ category: 'tribute', label: `Treasury taken by ${war.get(heir).name}`, amount: -treasury }]);
    post(war, heir, [{ category: 'tribute', label: `Treasury of ${name}`, amount: treasury }]);
  }
  const spoils = [treasury > 0 && bp(treasury), places.length > 0 && counted(places.length, 'place')];
  const taken = spoils.filter((spoil) => spoil !== false);
  return taken.length > 0 ? `It gives up ${listed(taken)}.` : null;
}

/** Their gear goes where the stores have gone. */
function disbandUnits(war: Draft, units: Unit[], keeper: Id<'polity'>): string | null {
  if (units.length === 0) return null;
  const gear: ResourcePick[] = [];
  for (const unit of units) {
    const kit = unit.resources.map((pick) => takenFrom(unit, pick));
    for (const pick of kit) putInStores(war, { ...unit, polity: keeper }, pick);
    gear.push(...kit);
    war.patch(unit.id, { resources: [] });
    retireUnit(war, unit.id, 'disbanded');
  }
  const debt = totalOf(units.map(debtTo));
  const stored = gear.length > 0 ? ` The stores of ${war.get(keeper).name} take in ${gearInWords(gear)}.` : '';
  return `Its force of ${counted(units.length, inWordsOf(war, '{unit}'))} is disbanded${debt > 0 ? `, still owed ${bp(debt)}` : ''}.${stored}`;
}

function handOverUnits(war: Draft, units: Unit[], heir: Heir): string | null {
  for (const { id } of units) war.patch(id, { polity: heir, ...(heir ? {} : { arrears: 0, unpaidWeeks: 0 }) });
  const how = heir ? 'changes its allegiance' : 'fights on alone';
  return units.length > 0 ? `Its force of ${counted(units.length, inWordsOf(war, '{unit}'))} ${how}.` : null;
}

/** A captive cannot walk away, and so stays with the captor. */
function dismissCommanders(war: Draft, { name }: Polity, commanders: Commander[]): string[] {
  const free = commanders.filter(({ captivity }) => !captivity);
  const held = commanders.filter(({ captivity }) => captivity);
  for (const { id } of free) leaveService(war, id, 'retired');
  for (const { id } of held) war.patch(id, { polity: null, office: null });
  return [
    ...announce(war, free, `will serve no more, since ${name} has left the war`),
    ...announce(war, held, inWordsOf(war, 'will stay in captivity, with no {polity} to pay a ransom')),
  ];
}

/** Commanders keep their units, but not their offices. */
function handOverCommanders(war: Draft, commanders: Commander[], heir: Heir): string[] {
  for (const { id } of commanders) war.patch(id, { polity: heir, office: null });
  return announce(
    war,
    commanders,
    `will serve ${heir ? war.get(heir).name : inWordsOf(war, 'no {polity}')}, and hold no office`,
  );
}

/** Nobody is left the captive of their own polity, or of one that is gone. */
function handOverCaptives(war: Draft, fallen: Id<'polity'>, heir: Heir): string[] {
  const freed: Commander[] = [];
  const taken: Commander[] = [];
  for (const commander of war.all('commander')) {
    const { id, polity, captivity } = commander;
    if (!captivity?.captor) continue;
    const captor = captivity.captor === fallen ? heir : captivity.captor;
    if (!captor || captor === polity) {
      freed.push(commander);
      war.patch(id, { status: 'serving', captivity: null });
    } else if (captor !== captivity.captor) taken.push(war.patch(id, { captivity: { ...captivity, captor } }));
  }
  return [
    ...announce(war, freed, 'will go free'),
    ...(heir ? announce(war, taken, `will be held by ${war.get(heir).name}`) : []),
  ];
}

/** Writes a line in each one's service record, and gives one sentence for them all. */
function announce(war: Draft, commanders: Commander[], fate: string): string[] {
  for (const { id, name, polity, captivity } of commanders) {
    war.chronicle('commanders', `${name} ${fate}.`, [id, polity, captivity?.captor]);
  }
  const labels = commanders.map((commander) => ({ name: labelOf(war, commander) }));
  return labels.length > 0 ? [`${someOf(labels, 'other commander')} ${fate}.`] : [];
}

/** The alliances, tributes and plans that cannot go on as they were. */
function tiesOf(war: War, { id, allies, tributes }: Polity, units: Unit[]): string[] {
  const tributaries = war
    .all('polity')
    .filter((other) => other.tributes.some(({ to }) => to === id) || tributes.some(({ to }) => to === other.id));
  const own = new Set(units.map((unit) => unit.id));
  const plans = war.all('battle').filter((battle) => unitsIn(battle).some((unit) => own.has(unit)));
  const friends = allies.map((ally) => war.get(ally));
  return [
    friends.length > 0 && `It is no longer allied with ${someOf(friends, 'other')}.`,
    tributaries.length > 0 && `No more tribute passes between it and ${someOf(tributaries, 'other')}.`,
    plans.length > 0 &&
      inWordsOf(war, `Its {units} were to fight in ${someOf(plans, 'other battle')}, which you should plan again.`),
  ].filter((line) => line !== false);
}

function someOf(things: readonly { name: string }[], other: string): string {
  const names = things.map(({ name }) => name);
  return listedUpTo(MOST_NAMED, names, other);
}

export function armyOf(war: War, polity: Id<'polity'>): { units: Unit[]; commanders: Commander[] } {
  return {
    units: war.all('unit').filter((unit) => unit.polity === polity && isUnderArms(unit)),
    commanders: war.all('commander').filter((each) => each.polity === polity && !isFormer(each)),
  };
}
