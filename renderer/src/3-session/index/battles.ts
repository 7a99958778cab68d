import { type BattleSummary, type Belligerent, forceOf } from '@warledger/shared/5-papers/history/battles';
import { isWithin } from '@warledger/shared/5-papers/history/span';
import type { CampaignIndex } from './campaign-index';

/** Past battles, in the order of their ending: those from a week on, or those of one unit or commander. */
export async function findBattles(
  index: CampaignIndex,
  wanted: { fromWeek?: number; about?: Belligerent },
): Promise<BattleSummary[]> {
  const covers = await index.covers('report', { ...wanted, about: wanted.about && [wanted.about] });
  const battles = await index.rowsUnder('report', covers);
  return battles.filter((battle) => isWithin(wanted, battle.day) && (!wanted.about || forceOf(battle, wanted.about)));
}

/** Newest first. */
export async function latestBattles(index: CampaignIndex, count: number): Promise<BattleSummary[]> {
  const battles: BattleSummary[] = [];
  for (const cover of (await index.covers('report')).reverse()) {
    if (battles.length >= count) break;
    battles.push(...(await index.rowsUnder('report', [cover])).reverse());
  }
  return battles.slice(0, count);
}
