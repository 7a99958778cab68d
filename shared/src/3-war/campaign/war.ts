import type { Id } from '../../1-core/values/ids';
import { kindOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Kind, RecordOf } from './records';
import { CLOCK, SETTINGS, type Settings } from './settings';

/** A campaign to read from: the stored one, a screen's mirror, or an action's draft. */
export abstract class War {
  abstract find<K extends Kind>(id: Id<K>): RecordOf<K> | undefined;

  /** In the order of their making. The same array comes back until one of them changes. */
  abstract all<K extends Kind>(kind: K): readonly RecordOf<K>[];

  get<K extends Kind>(id: Id<K>): RecordOf<K> {
    return this.find(id) ?? refuse(`That ${kindOf(id)} is no longer in the campaign`);
  }

  get settings(): Settings {
    return this.get<'settings'>(SETTINGS);
  }

  get day(): number {
    return this.get<'clock'>(CLOCK).day;
  }
}
