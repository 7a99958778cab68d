import type { Id } from '../1-core/values/ids';
import type { Failure } from '../1-core/values/result';
import type { AuraId } from '../3-war/scenes/auras/auras';
import type { Profile } from '../3-war/scenes/morale/records';
import type { CharacterSheet } from '../3-war/scenes/ranks/records';
import type { LogLine } from '../3-war/scenes/records';
import type { ActionName, InputOf, ValueOf } from '../6-app/registry/actions';
import { perform } from '../6-app/registry/perform';
import { Playthrough } from '../6-app/registry/playthrough';

/** A campaign with one open scene, for tests that script its dice. */
export class Rehearsal extends Playthrough {
  readonly polity: Id<'polity'> = 'polity:1';
  readonly scene: Id<'scene'>;
  /** The dice that the latest scripted action asked for, such as "3d8". */
  thrown: string[] = [];

  constructor() {
    super({ name: 'Test', polities: [{ name: 'Aldmark', treasury: 500, players: true }] });
    this.scene = this.act('scene.begin', { title: 'The gate' });
  }

  /** Types these totals in order, and fails unless the action rolls exactly so many times. */
  roll<N extends ActionName>(name: N, input: InputOf<N>, totals: number[], overrule = false): ValueOf<N> {
    const answers: { key: string; total: number }[] = [];
    const options = { typed: { answers, ask: true }, overrule };
    this.thrown = [];
    for (const total of totals) {
      const result = perform(this.war, name, input, options);
      if (result.ok) throw new Error(`${name} rolled only ${answers.length} times`);
      if (result.failure.kind !== 'roll') throw new Error(result.failure.message);
      const { key, count, sides } = result.failure.roll;
      answers.push({ key, total });
      this.thrown.push(`${count}d${sides}`);
    }
    return this.act(name, input, options);
  }

  pass(rounds: number, totals: number[] = []): void {
    this.roll('scene.pass', { scene: this.scene, rounds }, totals);
  }

  /** What stops an action before its first roll, if anything does. */
  objection<N extends ActionName>(name: N, input: InputOf<N>): Failure | null {
    const result = perform(this.war, name, input, { typed: { answers: [], ask: true } });
    return result.ok || result.failure.kind === 'roll' ? null : result.failure;
  }

  add(name: string, profile: Partial<Profile> = {}): Id<'combatant'> {
    return this.act('scene.addCombatant', { scene: this.scene, name, ...profile });
  }

  officer(name: string, rating: number, sheet: Partial<CharacterSheet> = {}, level = 5): Id<'commander'> {
    const commander = this.act('commander.create', { polity: this.polity, name, level, leadership: 12, pc: true });
    this.act('rank.setSheet', { commander, sheet });
    if (rating > 0) this.act('rank.commission', { commander, rating });
    return commander;
  }

  /** Puts a commander in the scene with this aura, qualified or not. */
  bearer(aura: AuraId, rating = 5): Id<'combatant'> {
    const commander = this.officer('Ysolde', rating);
    this.act('rank.chooseAura', { commander, aura }, { overrule: true });
    return this.add('Ysolde', { commander, pc: true, hpEach: 40 });
  }

  get log(): LogLine[] {
    return this.war.all('sceneLog').flatMap(({ lines }) => lines);
  }
}
