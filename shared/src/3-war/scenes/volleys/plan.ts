import type { Figure } from '../../../1-core/figures/figure';
import { counted, signed } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { AURAS } from '../auras/auras';
import { diceOf, fixed, nonZeroFigure, rulings } from '../d20';
import { feet, incrementsTo, longestRange, rangeTerm } from '../field/range';
import { type MissileSpread, ONE_SQUARE } from '../field/strike';
import { asLeader, whyCannotLead } from '../morale/combatant';
import { DEFLECTS_ALL } from '../morale/records';
import type { Archers, Volley } from './records';
import { BOWS } from './tables';

const ARROWS_A_HIT = 5;
const FEET_OF_ARC = 10;
const TOO_NEAR_COVER = 10;

export const ARCHER_DEFAULTS: Archers = {
  count: 10,
  bow: 'longbow',
  arrowsEach: 1,
  strength: 0,
  masterwork: false,
  enhancement: 0,
  magic: null,
};

export const VOLLEY_DEFAULTS: Volley = {
  name: 'Archers',
  concentrated: false,
  direct: false,
  archers: [ARCHER_DEFAULTS],
  front: 5,
  leader: null,
  baseAttack: 1,
  intelligence: 0,
  range: 150,
  ceiling: null,
  cover: null,
  behindFrontLine: false,
  marks: [],
  modifiers: [],
  saveModifiers: [],
};

/** What each arrow that finds its mark deals. */
export interface Arrow {
  count: number;
  sides: number;
  strength: number;
  enhancement: number;
  magic: Archers['magic'];
}

/** A volley worked out as far as it can be without dice. */
export interface VolleyPlan {
  arrows: number;
  increments: number;
  /** The height of an indirect volley. */
  arc: number;
  spread: MissileSpread;
  attack: Figure;
  ac: Figure;
  dc: Figure;
  arrow: Arrow;
  cautions: string[];
}

function arrowsFrom({ concentrated }: Volley, { count, arrowsEach }: Archers): number {
  return concentrated ? count * arrowsEach : count;
}

