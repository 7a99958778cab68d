import { type Figure, figureOf, type Term } from '../../1-core/figures/figure';
import { AMBUSH } from '../entries/conditions';
import type { Occasion } from '../model/entry';
import { damageShare, fumbleDamage, fumbleVictim } from './attack';
import type { Fighter } from './fighter';
import { rollKey } from './log';
import { acOf, damageBonusOf, omOf, total } from './sums';

/** An attack before it is rolled. */
export interface AttackPreview {
  target: number;
  ranged: boolean;
  om: Figure;
  /** The target's, against this attacker. */
  ac: Figure;
  /** What is added to the margin of a hit, dice aside. */
  damage: Figure;
  /** The lowest d20 that deals damage, or null if none does. */
  hitsOn: number | null;
  chance: number;
  /** What a natural 1 costs, and whom. */
  fumble: number;
  fumbleOn: number;
  /** "hits on 11+, a 1 costs 5 hp" */
  text: string;
  /** The dice key of its d20. */
  key: string;
}

export function traced(sum: (trace: Term[]) => void): Figure {
  const trace: Term[] = [];
  sum(trace);
  return figureOf(trace);
}

export function previewAttack(self: Fighter, foe: Fighter, occasion: Occasion): AttackPreview {
  const om = traced((trace) => omOf(self, foe, occasion, trace));
  const ac = traced((trace) => acOf(foe, self, occasion, trace));
  const damage = traced((trace) => {
    damageBonusOf(self, foe, occasion, trace);
    total(self.effects.lateDamage, self, foe, occasion, trace);
  });
  const gap = ac.value - om.value;
  const stalls = self.ruleSet.battle.naturalOne === 'stalls';
  const hitsOn = damageShare(self, foe, occasion, null) === 0 ? null : Math.min(20, Math.max(stalls ? 1 : 2, gap + 1));
  const victim = fumbleVictim(self, foe, occasion);
  const fumble = stalls ? 0 : fumbleDamage(self, victim, gap - 1, null);
  const hit = hitsOn === null ? 'cannot harm it' : hitsOn === 20 ? 'hits only on a 20' : `hits on ${hitsOn}+`;
  const cost = fumble === 0 ? 'only misses' : `costs ${victim === self ? '' : `${victim.label} `}${fumble} hp`;
  return {
    target: foe.index,
    ranged: occasion === 'ranged',
    om,
    ac,
    damage,
    hitsOn,
    chance: hitsOn === null ? 0 : (21 - hitsOn) / 20,
    fumble,
    fumbleOn: victim.index,
    text: `${hit}, a 1 ${stalls ? 'costs an attack' : cost}`,
    key: rollKey('attack', self.index),
  };
}

export interface AmbushPreview {
  unit: number;
  target: number;
  om: Figure;
  ac: Figure;
  chance: number;
  text: string;
  key: string;
}

export function previewAmbush(lead: Fighter, foe: Fighter): AmbushPreview {
  const om = traced((trace) => omOf(lead, foe, 'ambush', trace));
  const ac = traced((trace) => acOf(foe, lead, 'ambush', trace));
  const needs = Math.max(1, ac.value - om.value + 1);
  const text = needs > 20 ? 'cannot succeed' : `succeeds on ${needs}+`;
  const key = rollKey(AMBUSH.id, lead.index);
  return { unit: lead.index, target: foe.index, om, ac, chance: Math.max(0, 21 - needs) / 20, text, key };
}
