import { type Id, serialOf } from '../../1-core/values/ids';
import type { ChronicleEntry } from '../../3-war/campaign/chronicle';
import type { War } from '../../3-war/campaign/war';
import type { TurnReport } from '../../3-war/government/turn-records';
import type { Scene } from '../../3-war/scenes/records';
import { type BattleSummary, summaryOf } from '../history/battles';
import type { Rows } from '../history/bundles';
import { digestOf } from '../history/weeks';
import { isOpenTo, playersEntries, scenesPlayed } from '../reports/secrets';
import { Witness } from '../reports/witness';
import { lastEvening } from './records';

/** It must hold all that came after `lastSerial`, and every battle. */
export interface History {
  entries: readonly ChronicleEntry[];
  battles: readonly BattleSummary[];
  postings: readonly Rows['posting'][];
  turns: readonly TurnReport[];
}

export interface Unreported extends Omit<History, 'battles'> {
  battles: { battle: BattleSummary; witness: Witness }[];
  scenes: { scene: Scene; fought?: BattleSummary }[];
}

export function lastSerial(war: War): number {
  return lastEvening(war)?.serial ?? 0;
}

/** For a campaign that holds its own history, which a screen's mirror does not. */
export function historyOf(war: War): History {
  return {
    entries: war.all('entry'),
    battles: war.all('report').map(summaryOf),
    postings: war.all('posting').map((posting) => ({ id: posting.id, ...digestOf(posting) })),
    turns: war.all('turnReport'),
  };
}

/** What has happened since the last evening that the players may know of. A gazette reads no other history. */
export function unreported(war: War, history: History): Unreported {
  const serial = lastSerial(war);
  const isNew = ({ id }: { id: Id<string> }): boolean => serialOf(id) > serial;
  const isTheirs = ({ polity }: { polity: Id<'polity'> }): boolean => isOpenTo(war, 'players', polity);
  const entries = history.entries.filter(isNew);
  const touched = new Set(entries.flatMap(({ topic, about }) => (topic === 'scene' ? about : [])));
  return {
    entries: playersEntries(war, entries),
    battles: history.battles
      .filter(isNew)
      .map((battle) => ({ battle, witness: new Witness(war, 'players', battle) }))
      .filter(({ witness }) => witness.tookPart),
    scenes: scenesPlayed(war)
      .filter(({ id, report }) => (report ? isNew({ id: report }) : touched.has(id)))
      .map((scene) => ({ scene, fought: history.battles.find(({ id }) => id === scene.report) })),
    postings: history.postings.filter(isNew).filter(isTheirs),
    turns: history.turns.filter(isNew).filter(isTheirs),
  };
}
