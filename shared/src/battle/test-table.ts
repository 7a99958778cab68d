import type { InputOf } from '../campaign/actions';
import type { DraftOptions } from '../campaign/draft';
import type { Id } from '../campaign/ids';
import { perform } from '../campaign/perform';
import { Playthrough } from '../campaign/playthrough';
import type { Failure } from '../campaign/result';
import type { BattleEvent } from '../engine/log';

type Muster = InputOf<'unit.muster'>;
type Plan = InputOf<'battle.plan'>;

/** 16 hp, OM +4, Consumption 2. */
export const PIKES = { name: 'Pikes', size: 'V', hd: 2, ac: 14 } as const;
/** 8 hp, OM +2, Consumption 1. */
export const LEVY = { name: 'Levy', size: 'III', hd: 2, ac: 12 } as const;

/** Dice typed ahead, by key. The rest are the campaign's. */
export function typed(totals: Record<string, number>): DraftOptions {
  return { typed: { answers: Object.entries(totals).map(([key, total]) => ({ key, total })) } };
}

/** Two polities at war. Their attributes are 10 against a Control DC of 20, so a check passes on 10 or more. */
export class Table extends Playthrough {
  readonly aldmark: Id<'polity'>;
  readonly gravemarch: Id<'polity'>;

  constructor(seed = 1) {
    const polities = [
      { name: 'Aldmark', treasury: 20, players: true },
      { name: 'Gravemarch', treasury: 20 },
    ];
    super({ name: 'Test', polities }, seed);
    [this.aldmark, this.gravemarch] = this.war.all('polity').map(({ id }) => id) as [Id<'polity'>, Id<'polity'>];
  }

  ours(troops: Muster['troops'], rest: Partial<Muster> = {}): Id<'unit'> {
    return this.act('unit.muster', { polity: this.aldmark, troops, paid: false, ...rest }, { overrule: true });
  }

  theirs(troops: Muster['troops'], rest: Partial<Muster> = {}): Id<'unit'> {
    return this.ours(troops, { polity: this.gravemarch, ...rest });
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

  failure(...asked: Parameters<Playthrough['act']>): Failure | null {
    const result = perform(this.war, ...asked);
    return result.ok ? null : result.failure;
  }
}
