import { bp, plain } from '../../1-core/text/format';
import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { closingDay, headlinesOf, openTurn } from '../government/period';
import { governmentsOf, requireGovernment } from '../government/records';
import { requireSheet, type Sheet } from '../government/sheet';
import { writeInTurn } from '../government/turn-log';
import { STEP_IDS, type StepId, type Turn, turnOf } from '../government/turn-records';
import { DEFAULT_CHOICES, type TurnChoices, type TurnStep } from './step';
import { TURN_STEPS } from './steps';
import { closeUpkeep } from './upkeep';

const NO_UPKEEP: TurnStep = {
  phase: 'upkeep',
  name: 'Pass over the Upkeep',
  describe: () => 'With no hex, there will be no Upkeep.',
  play: () => ['With no hex, there is no Upkeep.'],
};

/** The step that a turn has come to, and the one after it. */
export function stepInHand({ step: id }: Turn, { size }: Sheet): { step: TurnStep; next: StepId | undefined } {
  const step = TURN_STEPS[id];
  if (step.phase === 'upkeep' && size.value === 0) return { step: NO_UPKEEP, next: 'edicts' };
  return { step, next: STEP_IDS[STEP_IDS.indexOf(id) + 1] };
}

interface PlayedStep {
  lines: string[];
  /** Present once the last step has closed the turn. */
  report?: Id<'turnReport'>;
}

export function playStep(war: Draft, polity: Id<'polity'>, choices: TurnChoices = DEFAULT_CHOICES): PlayedStep {
  const turn = turnOf(war, polity);
  const sheet = requireSheet(war, polity);
  const { step, next } = stepInHand(turn, sheet);
  const lines = step
    .play(war, sheet, choices)
    .map((line) => line.trim())
    .filter(Boolean);
  writeInTurn(
    war,
    polity,
    lines.map((text) => ({ phase: step.phase, step: turn.step, text })),
  );
  if (!next) return { lines, report: closeTurn(war, polity) };
  if (step.phase === 'upkeep' && TURN_STEPS[next].phase !== 'upkeep') closeUpkeep(war, polity);
  war.patch(turn.id, { step: next });
  return { lines };
}

/** Plays what is left of a turn on defaults. */
export function playTurnOut(war: Draft, polity: Id<'polity'>): Id<'turnReport'> {
  return playStep(war, polity).report ?? playTurnOut(war, polity);
}

function closeTurn(war: Draft, polity: Id<'polity'>): Id<'turnReport'> {
  const turn = turnOf(war, polity);
  const { number, opening, unrest, log } = turn;
  const closing = headlinesOf(war, polity);
  const { id } = war.add('turnReport', { polity, number, day: war.day, opening, closing, unrest, log });
  const government = requireGovernment(war, polity);
  war.patch(government.id, { lastReport: id, greatestSize: Math.max(government.greatestSize, closing.size) });
  const { name } = war.get(polity);
  war.chronicle(
    'realm',
    `${name} ends turn ${plain(number)} with ${bp(closing.treasury)}, Size ${plain(closing.size)} and Unrest ${plain(closing.unrest)}.`,
    [polity],
    'turn',
  );
  openTurn(war, polity, number + 1, closingDay(war, turn) + 1, closing);
  return id;
}

/** The turns that close by a day, which is today unless given, and have still to be played. */
export function turnsDue(war: War, by = war.day): Turn[] {
  return governmentsOf(war)
    .map(({ polity }) => turnOf(war, polity))
    .filter((turn) => closingDay(war, turn) <= by);
}

/** Those that time waits for, since the players play them. */
export function turnsAwaited(war: War): Turn[] {
  return turnsDue(war).filter(({ polity }) => war.get(polity).players);
}

/** The schedule's step. Gives a sentence for each polity that falls into anarchy. */
export function playDueTurns(war: Draft): string[] {
  return turnsDue(war).flatMap(({ polity }) => {
    const { name, anarchy } = requireSheet(war, polity);
    playTurnOut(war, polity);
    if (anarchy || !requireGovernment(war, polity).anarchy) return [];
    const news = `${name} falls into anarchy.`;
    war.chronicle('realm', news, [polity]);
    return news;
  });
}
