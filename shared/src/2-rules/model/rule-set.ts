import type { z } from 'zod';
import type { Term } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { AftermathRules, ReorganisingRules, UpkeepRules } from './campaign-rules';
import type {
  Ability,
  Boon,
  CatalogueEntry,
  Condition,
  Effects,
  Modified,
  Modifier,
  Occasion,
  Office,
  Resource,
  Strategy,
  Tactic,
} from './entry';
import type { FighterApi } from './fighter-api';
import type { Guide } from './guide';
import type { HouseRules } from './house-rules';
import type { Leader } from './leader';
import type { Listed } from './lookup';
import type { RuleSetId } from './shapes';
import type { Size, SizeRow } from './sizes';
import type { Troops } from './troops';
import type { Words } from './words';

/** One game's rules for armies. The round, the sums, the books and the screens are shared, and read all else from here. */
export interface RuleSet {
  id: RuleSetId;
  name: string;
  words: Words;
  guide: Guide;
  /** The smallest first. No two rule sets have a size in common, so troops need no other mark of their game. */
  sizes: readonly [SizeRow, ...SizeRow[]];
  troops: TroopRules;
  leaders: LeaderRules;
  /** How each figure is headed and written. */
  figures: Record<FigureName, FigureHeading>;
  catalogue: Catalogue;
  morale: MoraleRules;
  battle: BattleRules;
  aftermath: AftermathRules;
  upkeep: UpkeepRules;
  reorganising: ReorganisingRules;
  /** Only those that are `offered` have any effect. */
  houseRules: { usual: HouseRules; offered: readonly (keyof HouseRules)[] };
  /** Across the hex in which Speed is counted. */
  milesPerHex: number;
  /** How long a government's turn is, unless the campaign chooses otherwise. */
  turn: 'week' | 'month';
}

/** `hp` is the maximum, and `consumption` is what the next Upkeep will charge. */
const FIGURE_NAMES = ['rating', 'hp', 'ac', 'om', 'morale', 'speed', 'consumption', 'price'] as const;
export type FigureName = (typeof FIGURE_NAMES)[number];

export interface FigureHeading {
  label: string;
  format(value: number): string;
}

/** A number that a form asks for, and a roster or a card shows. */
export interface NumberFieldSpec<Holder> {
  key: keyof Holder & string;
  label: string;
  /** Its label where room is short. Only troops' fields that have one are asked of a throwaway. */
  short?: string;
  /** How a card writes it, if not as a plain number. */
  format?(value: number): string;
  /** What it comes to, under its box in a form. */
  note?(holder: Holder): string;
  /** Where it is chosen and not typed. */
  options?: readonly { value: number; label: string }[];
}

/** Each method is given only troops of its own rule set, and so may declare the narrower type. */
export interface TroopRules {
  /** Takes this game's troops and no others, and fills in what they may leave out. */
  schema: z.ZodObject & z.ZodType<Troops>;
  /** What a form starts from. */
  blank: Troops;
  /** What the quick row of a battle's plan starts from instead. */
  throwaway?: Partial<Troops>;
  fields: readonly NumberFieldSpec<Troops>[];
  /** Stands under those fields. */
  hint: string;
  /** Unit HD or ACR, which may be a fraction. It is 0 for troops that are not viable. */
  ratingOf(troops: Troops): number;
  /** The rating of which a heal is a multiple. */
  ratingInAHeal(rating: number): number;
  maxHpOf(troops: Troops): number;
  /** "2 HD" or "CR ½". */
  soldiersInWords(troops: Troops): string;
  /** The soldiers as a card describes them: "2 HD orcs". */
  kindInWords(troops: Troops): string;
  /** Each figure before gear, a commander and abilities. */
  baseTerms(troops: Troops): Record<Exclude<FigureName, 'price'>, Term[]>;
  /** What the troops' own fields do in battle. */
  effectsOf(troops: Troops): Effects;
  /** Whether the Consumption of gear grows with size, as its price does. */
  scalesUpkeep(houseRules: HouseRules): boolean;
  /** Whether gear that better gear replaces still counts in the price. */
  pricesReplacedGear: boolean;
  /** The smallest size that eats a hex bare when it lives off the land. */
  stripsTheLandFrom: Size;
}

export interface LeaderRules {
  schema: z.ZodObject & z.ZodType<Leader>;
  blank: Leader;
  /** Who leads troops that have been given no commander. */
  unnamed: string;
  /** What a form suggests in place of the blank's figures. */
  typical?: Partial<Leader>;
  fields: readonly NumberFieldSpec<Leader>[];
  /** How many boons a commander can learn. An office's boon is outside it. */
  boonCap(leader: Leader): number;
  /** What would raise the cap past the boons that they have: "level 5". */
  roomForABoonAt(leader: Leader): string;
  /** What a commander brings apart from boons. */
  modifiersOf(leader: Leader): Modifier[];
  /** What a commander's spirit adds to, and how that sum is headed on a screen and on a printed card. */
  sway: { figures: readonly Modified[]; label: string; onACard: string };
  /** What a d20 must not exceed for the commander to change a tactic in place of a Morale check; or null. */
  commandTerms(leader: Leader): Term[] | null;
}

interface Catalogue {
  abilities: readonly Ability[];
  boons: readonly Boon[];
  resources: readonly Resource[];
  conditions: readonly Condition[];
  moraleModifiers: readonly CatalogueEntry[];
  tactics: readonly Tactic[];
  strategies: readonly Strategy[];
  proficiencies: readonly Listed[];
  offices: readonly Office[];
}

/** The most hp at which troops count as hurt, and at which any further damage calls for a rout check. */
export interface WoundLines {
  hurt: number;
  breaking: number;
}

export interface MoraleRules {
  /** The bounds of a base score that is entered. */
  least: number;
  most: number;
  /** The score at which a unit deserts. Play can take the base this low. */
  spentAt: number;
  /** What so many unpaid weeks take from the score. */
  arrears(weeks: number): number;
  dice(houseRules: HouseRules): { count: number; sides: number };
  /** What the dice and the unit's total must reach together. Null if the dice must not exceed that total instead. */
  dcOf(occasion: Occasion, forcedBy: FighterApi | undefined): number | null;
  /** Whether a unit that withdraws must beat a check by each pursuer. */
  opposed: boolean;
  /** What its wounds add to every check. */
  byWounds(self: FighterApi, trace: Term[] | null): number;
  /** Where wounds begin to tell, which an hp bar marks. */
  woundLines(maxHp: number, rating: number): WoundLines;
  /** Step 7: why a unit that was hurt in this phase owes a rout check, or null. */
  whyBreaking(self: FighterApi): string | null;
  /** Whether a sudden loss, a natural 20, an ambush or a fallen commander calls for one too. */
  heedsShocks(houseRules: HouseRules): boolean;
}

interface BattleRules {
  /** The condition of a side that fights on its own land. */
  homeGround: EntryId;
  doublesOnTwenty: boolean;
  /** Either it misses and hurts the attacker, or it may hit and costs the attacker's next attack. */
  naturalOne: 'wounds' | 'stalls';
  /** What round 1 costs the victims of an ambush. */
  ambushCosts: 'everything' | 'their tactic';
  /** What comes of passing only some of the Withdraw checks: a phase at bowshot, or leaving all the same. */
  partWithdrawal: 'distant' | 'leaving';
  /** Who has a parting attack on a unit that routs. */
  partingAttackers: 'its attackers' | 'every enemy';
}
