import { rollInWords } from '../../../1-core/figures/logged-roll';
import { plain } from '../../../1-core/text/format';
import { weekOf } from '../../calendar/dates';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { fixed, skillCheck } from '../d20';
import type { SiegeEngine } from './records';
import { ENGINES } from './tables';

type Work = NonNullable<SiegeEngine['work']>;

const CRAFT_DC = 20;
const FULL_GANG = 3;

export function priceOf(war: War, { type, masterwork }: Pick<SiegeEngine, 'type' | 'masterwork'>): number {
  return cellsOf(war, ENGINES, type).price * (masterwork ? 2 : 1);
}

export function engineRepairPrice(war: War, engine: SiegeEngine): number {
  return priceOf(war, engine) / 5;
}

/** The gp of work that a week's Craft check is worth. */
export function progressFor(result: number, labourers: number): number {
  const share = (Math.min(labourers, FULL_GANG) + 1) / (FULL_GANG + 1);
  return result < CRAFT_DC ? 0 : result * CRAFT_DC * share;
}

/** Returns the chronicle's line. */
export function workForWeek(war: Draft, { id, name, scene, unit }: SiegeEngine, work: Work): string {
  const check = skillCheck(war.dice, `${name}: the week’s Craft check`, fixed('Craft', work.craft), CRAFT_DC);
  const progress = progressFor(check.total, work.labourers);
  const done = work.done + progress;
  const finished = done >= work.needed;
  war.patch(id, finished ? { work: null, damage: 0 } : { work: { ...work, done, lastWeek: weekOf(war.day) } });

  const sum = `the Craft check ${rollInWords(check.roll)}`;
  const gain = progress > 0 ? `${plain(progress)} gp of work` : 'no progress';
  const state = finished ? 'It is finished' : `${plain(done)} of ${plain(work.needed)} gp done`;
  const text = `A week of ${work.job} ${name}: ${sum}, ${gain}. ${state}.`;
  war.chronicle('scene', text, [scene, unit]);
  return text;
}

/** As a week closes, each engine in the workshop has its Craft check, unless it has had this week's already. */
export function workOnEngines(war: Draft): void {
  if (!war.settings.scenes) return;
  for (const engine of war.all('siegeEngine')) {
    if (engine.work && engine.work.lastWeek !== weekOf(war.day)) workForWeek(war, engine, engine.work);
  }
}
