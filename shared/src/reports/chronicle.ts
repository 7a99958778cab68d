import { dateOf, weekOf } from '../calendar/dates';
import { serialOf } from '../campaign/ids';
import { refuse } from '../campaign/result';
import type { War } from '../campaign/war';
import type { BattleSummary } from '../chronicle/battles';
import { type Entry, TOPIC_NAMES } from '../chronicle/records';
import { datesOf, isWithin, type Span, weeksOf } from '../chronicle/span';
import { plain } from '../figures/format';
import { type Audience, type Block, column, type Printout, section, table } from './printout';
import { isEntryOpenTo } from './secrets';
import { Witness } from './witness';

/** About a hundred pages. */
export const MOST_ENTRIES_PRINTED = 4000;

type Line = Pick<Entry, 'day' | 'topic' | 'text'> & { id: Entry['id'] | BattleSummary['id'] };

interface Annals extends Span {
  entries: readonly Entry[];
  battles: readonly BattleSummary[];
}

export function chronicleOf(war: War, audience: Audience, annals: Annals): Printout {
  if (annals.entries.length > MOST_ENTRIES_PRINTED) {
    refuse(`Those weeks hold over ${plain(MOST_ENTRIES_PRINTED)} entries. Print fewer weeks at a time`);
  }
  const lines: Line[] = [
    ...annals.entries.filter((entry) => isEntryOpenTo(war, audience, entry)),
    ...(audience === 'players' ? annals.battles.flatMap((battle) => toldToPlayers(war, battle)) : []),
  ]
    .filter(({ day }) => isWithin(annals, day))
    .sort((a, b) => a.day - b.day || serialOf(a.id) - serialOf(b.id));
  if (lines.length === 0)
    refuse(`Nothing ${audience === 'gm' ? '' : 'that the players know of '}happened in those weeks`);
  const { name, calendar } = war.settings;
  const weeks = [...new Set(lines.map(({ day }) => weekOf(day)))];
  return {
    kind: 'Chronicle',
    title: weeksOf(annals),
    subtitle: datesOf(calendar, annals),
    campaign: name,
    audience,
    blocks: weeks.flatMap((week) =>
      weekTold(
        war,
        week,
        lines.filter(({ day }) => weekOf(day) === week),
      ),
    ),
  };
}

/** The chronicle's own entry for a battle tells too much, so the players get one written from what they saw. */
function toldToPlayers(war: War, battle: BattleSummary): Line[] {
  const witness = new Witness(war, 'players', battle);
  const text = `${witness.title}. ${witness.verdictOn(battle)}.`;
  return witness.tookPart ? [{ id: battle.id, day: battle.day, topic: 'battle', text }] : [];
}

function weekTold(war: War, week: number, lines: Line[]): Block[] {
  const rows = lines.map(({ day, topic, text }, at) => [
    day === lines[at - 1]?.day ? '' : dateOf(war.settings.calendar, day),
    TOPIC_NAMES[topic],
    text,
  ]);
  return section(`Week ${week}`, [table([column('Date', 19), column('Topic', 14), 'Entry'], rows)]);
}
