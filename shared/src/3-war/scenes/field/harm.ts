import { counted } from '../../../1-core/text/format';
import { headCount, isSquad, lossesOf, soldiersStanding } from '../morale/combatant';
import type { Combatant } from '../morale/records';
import type { Play } from '../play';
import { writeOffEngine } from '../siege/bought';
import type { SiegeEngine } from '../siege/records';
import { isEngine, toughnessOf } from './pieces';
import type { Structure } from './records';

/** One amount for each creature struck. What is left over from felling one soldier does not pass to the next. */
export function wound(play: Play, combatant: Combatant, amounts: number[]): void {
  const { name, hpEach } = combatant;
  const taken = amounts.reduce((sum, amount) => sum + Math.min(amount, hpEach), 0);
  if (taken === 0) return;
  const damage = Math.min(combatant.damage + taken, hpEach * headCount(combatant));
  const after = play.war.patch(combatant.id, { damage });
  const fallen = lossesOf(after) - lossesOf(combatant);
  const text = isSquad(after)
    ? `${name}: ${taken} damage in all; ${fallen > 0 ? counted(fallen, 'soldier') : 'no one'} down, ${soldiersStanding(after)} standing.`
    : `${name} takes ${amounts[0]} damage and ${fallen > 0 ? 'is down' : `has ${hpEach - damage} hp left`}.`;
  play.say(text, fallen > 0 ? { tone: 'event' } : {});
}

export function harmObject(play: Play, object: Structure | SiegeEngine, amount: number): void {
  const { hardness, maxHp } = toughnessOf(play.war, object);
  const taken = Math.max(0, amount - hardness);
  const left = Math.max(0, maxHp - object.damage - taken);
  play.say(`${object.name} takes ${amount} − ${hardness} hardness = ${taken} damage, and has ${left} hp left.`);
  setDamage(play, object, maxHp - left);
}

export function setDamage(play: Play, object: Structure | SiegeEngine, damage: number): void {
  const { war } = play;
  const { maxHp } = toughnessOf(war, object);
  war.put({ ...object, damage: Math.min(damage, maxHp) });
  if (damage < maxHp || (isEngine(object) ? object.wrecked : object.damage >= maxHp)) return;
  const news = `${object.name} is ${isEngine(object) ? 'wrecked' : 'breached'}`;
  play.say(`${news}.`, { tone: 'event' });
  war.chronicle('scene', `${play.scene.title}: ${news}.`, [play.id, isEngine(object) ? object.unit : null]);
  if (!isEngine(object)) return;
  war.patch(object.id, { wrecked: true, target: null, chore: null, work: null });
  writeOffEngine(play, object);
}
