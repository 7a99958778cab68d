import { kindOf, serialOf } from '../../1-core/values/ids';
import type { ChronicleEntry } from '../../3-war/campaign/chronicle';
import type { War } from '../../3-war/campaign/war';
import type { BattleSummary, ForceSummary } from '../history/battles';
import { isEntryOpenTo, isOpenTo } from './secrets';

// Format 1 kept no captor in a report, nor in the entry that ends a captivity. Those entries are known by their words.
const CAPTURE = / is taken captive/;
const END_OF_CAPTIVITY = / is (put to death in captivity|released without ransom|rescued from captivity)\.$/;

/** Whether the players took this force's commander captive. */
export function isTheirCaptive(
  war: War,
  battle: BattleSummary,
  { commander }: ForceSummary,
  entries: readonly ChronicleEntry[],
): boolean {
  if (commander?.fate !== 'captured') return false;
  if (commander.captor !== undefined) return isOpenTo(war, 'players', commander.captor);
  const captures = battle.sides
    .flatMap(({ polities }) => polities)
    .filter(({ id }) => isOpenTo(war, 'players', id))
    .map(({ name }) => `${commander.name} is taken captive by ${name}, and held`);
  return entries.some(({ about, text }) => about.includes(battle.id) && captures.some((words) => text.includes(words)));
}

/** Whether an entry that names no captor ends a captivity which, by the latest capture before it, was the players'. */
export function endsTheirCaptivity(
  war: War,
  entry: ChronicleEntry,
  earlier: { entries: readonly ChronicleEntry[]; battles: readonly BattleSummary[] },
): boolean {
  if (entry.topic !== 'commanders' || !END_OF_CAPTIVITY.test(entry.text)) return false;
  if (entry.about.filter((subject) => kindOf(subject) === 'polity').length > 1) return false;
  const captive = entry.about.find((subject) => kindOf(subject) === 'commander');
  const byWord = earlier.entries
    .filter(({ topic, about, text }) => topic === 'commanders' && about[0] === captive && CAPTURE.test(text))
    .map((capture) => ({ serial: serialOf(capture.id), theirs: isEntryOpenTo(war, 'players', capture) }));
  const inBattle = earlier.battles.flatMap((battle) =>
    battle.forces
      .filter(({ commander }) => commander?.id === captive && commander?.fate === 'captured')
      .map((force) => ({ serial: serialOf(battle.id), theirs: isTheirCaptive(war, battle, force, earlier.entries) })),
  );
  const captures = [...byWord, ...inBattle].sort((a, b) => a.serial - b.serial);
  return captures.findLast(({ serial }) => serial < serialOf(entry.id))?.theirs ?? false;
}
