import type { Id } from '../../1-core/values/ids';
import { natureOf } from '../../2-rules/catalogue/nature';
import { labelsOf } from '../../2-rules/engine/labels';
import { outcomeOf, type UnitOutcome } from '../../2-rules/engine/outcome';
import type { BattleResult, BattleState, BattleUnit } from '../../2-rules/engine/state';
import { bySide } from '../battle/naming';
import type { BegunBattle } from '../battle/records';
import { revealedIn } from '../battle/reveal';
import { stateOf } from '../battle/state';
import type { War } from '../campaign/war';
import type { Reveal, Unit } from '../forces/unit-records';
import { scoresOf } from '../government/sheet';
import type { Scores } from '../polity/checks';
import type { Polity } from '../polity/records';
import type { AftermathChoice } from './choices';
import { type Luck, luckOf } from './luck';
import type { Captors } from './reckoning';

/** One of a battle's units as the fighting left it, with its records as they were before the aftermath. */
export interface Participant {
  force: number;
  /** Its name, told apart from its namesakes. It is for the GM alone, and so is never stored. */
  label: string;
  troops: BattleUnit;
  outcome: UnitOutcome;
  /** None for a throwaway or spawn. */
  enlisted: Unit | null;
  /** For spawn: the campaign's unit that raised it, or raised its maker. */
  sire: Unit | null;
  polity: Polity | null;
  /** Its polity's, as the battle ended. */
  scores: Scores | null;
  commander: Id<'commander'> | null;
  revealed: Reveal;
  /** Whether the players' polity fought in the battle, and so saw it. */
  witnessed: boolean;
  mindless: boolean;
  luck: Luck;
}

/** All that an aftermath starts from. No choice of the GM's changes it. */
export interface Ending extends BattleResult {
  rounds: number;
  state: BattleState;
  participants: Participant[];
}

export function endingOf(war: War, battle: BegunBattle): Ending {
  const state = stateOf(war, battle);
  const { units: outcomes, ...result } = outcomeOf(state);
  const [labels, luck] = [labelsOf(state.setup), luckOf(battle)];
  const roll = new Map(battle.enlisted.map((each) => [each.unit as string | undefined, each]));
  const polityOf = (unit: Unit | null): Polity | null => (unit?.polity ? war.get(unit.polity) : null);
  const scores = new Map(war.all('polity').map(({ id }) => [id, scoresOf(war, id)]));
  const allegianceOf = (unit: Unit | null): Pick<Participant, 'polity' | 'scores'> => ({
    polity: polityOf(unit),
    scores: (unit?.polity && scores.get(unit.polity)) || null,
  });
  const witnessed = battle.enlisted.some(({ unit }) => polityOf(war.get(unit))?.players);

  const participants: Participant[] = [];
  for (const [force, troops] of state.setup.units.entries()) {
    const entry = roll.get(troops.ref);
    const enlisted = entry ? war.get(entry.unit) : null;
    const maker = troops.spawnOf === undefined ? undefined : participants[troops.spawnOf];
    const sire = maker?.enlisted ?? maker?.sire ?? null;
    participants.push({
      force,
      label: labels[force] ?? troops.name,
      troops,
      outcome: outcomes[force] as UnitOutcome,
      enlisted,
      sire,
      ...allegianceOf(enlisted ?? sire),
      commander: entry?.commander ?? null,
      revealed: revealedIn(war, battle, force),
      witnessed,
      mindless: natureOf(troops, null, state.setup.custom).is.mindless === true,
      luck: luck[force] as Luck,
    });
  }
  return { ...result, state, participants };
}

/** For each side, who would hold its commanders. */
export function captorsOf({ participants }: Ending, choices: ReadonlyMap<number, AftermathChoice>): [Captors, Captors] {
  return bySide((side) => {
    const enemies = participants.filter(({ troops }) => troops.side !== side);
    const victors = enemies.filter(({ force, outcome }) => (choices.get(force)?.fate ?? outcome.fate) === 'victorious');
    const polities = new Set([...victors, ...enemies].map(({ polity }) => polity));
    return {
      polities: [...polities].flatMap((polity) => (polity && !polity.retired ? [polity.id] : [])),
      mindless: victors.length > 0 && victors.every(({ mindless }) => mindless),
    };
  });
}
