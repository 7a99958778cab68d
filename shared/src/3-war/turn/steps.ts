import { listed, plain } from '../../1-core/text/format';
import { endAdjustments } from '../government/adjustments';
import { edictLabels } from '../government/edicts';
import { NO_LIMIT } from '../government/tables';
import { type StepId, turnOf } from '../government/turn-records';
import { TAXES } from './income';
import type { TurnStep } from './step';
import { CONSUMPTION, ITEMS, STABILITY, UNREST } from './upkeep';

/** Appointing, claiming, building and issuing are actions of their own, so this step only closes the phase. */
const EDICTS: TurnStep = {
  phase: 'edicts',
  name: 'Close the edicts',
  describe(war, { limits, government }) {
    const { made } = turnOf(war, government.polity);
    const left = (['claims', 'improvements', 'settlements', 'buildings'] as const).map((deed) =>
      limits[deed] === NO_LIMIT
        ? `${deed} without limit`
        : `${deed} ${plain(Math.max(0, limits[deed] - (made[deed] ?? 0)))}`,
    );
    return `Still allowed this turn: ${listed(left)}.`;
  },
  play: (_, { government }) => [`${Object.values(edictLabels(government.edicts)).join('. ')}.`],
};

const EVENTS: TurnStep = {
  phase: 'events',
  name: 'Events',
  describe: () => 'What was to last until this phase ends, and the turn closes.',
  play(war, { government }) {
    const over = endAdjustments(war, government.polity, 'events').filter(({ secret }) => !secret);
    return over.map(({ name }) => `${name} ends.`);
  },
};

export const TURN_STEPS: Record<StepId, TurnStep> = {
  stability: STABILITY,
  consumption: CONSUMPTION,
  items: ITEMS,
  unrest: UNREST,
  edicts: EDICTS,
  taxes: TAXES,
  events: EVENTS,
};
