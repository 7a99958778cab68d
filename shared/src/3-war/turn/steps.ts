import { counted, listed, plain } from '../../1-core/text/format';
import { eventChance, openEvents } from '../events/arrival';
import { playEventsOnDefaults } from '../events/play';
import { happeningsDue } from '../events/records';
import { endAdjustments } from '../government/adjustments';
import { edictLabels } from '../government/edicts';
import { endFinds } from '../government/settlements/items';
import { requireSheet } from '../government/sheet';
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
  name: 'Roll for an event',
  openEnded: true,
  describe: (war, sheet) =>
    `What was to last until this phase ends. A new event comes on a d% of ${plain(eventChance(war, sheet))} or less.`,
  play(war, { government: { polity }, holdings }, { quiet }) {
    const over = endAdjustments(war, polity, 'events').filter(({ secret }) => !secret);
    const ended = new Set(over.map(({ name }) => `${name} ends.`));
    const unsold = holdings.towns.flatMap((town) => endFinds(war, town));
    return [...ended, ...unsold, ...openEvents(war, requireSheet(war, polity), !quiet)];
  },
};

/** Playing an event is an action of its own, so this step takes only those that the GM has left. */
const CLOSE: TurnStep = {
  phase: 'events',
  name: 'Close the turn',
  openEnded: true,
  describe(war, { government }) {
    const left = happeningsDue(war, government.polity).length;
    return `${left > 0 ? `${counted(left, 'event')} will be played on defaults. ` : ''}The turn’s report is written.`;
  },
  play(war, { government }) {
    playEventsOnDefaults(war, government.polity);
    return [];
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
  close: CLOSE,
};
