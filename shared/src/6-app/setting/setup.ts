import { isOnGrid } from '../../1-core/hexes/grid';
import { type Hex, hexIn, hexName, readHex } from '../../1-core/hexes/hex';
import { sameName } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import { attempt, refuse } from '../../1-core/values/result';
import { named } from '../../2-rules/model/lookup';
import type { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import { mapOf } from '../../3-war/map/records';
import type { Spot } from '../../3-war/realm/records';
import { spotAt } from '../../3-war/realm/spots';
import type { ActionName, InputOf, ValueOf } from '../registry/actions';
import type { Playthrough } from '../registry/playthrough';
import type { WrittenSpot } from './fields';

/** A campaign that is being built from a setting. `at` is always the path in the file that a refusal should name. */
export class SettingSetup {
  /** What the rules advise against. A setting says what already is, so it is taken as written. */
  readonly cautions: string[] = [];
  readonly notices: string[] = [];

  constructor(readonly play: Playthrough) {}

  get war(): War {
    return this.play.war;
  }

  act<N extends ActionName>(name: N, input: InputOf<N>, at: string): ValueOf<N> {
    const done = attempt(() => this.play.act(name, input));
    if (done.ok) return done.value;
    if (done.failure.kind !== 'caution') return refuse(done.failure.message, at);
    this.cautions.push(...done.failure.cautions);
    return blaming(at, () => this.play.act(name, input, { overrule: true }));
  }

  /** For what only play brings about, such as wounds, and so no action sets. */
  arrange<T>(at: string, work: (war: Draft) => T): T {
    return blaming(at, () => this.play.arrange(`Set out ${at}`, work));
  }

  id<K extends 'polity' | 'place' | 'unit'>(kind: K, name: string, at: string): Id<K> {
    const records: readonly { id: string; name: string }[] = this.war.all(kind);
    if (records.length === 0) refuse(`“${name}” is not a ${kind} of this setting, which has none`, at);
    const found = records.find((record) => sameName(record.name, name));
    const choices = (): { name: string; record: string }[] => records.map(({ id, name }) => ({ name, record: id }));
    return (found?.id ?? named(choices(), name, `a ${kind} of this setting`, at).record) as Id<K>;
  }

  hex(given: WrittenSpot, at: string): Hex {
    const hex = hexFrom(given) ?? refuse(`“${given}” is not a hex. Write its column and row, as “0302”`, at);
    const { grid } = mapOf(this.war) ?? refuse(`“${given}” is a hex, and the setting has no map`, at);
    if (isOnGrid(grid, hex)) return hex;
    return refuse(`${hexName(hex)} is off the map, whose last hex is ${hexName(hexIn(grid.columns, grid.rows))}`, at);
  }

  /** A place by its name, or else a hex. */
  spot(given: WrittenSpot, at: string): Spot {
    const name = String(given);
    const isHex = /^[\d\s,.:/-]+$/.test(name) && !this.war.all('place').some((place) => sameName(place.name, name));
    return isHex ? spotAt(this.war, this.hex(given, at)) : this.id('place', name, at);
  }
}

/** Gives a refusal this path, unless it has one that lies within it. */
export function blaming<T>(at: string, work: () => T): T {
  const done = attempt(work);
  if (done.ok) return done.value;
  const { failure } = done;
  return refuse(failure.message, failure.kind === 'refused' && failure.field?.startsWith(at) ? failure.field : at);
}

/** A number, such as 302, has lost its leading zeros. */
function hexFrom(given: WrittenSpot): Hex | null {
  const text = String(given).trim();
  if (typeof given === 'number' && !Number.isInteger(given)) return null;
  return readHex(/^(\d{3}|\d{5})$/.test(text) && (text.length === 3 || typeof given === 'number') ? `0${text}` : text);
}
