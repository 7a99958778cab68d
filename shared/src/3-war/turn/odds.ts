import { TableDice } from '../../1-core/dice/table-dice';
import type { Figure } from '../../1-core/figures/figure';
import type { Id } from '../../1-core/values/ids';
import { totalOf } from '../../1-core/values/totals';
import { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { happeningsOf } from '../events/records';
import { requireSheet } from '../government/sheet';
import { type TurnPhase, turnOf } from '../government/turn-records';
import { chanceToPass } from '../polity/checks';
import type { Attribute } from '../polity/records';
import { playStep, stepInHand } from './play';
import { DEFAULT_CHOICES, type TurnChoices } from './step';
import { TURN_STEPS } from './steps';

/** A draft that is thrown away, in which each die shows what it is told to. */
class Supposed extends Draft {
  override readonly dice: TableDice;

  constructor(war: War, faceOf: (sides: number) => number) {
    super(war, { overrule: true });
    const roll = (count: number, sides: number): number => totalOf(Array.from({ length: count }, () => faceOf(sides)));
    this.dice = new TableDice({ roll, typed: false });
  }
}

/** Plays something once for each way that its dice can fall, counting through them like an odometer. */
function* everyFall(war: War, play: (war: Draft) => unknown): Generator<{ after: War; chance: number }> {
  const dice: { face: number; sides: number }[] = [];
  do {
    let rolled = 0;
    const after = new Supposed(war, (sides) => {
      const die = dice[rolled] ?? { face: 1, sides };
      dice[rolled++] = die;
      return die.face;
    });
    play(after);
    yield { after, chance: dice.reduce((chance, { sides }) => chance / sides, 1) };
    dice.length = dice.findLastIndex(({ face, sides }) => face < sides) + 1;
    const last = dice.at(-1);
    if (last) last.face += 1;
  } while (dice.length > 0);
}

/** One way that a step can go, as changes to the sheet. */
export interface StepOutcome {
  chance: number;
  treasury: number;
  unrest: number;
  loyalty: number;
  size: number;
  anarchy: boolean;
}

interface StepPreview {
  phase: TurnPhase;
  name: string;
  description: string;
  /** As the sheet stands before the step. */
  checks: { attribute: Attribute; purpose: string; bonus: Figure; dc: Figure; chance: number }[];
  /** From the best to the worst. None for a step that is open-ended. */
  outcomes: StepOutcome[];
}

/** The next step of a turn, by playing that very step on every fall of its dice. Nothing is rolled. */
export function previewStep(war: War, polity: Id<'polity'>, chosen: Partial<TurnChoices> = {}): StepPreview {
  const choices = { ...DEFAULT_CHOICES, ...chosen };
  const sheet = requireSheet(war, polity);
  const { step } = stepInHand(turnOf(war, polity), sheet);
  const outcomes = new Map<string, StepOutcome>();
  for (const { after, chance } of step.openEnded ? [] : everyFall(war, (draft) => step.play(draft, sheet, choices))) {
    const then = requireSheet(after, polity);
    const changes = {
      treasury: after.get(polity).treasury - war.get(polity).treasury,
      unrest: then.unrest.value - sheet.unrest.value,
      loyalty: then.loyalty.value - sheet.loyalty.value,
      size: then.size.value - sheet.size.value,
      anarchy: then.anarchy && !sheet.anarchy,
    };
    const key = Object.values(changes).join();
    outcomes.set(key, { ...changes, chance: chance + (outcomes.get(key)?.chance ?? 0) });
  }
  return {
    phase: step.phase,
    name: step.name,
    description: step.describe(war, sheet),
    checks: (step.checks?.(sheet, choices) ?? []).map((check) => ({
      ...check,
      bonus: sheet.checks[check.attribute],
      dc: sheet.controlDc,
      chance: chanceToPass(sheet, check.attribute),
    })),
    outcomes: [...outcomes.values()]
      .map((outcome) => ({ ...outcome, chance: Math.round(outcome.chance * 1e9) / 1e9 }))
      .sort((a, b) => a.unrest - b.unrest || b.treasury - a.treasury || b.loyalty - a.loyalty),
  };
}

const worstFace = (sides: number): number => (sides === 20 ? 1 : sides);
const bestFace = (sides: number): number => (sides === 20 ? 20 : 1);

/** Says so if what is left of the turn, or its next step alone, can end in anarchy. No new event is foreseen. */
export function anarchyWarnings(
  war: War,
  polity: Id<'polity'>,
  reach: 'turn' | 'step' = 'turn',
  choices = DEFAULT_CHOICES,
): string[] {
  const { name, anarchy } = requireSheet(war, polity);
  const { number } = turnOf(war, polity);
  const eventful = reach === 'turn' && happeningsOf(war, polity).some(({ turn }) => turn <= number);
  /** The phase in which it falls, if it does. */
  const fallsIn = (faceOf: (sides: number) => number): TurnPhase | undefined => {
    const draft = new Supposed(war, faceOf);
    for (;;) {
      const { phase } = TURN_STEPS[turnOf(draft, polity).step];
      if (phase !== 'upkeep' && !eventful) return undefined;
      const { report } = playStep(draft, polity, { ...choices, quiet: true });
      if (requireSheet(draft, polity).anarchy) return phase;
      if (report || reach === 'step') return undefined;
    }
  };
  const worst = anarchy ? undefined : fallsIn(worstFace);
  if (!worst) return [];
  const what =
    reach === 'step' ? 'This step' : worst === 'upkeep' ? 'This turn’s Upkeep' : 'This turn, with its events,';
  return [
    fallsIn(bestFace) === worst
      ? `${what} will throw ${name} into anarchy.`
      : `${what} can throw ${name} into anarchy, if the dice go badly.`,
  ];
}
