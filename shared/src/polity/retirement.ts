import { z } from 'zod';
import { retireUnit } from '../army/retire';
import { unitToChange } from '../army/selection';
import { isUnderArms } from '../army/unit';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { type Id, idOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import { isFormer } from '../commanders/duty';
import { leaveService } from '../commanders/fall';
import { bp, counted, listed } from '../figures/format';
import { post } from '../treasury/post';
import type { Polity } from './records';
import { politiesOf, requireInWar } from './standing';

type Heir = Id<'polity'> | null;

/** For one that is conquered, or was founded by mistake. Its record and ledger stay, for the history that names them. */
export const retirePolity = action(
  z.object({
    polity: idOf('polity'),
    /** Who takes its treasury, places, stores and captives. */
    heir: idOf('polity').nullable().default(null),
    /** An army that fights on serves the heir, or else no polity. */
    army: z.enum(['disbands', 'fightsOn']).default('disbands'),
  }),
  (war, { polity: id, heir, army }) => {
    const polity = war.get(id);
    if (polity.retired) refuse(`${polity.name} is already out of the war`);
    if (politiesOf(war).length === 1) refuse('A war needs a polity. Found another first.');
    if (heir === id) refuse('Choose another polity to take over', 'heir');
    requireInWar(war, heir, 'heir');

    const news = [
      `${polity.name} ${heir ? `falls to ${war.get(heir).name}` : 'leaves the war'}.`,
      handOverRealm(war, polity, heir),
      army === 'disbands' ? disbandArmy(war, id) : handOverArmy(war, id, heir),
    ];
    handOverCaptives(war, id, heir);
    for (const other of war.all('polity')) {
      war.patch(other.id, {
        allies: other.allies.filter((ally) => ally !== id),
        tributes: other.tributes.filter(({ to }) => to !== id),
      });
    }
    war.patch(id, { retired: true, allies: [], tributes: [], payOrder: [] });
    war.chronicle('realm', news.filter(Boolean).join(' '), [id, heir]);
    return `Retire ${polity.name}`;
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

function disbandArmy(war: Draft, polity: Id<'polity'>): string | null {
  const { units, commanders } = armyOf(war, polity);
  for (const unit of units) retireUnit(war, unit, 'disbanded');
  for (const commander of commanders) leaveService(war, commander, 'retired');
  return units.length > 0 ? `Its army of ${counted(units.length, 'unit')} is disbanded.` : null;
}

/** Commanders keep their units, but not their offices. */
function handOverArmy(war: Draft, polity: Id<'polity'>, heir: Heir): string | null {
  const { units, commanders } = armyOf(war, polity);
  for (const unit of units) war.patch(unit, { polity: heir, ...(heir ? {} : { arrears: 0, unpaidWeeks: 0 }) });
  for (const commander of commanders) war.patch(commander, { polity: heir, office: null });
  const how = heir ? 'changes its allegiance' : 'fights on alone';
  return units.length > 0 ? `Its army of ${counted(units.length, 'unit')} ${how}.` : null;
}

/** Nobody is left the captive of their own polity, or of one that is gone. */
function handOverCaptives(war: Draft, fallen: Id<'polity'>, heir: Heir): void {
  for (const { id, name, polity, captivity } of war.all('commander')) {
    if (!captivity?.captor) continue;
    const captor = captivity.captor === fallen ? heir : captivity.captor;
    if (captor && captor !== polity) {
      war.patch(id, { captivity: { ...captivity, captor } });
    } else {
      war.patch(id, { status: 'serving', captivity: null });
      war.chronicle('commanders', `${name} goes free.`, [id, polity]);
    }
  }
}

function armyOf(war: Draft, polity: Id<'polity'>): { units: Id<'unit'>[]; commanders: Id<'commander'>[] } {
  const units = war.all('unit').filter((unit) => unit.polity === polity && isUnderArms(unit));
  const commanders = war.all('commander').filter((each) => each.polity === polity && !isFormer(each));
  return { units: units.map(({ id }) => unitToChange(war, id).id), commanders: commanders.map(({ id }) => id) };
}
