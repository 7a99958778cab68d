import { unwrap } from '../../1-core/values/result';
import { Campaign } from '../../3-war/campaign/campaign';
import { Draft, type DraftOptions } from '../../3-war/campaign/draft';
import type { Change } from '../../3-war/campaign/records';
import type { ActionName, InputOf, ValueOf } from './actions';
import { type Beginning, beginCampaign } from './begin';
import { perform } from './perform';
import { changeToStore } from './schemas';

export interface PlayedAction {
  label: string;
  change: Change;
}

/** A campaign played in memory by the real rules, for the sample war, the benchmark and tests. */
export class Playthrough {
  readonly war = new Campaign();
  /** What a journal of it would hold. */
  readonly steps: PlayedAction[] = [];

  constructor(beginning: Beginning, seed = 1) {
    this.record({ label: `Begin ${beginning.name}`, change: beginCampaign(beginning, seed) });
  }

  /** Throws if the action is refused. */
  act<N extends ActionName>(name: N, input: InputOf<N>, options?: DraftOptions): ValueOf<N> {
    const { label, change, value } = unwrap(perform(this.war, name, input, options));
    this.record({ label, change });
    return value;
  }

  /** Sets records directly, where no action does. */
  arrange<T>(label: string, work: (war: Draft) => T): T {
    const draft = new Draft(this.war);
    const value = work(draft);
    this.record({ label, change: changeToStore(draft) });
    return value;
  }

  private record(step: PlayedAction): void {
    this.war.apply(step.change);
    this.steps.push(step);
  }
}
