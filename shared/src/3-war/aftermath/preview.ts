import type { Roll, TypedDice } from '../../1-core/dice/table-dice';
import { attempt } from '../../1-core/values/result';
import type { BegunBattle } from '../battle/records';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { rollKey } from './checklist';
import { type Choice, choicesByForce } from './choices';
import { captorsOf, type Ending, endingOf, type Participant } from './ending';
import { ROLLED_STEPS } from './luck';
import type { Captors } from './reckoning';
import { type Settled, settle } from './settle';

export interface UnitPreview extends Settled {
  choice: Choice;
  rolls: Roll[];
  /** Why the GM's choice cannot be applied. The lines are then those of the rules alone. */
  fault: string | null;
}

/** An aftermath as `battle.conclude` would apply it. A unit is worked out again only when what bears on it changes. */
export class AftermathPreview {
  readonly ending: Ending;
  private readonly known = new Map<number, { asked: string; preview: UnitPreview }>();

  constructor(
    private readonly war: War,
    battle: BegunBattle,
  ) {
    this.ending = endingOf(war, battle);
  }

  /** In the order of the battle's units. One that has not changed is the same object as the last time. */
  units(choices: readonly Choice[], answers: TypedDice['answers']): UnitPreview[] {
    const chosen = choicesByForce(choices);
    const captors = captorsOf(this.ending, chosen);
    const captorKeys = captors.map((each) => JSON.stringify(each));
    return this.ending.participants.map((participant) => {
      const { force, troops, commander } = participant;
      const choice = chosen.get(force);
      const typed = answers.filter(({ key }) => ROLLED_STEPS.some((step) => key === rollKey(force, step)));
      const own = choice || typed.length > 0 ? JSON.stringify([choice, typed]) : '';
      const asked = commander ? own + captorKeys[troops.side] : own;
      const last = this.known.get(force);
      if (last?.asked === asked) return last.preview;
      const preview = this.settleAlone(participant, choice ?? { force }, typed, captors[troops.side]);
      this.known.set(force, { asked, preview });
      return preview;
    });
  }

  private settleAlone(
    participant: Participant,
    choice: Choice,
    answers: TypedDice['answers'],
    captors: Captors,
  ): UnitPreview {
    const draft = new Draft(this.war, { typed: { answers } });
    const asked = attempt(() => settle(draft, participant, choice, captors));
    if (asked.ok) return { ...asked.value, choice, rolls: draft.dice.rolls, fault: null };
    const plain = settle(new Draft(this.war), participant, { force: choice.force }, captors);
    return { ...plain, choice, rolls: [], fault: asked.failure.message };
  }
}
