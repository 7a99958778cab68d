import { z } from 'zod';
import { counted, listed } from '../../1-core/text/format';
import { dayField, whole } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import {
  DAYS_IN_WEEK,
  dateOf,
  daysToUpkeep,
  MAX_WEEKS_AT_ONCE,
  weekOf,
  weeksClosedBy,
} from '../../3-war/calendar/dates';
import { action, type Done } from '../../3-war/campaign/action';
import type { Draft } from '../../3-war/campaign/draft';
import type { War } from '../../3-war/campaign/war';
import { hasBegun } from '../../3-war/forces/engagements';
import { collectTaxes, taxBaseOf } from '../../3-war/government/taxes';
import { undecidedMeetings } from '../../3-war/marches/meetings';
import { spotName } from '../../3-war/realm/spots';
import { post } from '../../3-war/treasury/post';
import { NO_TURNS } from '../../3-war/turn/foreseen';
import { anarchyWarnings } from '../../3-war/turn/odds';
import { turnsAwaited, turnsDue } from '../../3-war/turn/play';
import { ledgerLinesOf } from '../../3-war/upkeep/reckoning';
import { SCHEDULE } from './schedule';
import { type Passage, passDay } from './step';

const advanceSchema = z.object({
  /** The day that the GM was looking at, so that a repeated request moves time once. */
  from: dayField,
  /** One action never passes an Upkeep, so that each week is saved, and undone, by itself. */
  days: whole(1, MAX_WEEKS_AT_ONCE * DAYS_IN_WEEK).default(DAYS_IN_WEEK),
  /** Take the default choices, and stop for nothing. A meeting then goes on holding its units. */
  defaults: z.boolean().default(false),
  /** Mindless units that the GM lets go, should their Morale be spent. */
  release: z.array(idOf('unit')).default([]),
  /** Declare Live off the Land again for those who have it declared. */
  keepForaging: z.boolean().default(false),
});

interface Advanced {
  days: number;
  /** What has come up that the GM should see before more time passes. */
  decisions: string[];
}

export const timeActions = { 'time.advance': action(advanceSchema, advance) };

export function whyTimeWaits(war: War): string | null {
  const spots = undecidedMeetings(war).map(({ spot }) => spotName(war, spot));
  if (spots.length === 0)
    return turnsAwaited(war).map(({ polity }) => `Play the turn of ${war.get(polity).name} first`)[0] ?? null;
  return `Settle the ${spots.length > 1 ? 'meetings' : 'meeting'} at ${listed(spots)} first`;
}

export function cautionsOnAdvancing(war: War): string[] {
  const open = war.all('battle').filter(hasBegun);
  return open.map(({ name }) => `Time passes while ${name} is not concluded.`);
}

function advance(war: Draft, { from, days, defaults, ...choices }: z.output<typeof advanceSchema>): Done<Advanced> {
  if (from !== war.day) refuse(`Time has already moved: it is now ${dateOf(war.settings.calendar, war.day)}`);
  const until = from + Math.min(days, daysToUpkeep(from));
  if (!defaults) {
    const why = whyTimeWaits(war);
    if (why) refuse(why);
    const unattended = turnsDue(war, until - 1).filter(({ polity }) => !war.get(polity).players);
    war.caution([...cautionsOnAdvancing(war), ...unattended.flatMap(({ polity }) => anarchyWarnings(war, polity))]);
  }

  const passage: Passage = {
    ...choices,
    taxesOf: (polity) => collectTaxes(war.dice, taxBaseOf(war, polity)),
    turns: NO_TURNS,
    playsTurns: true,
    fightsBattles: true,
    enter: (payday) => post(war, payday.polity.id, ledgerLinesOf(payday), { upkeep: true }),
  };
  const decisions: string[] = [];
  while (war.day < until && (defaults || decisions.length === 0)) {
    decisions.push(...passDay(war, SCHEDULE, passage));
    if (!defaults && war.day < until)
      decisions.push(...turnsAwaited(war).map(({ polity }) => `The turn of ${war.get(polity).name} is due.`));
  }

  const passed = war.day - from;
  const closed = weeksClosedBy(war.day) > weeksClosedBy(from);
  return {
    label: closed ? `Close week ${weekOf(from)}` : `Advance ${counted(passed, 'day')}`,
    value: { days: passed, decisions },
  };
}
