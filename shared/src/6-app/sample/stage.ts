import type { Id } from '../../1-core/values/ids';
import { isMarching } from '../../3-war/forces/engagements';
import type { Unit } from '../../3-war/forces/unit-records';
import type { Playthrough } from '../registry/playthrough';
import type { Levy } from './cast';

/** Lets the story speak of polities, places and units by name. */
export class SampleStage {
  constructor(readonly play: Playthrough) {}

  id<K extends 'polity' | 'place' | 'unit' | 'commander'>(kind: K, name: string): Id<K> {
    const records: readonly { id: string; name: string }[] = this.play.war.all(kind);
    const found = records.find((record) => record.name === name);
    if (!found) throw new Error(`The sample war has no ${kind} named ${name}`);
    return found.id as Id<K>;
  }

  /** The dice decide who is left, so the story asks for its first choices and takes those that are fit to march. */
  fit(names: readonly string[], most: number): Unit[] {
    const units = names.flatMap((name) => this.play.war.all('unit').find((unit) => unit.name === name) ?? []);
    return units.filter(({ status }) => status === 'active').slice(0, most);
  }

  /** The same, of those that are neither at a place nor on the march. */
  free(names: readonly string[], most: number, place: Id<'place'>): Unit[] {
    return this.fit(names, names.length)
      .filter((unit) => unit.place !== place && !isMarching(this.play.war, unit.id))
      .slice(0, most);
  }

  /** So many days, or else the rest of the week. */
  pass(days?: number): void {
    this.play.act('time.advance', { from: this.play.war.day, days, defaults: true });
  }

  muster({ polity, place, troops, leader }: Levy): void {
    this.play.act('unit.muster', { polity: this.id('polity', polity), place: this.id('place', place), troops, leader });
  }
}
