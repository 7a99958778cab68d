import { plain } from '../../1-core/text/format';
import { serialOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import { type ChronicleEntry, type Gist, TOPIC_NAMES } from '../../3-war/campaign/chronicle';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import type { Scene } from '../../3-war/scenes/records';
import type { BattleSummary } from '../history/battles';
import { datesOf, isWithin, type WeekSpan, weeksOf } from '../history/span';
import { tollOf } from './battle-outcome';
import { type Audience, type Block, column, type Printout, section, table } from './printout';
import { playersTelling } from './scene-secrets';
import { playersEntries, scenesPlayed } from './secrets';
import { Witness } from './witness';

/** About a hundred pages. */
export const MOST_ENTRIES_PRINTED = 4000;

/** Bookkeeping, which is no secret from the players but is no news to them either. */
const NOISE: readonly (Gist | undefined)[] = ['routine', 'joining'];

type Line = Pick<ChronicleEntry, 'day' | 'topic' | 'text'> & {
  id: ChronicleEntry['id'] | BattleSummary['id'] | Scene['id'];
};

interface Annals extends WeekSpan {
  entries: readonly ChronicleEntry[];
  battles: readonly BattleSummary[];
}

export function chronicleOf(war: War, audience: Audience, annals: Annals): Printout {
  const entries = annals.entries.filter(({ day }) => isWithin(annals, day));
  if (entries.length > MOST_ENTRIES_PRINTED) {
    refuse(`Those weeks hold over ${plain(MOST_ENTRIES_PRINTED)} entries. Print fewer weeks at a time`);
  }
  const lines: Line[] = (audience === 'gm' ? entries : toldToPlayers(war, entries, annals)).toSorted(
    (a, b) => a.day - b.day || serialOf(a.id) - serialOf(b.id),
  );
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

function toldToPlayers(war: War, entries: readonly ChronicleEntry[], annals: Annals): Line[] {
  const isInSpan = ({ day }: { day: number }): boolean => isWithin(annals, day);
  return [
    ...playersEntries(war, entries).filter(({ gist }) => !NOISE.includes(gist)),
    ...annals.battles.filter(isInSpan).flatMap((battle) => battleTold(war, battle)),
    ...scenesPlayed(war)
      .filter(isInSpan)
      .map((scene) => sceneTold(war, scene, annals.battles)),
  ];
}

/** The chronicle's own entries for a battle tell too much, so the players get one written from what they saw. */
function battleTold(war: War, battle: BattleSummary): Line[] {
  const witness = new Witness(war, 'players', battle);
  if (!witness.tookPart) return [];
  const text = [`${witness.title}.`, `${witness.verdictOn(battle)}.`, ...tollOf(war, battle, witness)].join(' ');
  return [{ id: battle.id, day: battle.day, topic: 'battle', text }];
}

function sceneTold(war: War, scene: Scene, battles: readonly BattleSummary[]): Line {
  const { title, lines } = playersTelling(
    war,
    scene,
    battles.find(({ id }) => id === scene.report),
  );
  return { id: scene.id, day: scene.day, topic: 'scene', text: [`${title}.`, ...lines].join(' ') };
}

function weekTold(war: War, week: number, lines: Line[]): Block[] {
  const rows = lines.map(({ day, topic, text }, at) => [
    day === lines[at - 1]?.day ? '' : dateOf(war.settings.calendar, day),
    inWordsOf(war, TOPIC_NAMES[topic]),
    text,
  ]);
  return section(`Week ${week}`, [table([column('Date', 19), column('Topic', 14), 'Entry'], rows)]);
}
