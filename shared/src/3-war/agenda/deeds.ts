import { within } from '../../1-core/hexes/grid';
import { refuse } from '../../1-core/values/result';
import { musterUnit } from '../army/muster';
import { setUnits } from '../army/orders';
import { carryOut } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { whyLocked } from '../forces/selection';
import { isUnderArms } from '../forces/unit';
import { mapOf } from '../map/records';
import { marchActions } from '../marches/actions';
import { meetAt } from '../marches/meetings';
import { requireInWar } from '../polity/standing';
import { givenSpot, hexOfSpot, spotAt, spotName } from '../realm/spots';
import { sightActions } from '../sight/actions';
import { MOVEMENTS, release } from '../standing-orders/release';
import { polityActions } from '../statecraft/actions';
import { treasuryActions } from '../treasury/actions';
import type { DeedKind, DeedOf } from './records';

const DEEDS: { [Kind in DeedKind]: (war: Draft, deed: DeedOf<Kind>) => void } = {
  reminder: () => {},
  march: setOut,
  troops: bringTroops,
  payment: pay,
  alliance: changeAlliance,
  revealUnits,
  revealLand,
};

/** Each deed is done by the action that the GM would use, with that action's refusals and cautions. */
export function doDeed<Kind extends DeedKind>(war: Draft, deed: DeedOf<Kind> & { kind: Kind }): void {
  DEEDS[deed.kind as Kind](war, deed);
}

function setOut(war: Draft, deed: DeedOf<'march'>): void {
  // So that a column can be told to hold or patrol until the day of its march.
  release(war, deed.units, MOVEMENTS);
  carryOut(war, marchActions['march.begin'], deed);
}

function bringTroops(war: Draft, { polity, troops, count, at, paid, hidden }: DeedOf<'troops'>): void {
  const further = Array.from({ length: count - 1 }, () => troops.size);
  carryOut(war, musterUnit, { polity, troops, further, place: at, paid, hidden });
  if (at) meetAt(war, spotAt(war, at), war.all('unit').slice(-count));
}

function pay(war: Draft, { payer, payee, amount, label }: DeedOf<'payment'>): void {
  if (payer && payee) {
    carryOut(war, treasuryActions['treasury.transfer'], { from: payer, to: payee, amount, reason: label });
    return;
  }
  const polity = payer ?? payee ?? refuse(inWordsOf(war, 'Choose a {polity} to pay it, or to receive it'));
  carryOut(war, treasuryActions['treasury.record'], { polity, category: payer ? 'expense' : 'income', label, amount });
}

function changeAlliance(war: Draft, { polity, other, allied }: DeedOf<'alliance'>): void {
  for (const id of [polity, other]) requireInWar(war, id);
  const { name, allies } = war.get(polity);
  if (allies.includes(other) === allied) {
    refuse(`${name} and ${war.get(other).name} are ${allied ? 'allies already' : 'not allies'}`);
  }
  const changed = allied ? [...allies, other] : allies.filter((id) => id !== other);
  carryOut(war, polityActions['polity.edit'], { polity, allies: changed });
}

function revealUnits(war: Draft, { units, revealed }: DeedOf<'revealUnits'>): void {
  const gone = units.map((id) => war.get(id)).find((unit) => !isUnderArms(unit));
  const why = gone && whyLocked(war, gone);
  if (why) refuse(why);
  carryOut(war, setUnits, { units, hidden: false });
  // The players forget nothing that they have scouted meanwhile.
  const news = units.filter((id) => war.get(id).revealed !== 'scouted');
  if (news.length > 0) carryOut(war, setUnits, { units: news, revealed });
}

function revealLand(war: Draft, { at, radius }: DeedOf<'revealLand'>): void {
  const { grid } = mapOf(war) ?? refuse('This campaign has no map');
  const centre = hexOfSpot(war, givenSpot(war, at)) ?? refuse(`${spotName(war, at)} is not on the map`);
  carryOut(war, sightActions['map.explore'], { hexes: within(grid, centre, radius) });
}