/** The value that every group has, if they all have the same. */
function sharedBy<T>(archers: Archers[], read: (group: Archers) => T): T | undefined {
  const values = new Set(archers.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The commonest damage, or the lower of two that are as common; magic counts only if every arrow has it. */
function arrowOf(war: War, volley: Volley): Arrow {
  const kinds = new Map<string, { count: number; sides: number; strength: number; arrows: number }>();
  for (const group of volley.archers) {
    const { damage } = cellsOf(war, BOWS, group.bow);
    const key = `${damage} ${group.strength}`;
    const arrows = (kinds.get(key)?.arrows ?? 0) + arrowsFrom(volley, group);
    kinds.set(key, { ...diceOf(damage), strength: group.strength, arrows });
  }
  const mean = ({ count, sides, strength }: Pick<Arrow, 'count' | 'sides' | 'strength'>): number =>
    (count * (sides + 1)) / 2 + strength;
  const { count, sides, strength } = [...kinds.values()].reduce((best, kind) =>
    (kind.arrows - best.arrows || mean(best) - mean(kind)) > 0 ? kind : best,
  );
  const sharesMagic = sharedBy(volley.archers, ({ magic }) => magic && `${magic.dice} ${magic.kind.toLowerCase()}`);
  return {
    count,
    sides,
    strength,
    enhancement: sharedBy(volley.archers, (group) => group.enhancement) ?? 0,
    magic: (sharesMagic && volley.archers[0]?.magic) || null,
  };
}

/** How many arrows strike someone who can deflect so many a round. */
export function arrowsStriking({ concentrated }: Volley, arrows: number, deflects: number): number {
  if (!concentrated) return deflects > 0 ? 0 : 1;
  return deflects === DEFLECTS_ALL ? 0 : Math.max(0, Math.floor((arrows - 2 * deflects) / ARROWS_A_HIT));
}

/** Such as "4d8+8 plus 4d6 fire". */
export function damageNotation({ count, sides, strength, enhancement, magic }: Arrow, arrows: number): string {
  if (arrows === 0) return 'none';
  const bonus = (strength + enhancement) * arrows;
  const extra = magic && diceOf(magic.dice);
  const plus = magic && extra ? ` plus ${extra.count * arrows}d${extra.sides} ${magic.kind}` : '';
  return `${count * arrows}d${sides}${bonus === 0 ? '' : signed(bonus)}${plus}`;
}

export function planVolley(war: War, volley: Volley): VolleyPlan {
  const archers = volley.archers.reduce((sum, { count }) => sum + count, 0);
  const arrows = volley.archers.reduce((sum, group) => sum + arrowsFrom(volley, group), 0);
  const increment = Math.min(...volley.archers.map(({ bow }) => cellsOf(war, BOWS, bow).increment));
  const increments = incrementsTo(volley.range, increment);
  const range = rangeTerm(war, 'volleys', increments);
  const arc = FEET_OF_ARC * increments;
  const quality = sharedBy(volley.archers, (group) => Math.max(group.enhancement, Number(group.masterwork))) ?? 0;
  const leader = volley.leader && war.get(volley.leader);
  const aura = leader && !whyCannotLead(war, leader) && asLeader(war, leader).aura;
  const reach = longestRange(war, 'volleys', increment);
  return {
    arrows,
    increments,
    arc,
    spread: volley.concentrated ? ONE_SQUARE : { count: archers, front: volley.front },
    attack: nonZeroFigure(
      { label: 'Base attack', amount: volley.baseAttack },
      { label: 'Intelligence', amount: volley.intelligence },
      range,
      ...rulings(volley.modifiers),
    ),
    ac: volley.concentrated ? fixed('One square', 20) : fixed('An area', 15),
    dc: nonZeroFigure(
      { label: 'A volley', amount: 15 },
      range,
      { label: 'Masterwork or magic arrows', amount: quality },
      aura && { label: AURAS[aura].name, amount: AURAS[aura].volleyDc ?? 0 },
      ...rulings(volley.saveModifiers),
    ),
    arrow: arrowOf(war, volley),
    cautions: [
      ...numberCautions(volley, archers, arrows),
      ...(volley.range > reach ? [`${feet(volley.range)} is out of range: these weapons reach ${feet(reach)}.`] : []),
      ...pathCautions(volley, arc),
    ],
  };
}

function numberCautions({ concentrated }: Volley, archers: number, arrows: number): string[] {
  if (!concentrated) return archers < 10 ? [`An area volley needs 10 archers, and this has ${archers}.`] : [];
  const cautions =
    archers < 4 || archers > 10 ? [`A concentrated volley takes 4 to 10 archers, and this has ${archers}.`] : [];
  if (arrows < ARROWS_A_HIT)
    cautions.push(`A concentrated volley needs 5 arrows, and this has only ${counted(arrows, 'arrow')}.`);
  return cautions;
}

function pathCautions({ direct, behindFrontLine, cover, ceiling }: Volley, arc: number): string[] {
  const cautions: string[] = [];
  if (direct) {
    if (behindFrontLine) cautions.push('Direct fire cannot reach behind the enemy’s front line.');
    if (cover) cautions.push('Direct fire needs a clear line for every archer, and there is cover in the way.');
    return cautions;
  }
  if (ceiling !== null && ceiling < arc)
    cautions.push(`The arrows rise ${feet(arc)}, and the ceiling is at ${feet(ceiling)}.`);
  if (cover?.total && Math.min(cover.fromArchers, cover.fromTarget) <= TOO_NEAR_COVER) {
    const near = cover.fromArchers <= TOO_NEAR_COVER ? 'the nearest archer' : 'the target';
    cautions.push(`Total cover within ${feet(TOO_NEAR_COVER)} of ${near} prevents a volley.`);
  } else if (cover && cover.height > arc) {
    cautions.push(`The arrows rise ${feet(arc)}, too low to clear cover ${feet(cover.height)} high.`);
  }
  return cautions;
}
