import { idsOf } from '../1-core/values/entry-ids';
import type { Id } from '../1-core/values/ids';
import type { LandCounts } from '../3-war/government/land/counts';
import { headlinesOf } from '../3-war/government/period';
import { byKey } from '../3-war/government/scores';
import { requireSheet, type Sheet } from '../3-war/government/sheet';
import { HEADLINES, type Headlines, type Turn, turnOf } from '../3-war/government/turn-records';
import type { TurnChoices } from '../3-war/turn/step';
import type { ActionName, InputOf } from '../6-app/registry/actions';
import { perform } from '../6-app/registry/perform';
import { TestWar } from './test-war';

/** Aldmark governed by the rules alone: Neutral, with 10 hexes, 500 BP, unnamed officers at +0, no edicts and no events. */
export class Duchy extends TestWar {
  constructor(
    land: Partial<LandCounts> = { claimed: 10 },
    home: ConstructorParameters<typeof TestWar>[0] = {},
    seed = 1,
  ) {
    super({ treasury: 500, ...home }, seed);
    this.act('government.begin', { polity: this.home, land, keepFigures: false });
    for (const row of ['eventChance', 'eventChanceAfterQuiet'])
      this.act('table.edit', { table: 'government-figures', row, column: 'value', value: 0 });
  }

  get sheet(): Sheet {
    return requireSheet(this.war, this.home);
  }

  get figures(): Headlines {
    return headlinesOf(this.war, this.home);
  }

  get turn(): Turn {
    return turnOf(this.war, this.home);
  }

  /** Acts for Aldmark, overruling any caution, with these faces for the dice in the order that they are rolled. */
  order<N extends ActionName>(name: N, input: Omit<InputOf<N>, 'polity'>, ...faces: number[]): void {
    const given = { polity: this.home, ...input } as InputOf<N>;
    const answers: { key: string; total: number }[] = [];
    for (const total of faces) {
      const tried = perform(this.war, name, given, { overrule: true, typed: { answers, ask: true } });
      if (tried.ok || tried.failure.kind !== 'roll') throw new Error(`${name} rolls no die for the face ${total}`);
      answers.push({ key: tried.failure.roll.key, total });
    }
    this.act(name, given, { overrule: true, typed: { answers, ask: true } });
  }

  /** What the rules have against it, or nothing. */
  objection<N extends ActionName>(name: N, input: Omit<InputOf<N>, 'polity'>): string {
    return this.failure(name, { polity: this.home, ...input } as InputOf<N>)?.message ?? '';
  }

  /** The figures that some work moves, and by how much. */
  moved(work: () => unknown): Partial<Headlines> {
    const before = this.figures;
    work();
    const after = this.figures;
    return Object.fromEntries(
      Object.entries(byKey(HEADLINES, (each) => after[each] - before[each])).filter(([, by]) => by !== 0),
    );
  }

  step(faces: number[] = [], choices: Partial<TurnChoices> = {}): void {
    this.order('turn.step', { number: this.turn.number, step: this.turn.step, ...choices }, ...faces);
  }

  /** Passes over the steps before this one, as if they had done nothing. */
  skipTo(step: Turn['step']): void {
    this.arrange('Skip', (war) => war.patch(this.turn.id, { step }));
  }

  town(standing: Record<Lowercase<string>, number> = {}, name = 'Ford'): Id<'place'> {
    const place = this.act('place.add', { name, polity: this.home });
    this.act('place.setBuildings', {
      place,
      buildings: idsOf(standing).map((key) => ({ key, count: standing[key] ?? 0 })),
    });
    return place;
  }
}
