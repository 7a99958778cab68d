import type { Roll, TypedDice } from '../../1-core/dice/table-dice';
import { attempt } from '../../1-core/values/result';
import type { BegunBattle } from '../battle/records';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { retreatInWords } from '../conquest/retreat';
import { aftermathRollKey } from './checklist';
import { type AftermathChoice, choicesByForce } from './choices';
import { captorsOf, type Ending, endingOf, type Participant } from './ending';
import { Flights } from './falling-back';
import { ROLLED_STEPS } from './luck';
import { healersOf } from './mercy';
import { type Conquest, conquestIn, fateOfPlace, type PlaceChoice, type PlaceLine, settlePlace } from './place-fate';
import type { Surroundings } from './reckoning';
import { type Settled, settle } from './settle';

export interface PlacePreview {
  lines: PlaceLine[];
  takers: Conquest['takers'];
}

export interface UnitPreview extends Settled {
  choice: AftermathChoice;
  rolls: Roll[];
  /** Why the GM's choice cannot be applied. The lines are then those of the rules alone. */
  fault: string | null;
}

/** An aftermath as `battle.conclude` would apply it. A unit is worked out again only when what bears on it changes. */
export class AftermathPreview {
  readonly ending: Ending;
  private readonly flights: Flights;
  private readonly known = new Map<number, { asked: string; preview: UnitPreview }>();

  constructor(
    private readonly war: War,
    private readonly battle: BegunBattle,
  ) {
    this.ending = endingOf(war, battle);
    this.flights = new Flights(war);
  }

  place(choices: readonly AftermathChoice[], choice: PlaceChoice): PlacePreview {
    const { war, battle, ending } = this;
    const conquest = conquestIn(war, battle, ending, choicesByForce(choices));
    return { lines: settlePlace(new Draft(war), battle, ending, conquest, choice), takers: conquest?.takers ?? [] };
  }

  /** In the order of the battle's units. One that has not changed is the same object as the last time. */
  units(choices: readonly AftermathChoice[], answers: TypedDice['answers']): UnitPreview[] {
    const chosen = choicesByForce(choices);
    const captors = captorsOf(this.ending, chosen);
    const healers = healersOf(this.ending, chosen);
    const captorKeys = captors.map((each) => JSON.stringify(each));
    const conquest = conquestIn(this.war, this.battle, this.ending, chosen);
    return this.ending.participants.map((participant) => {
      const { force, troops, commander } = participant;
      const choice = chosen.get(force);
      const typed = answers.filter(({ key }) => ROLLED_STEPS.some((step) => key === aftermathRollKey(force, step)));
      const own = choice || typed.length > 0 ? JSON.stringify([choice, typed]) : '';
      const retreat = this.flights.of(participant, fateOfPlace(participant, chosen), conquest);
      const healer = healers.get(force);
      const asked =
        own + (healer ?? '') + (commander ? captorKeys[troops.side] : '') + (retreat ? retreatInWords(retreat) : '');
      const last = this.known.get(force);
      if (last?.asked === asked) return last.preview;
      const preview = this.settleAlone(participant, choice ?? { force }, typed, {
        captors: captors[troops.side],
        healer,
        retreat,
      });
      this.known.set(force, { asked, preview });
      return preview;
    });
  }

  private settleAlone(
    participant: Participant,
    choice: AftermathChoice,
    answers: TypedDice['answers'],
    around: Surroundings,
  ): UnitPreview {
    const draft = new Draft(this.war, { typed: { answers } });
    const asked = attempt(() => settle(draft, participant, choice, around));
    if (asked.ok) return { ...asked.value, choice, rolls: draft.dice.rolls, fault: null };
    const plain = settle(new Draft(this.war), participant, { force: choice.force }, around);
    return { ...plain, choice, rolls: [], fault: asked.failure.message };
  }
}
