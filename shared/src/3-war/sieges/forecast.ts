import { diceNotation } from '../../1-core/dice/table-dice';
import { counted, percent } from '../../1-core/text/format';
import { weekOf } from '../calendar/dates';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { labelOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import { mapRulesOf } from '../map/map-rules';
import type { Siege } from '../realm/sieges';
import { checkOf, hungrier, steadiest } from './hunger';
import { besiegersOf, garrisonOf } from './parties';
import { storesFigure } from './stores';
import { enginesAmong, standingDefense } from './walls';

/** Weeks of hunger that are looked at. It matters only where the GM has ruled that hunger costs little or nothing. */
const LONGEST_FAST = 52;

/** How a siege goes if nobody comes, leaves or heals. A week stands for its Upkeep. */
interface SiegeForecast {
  stores: number;
  /** The first Upkeep that finds the stores empty. */
  hungerWeek: number;
  /** Who would make the checks. */
  steadiest: Unit | undefined;
  /** The first week by which a surrender is at least as likely as not. Null if hunger will never bring one. */
  fall: { week: number; chance: number } | null;
  engines: number;
  /** When average dice would leave the engines nothing to wear. Null without engines, or with nothing left. */
  breachWeek: number | null;
}

export function forecastOf(war: War, siege: Siege): SiegeForecast {
  const week = weekOf(war.day);
  const stores = storesFigure(war, siege).value;
  const hungerWeek = week + stores;
  const garrison = garrisonOf(war, siege);
  const best = steadiest(war, garrison);
  const engines = enginesAmong(war, besiegersOf(war, siege));
  const standing = standingDefense(war, war.get(siege.place));
  const weeklyWear = (engines * (mapRulesOf(war).wearDie + 1)) / 2;
  return {
    stores,
    hungerWeek,
    steadiest: best,
    fall: garrison.length === 0 ? { week: hungerWeek, chance: 1 } : best ? fallOf(war, best, hungerWeek) : null,
    engines,
    breachWeek: engines > 0 && standing > 0 ? week + Math.ceil(standing / weeklyWear) - 1 : null,
  };
}

function fallOf(war: War, unit: Unit, hungerWeek: number): SiegeForecast['fall'] {
  let holds = 1;
  for (let weeks = 1; weeks <= LONGEST_FAST; weeks++) {
    holds *= checkOf(war, hungrier(war, unit, weeks)).chance;
    if (holds <= 0.5) return { week: hungerWeek + weeks - 1, chance: 1 - holds };
  }
  return null;
}

/** In a line, for a list. */
export function standingInWords({ stores, fall }: SiegeForecast): string {
  const left = stores > 0 ? `Stores for ${counted(stores, 'week')}` : 'No stores left';
  if (!fall) return `${left}; hunger will not take it`;
  return `${left}; ${fall.chance === 1 ? 'falls in' : 'likely to fall by'} week ${fall.week}`;
}

/** What lies behind the forecast's figures. */
export function outlookInWords(war: War, { hungerWeek, steadiest: best, fall, breachWeek }: SiegeForecast): string {
  const hunger = best
    ? `From week ${hungerWeek}, ${labelOf(war, best)} must pass a Morale check at each Upkeep.`
    : fall
      ? inWordsOf(war, 'With no {unit} inside, it gives up once its stores are gone.')
      : 'Those inside do not starve.';
  return breachWeek === null
    ? hunger
    : `${hunger} On average dice, the engines leave nothing standing by week ${breachWeek}.`;
}

/** What the coming Upkeep does to it. */
export function upkeepInWords(war: War, siege: Siege): string {
  const { stores, steadiest: best, fall, engines, breachWeek } = forecastOf(war, siege);
  const { wearDie, hungerPenalty } = mapRulesOf(war);
  const wear =
    breachWeek === null ? '' : `Engines wear ${diceNotation({ count: engines, sides: wearDie })} from its Defense. `;
  if (stores > 1) return `${wear}Its stores fall to ${counted(stores - 1, 'week')}.`;
  if (stores === 1) return `${wear}It eats the last of its stores.`;
  if (!best)
    return `${wear}${fall ? inWordsOf(war, 'With no stores and no {unit} inside, it offers to surrender.') : 'Those inside do not starve.'}`;
  const odds = percent(1 - checkOf(war, hungrier(war, best)).chance);
  return `${wear}Those inside lose ${hungerPenalty} Morale, and it offers to surrender if ${labelOf(war, best)} fails a Morale check (${odds}).`;
}
