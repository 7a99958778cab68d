import type { Id } from '../1-core/values/ids';
import type { BattleEvent } from '../2-rules/engine/log';
import type { RuleSetId } from '../2-rules/model/shapes';
import type { DraftOptions } from '../3-war/campaign/draft';
import type { InputOf } from '../6-app/registry/actions';
import { TestWar } from './test-war';

type Muster = InputOf<'unit.muster'>;
type Plan = InputOf<'battle.plan'>;

/** Dice typed ahead, by key. The rest are the campaign's. */
export function typed(totals: Record<string, number>): DraftOptions {
  return { typed: { answers: Object.entries(totals).map(([key, total]) => ({ key, total })) } };
}

/** Short ways to a battle between Aldmark, which is the players', and Gravemarch. */
export class Table extends TestWar {
  constructor(seed = 1, ruleSet?: RuleSetId) {
    super({ players: true }, seed, 0, ruleSet);
  }

  ours(troops: Muster['troops'], rest: Partial<Muster> = {}): Id<'unit'> {
    return this.act('unit.muster', { polity: this.home, troops, paid: false, ...rest }, { overrule: true });
  }

  theirs(troops: Muster['troops'], rest: Partial<Muster> = {}): Id<'unit'> {
    return this.ours(troops, { polity: this.foe, ...rest });
  }

  plan(attackers: Id<'unit'>[], defenders: Id<'unit'>[], rest: Plan = {}): Id<'battle'> {
    return this.act('battle.plan', { sides: [{ units: attackers }, { units: defenders }], ...rest });
  }

  /** A battle at its first phase. Units are numbered in the order given. */
  open(attackers: Id<'unit'>[], defenders: Id<'unit'>[], rest: Plan = {}): Id<'battle'> {
    const battle = this.plan(attackers, defenders, rest);
    this.act('battle.begin', { battle, trials: 0 });
    return battle;
  }

  rule(battle: Id<'battle'>, ...rulings: InputOf<'battle.intervene'>['ruling'][]): void {
    for (const ruling of rulings) this.act('battle.intervene', { battle, ruling });
  }

  events(): BattleEvent[] {
    return this.war.all('phase').flatMap(({ events }) => events);
  }
}
