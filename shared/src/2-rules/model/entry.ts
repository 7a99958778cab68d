import type { Source } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { DefensePart } from './defense';
import type { FighterApi } from './fighter-api';
import type { Leader } from './leader';
import type { Listed } from './lookup';
import type { Troops } from './troops';

export const PHASES = ['ambush', 'tactics', 'ranged', 'melee'] as const;
export type Phase = (typeof PHASES)[number];

/** Why a Morale check is made. `breakAway` is a power's attempt to leave, and `resist` a check that an enemy's rule forces. */
export const MORALE_OCCASIONS = ['rout', 'tactic', 'strategy', 'withdraw', 'breakAway', 'resist'] as const;
export type MoraleOccasion = (typeof MORALE_OCCASIONS)[number];

/**
 * What a figure is being worked out for: a kind of attack, or a kind of Morale check.
 * `fear` is one that an enemy forces by fear, and `pursuit` the one that opposes a withdrawal.
 */
export const OCCASIONS = ['melee', 'ranged', 'ambush', ...MORALE_OCCASIONS, 'fear', 'pursuit'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** What one rule needs to know about another, so that neither names the other. */
export const TRAITS = [
  'ranged',
  'mounted',
  'caster',
  'magical',
  'overcomesDefenses',
  'mobile',
  'flying',
  'amphibious',
  'aquatic',
  'afloat',
  'fortified',
  'ambushing',
  'inBrightLight',
  'inDarkness',
  'seesInvisible',
  'invisible',
  'tracker',
  'bodiless',
  'undead',
  'mindless',
  /** Undead or built. */
  'lifeless',
  'neverRouts',
  /** Once beaten, it stays for one more Melee phase. */
  'diesHard',
  'shielded',
  'hurlsRocks',
  'digging',
  'passesStone',
  'trapWise',
  /** It needs no building to come by healing potions. */
  'brewers',
  /** It can cure a friend's disease as a battle ends. */
  'merciful',
  'withdrawing',
  'teleporting',
  'cannibal',
  'forager',
  'medics',
] as const;
export type Trait = (typeof TRAITS)[number];
export type Traits = Readonly<Record<Trait, boolean>>;

/** The traits that the GM can give a unit for one battle, with the words that follow its name in the log. */
export const RULED_TRAITS = [
  { trait: 'magical', words: 'counts as magical' },
  { trait: 'overcomesDefenses', words: 'overcomes Significant Defense' },
] as const satisfies { trait: Trait; words: string }[];

const MODIFIED = [
  'om',
  'ac',
  /** Added before a natural 20 doubles the damage, and after. */
  'damage',
  'lateDamage',
  /** The Morale score, before its cap and after. */
  'morale',
  'lateMorale',
  'check',
  'speed',
  'consumption',
  /** Laid on the enemy in an attack, or on the one Withdraw check that it makes against this unit. */
  'foeOm',
  'foeAc',
  'foeCheck',
  /** Laid on every Withdraw check of the unit that this one targets. */
  'quarryCheck',
  /** Fractions, which multiply. */
  'dealtShare',
  'takenShare',
  'fumbleShare',
] as const;
export type Modified = (typeof MODIFIED)[number];

/** Marks a hindrance that the hindered unit's rules may edit. The first four lie on it, and the rest help its enemy. */
export type Tag =
  'darkness' | 'dimness' | 'weather' | 'fog' | DefensePart | 'invisibility' | 'ground' | 'armor' | 'spells' | 'breath';

/** In a Morale check that no enemy is party to, `foe` is the unit itself. */
export type Reading<T> = (self: FighterApi, foe: FighterApi, occasion: Occasion) => T;

export interface Modifier {
  figure: Modified;
  amount: number | Reading<number>;
  when?: Reading<boolean>;
  /** The sides of a die that is rolled on a hit and added. */
  die?: number;
  tag?: Tag;
  /** Shown in place of the entry's name. */
  label?: string;
  /** Modifiers of one figure that share this word count once. */
  once?: string;
  /** It has a `when`, but that holds as a battle begins, so the roster shows it. */
  atRest?: boolean;
  /** It is explained even when it adds nothing, as a base score is. */
  shownAtZero?: boolean;
}

export interface Edit {
  tags: readonly Tag[];
  /** How the explanation puts it, before the entry's name: "halved by". */
  verb: string;
  /** Edits that share this word count once. */
  once?: string;
  change(amount: number, self: FighterApi, tag: Tag): number;
}

/** Something that a commander chooses to do. It goes by the id and the name of its entry. */
export interface Power {
  phases: readonly Phase[];
  /** Uses in a battle. Without it there is no limit. */
  limit?: number;
  choices?: readonly Listed[];
  /** Whether it can be given to a friend. */
  onAlly?: boolean;
  forgoesAttack?: boolean;
  retreats?: boolean;
  /** Why it cannot be used now, beyond its phase and its limit. */
  fault?(self: FighterApi, choice: EntryId): string | null;
  /** Before anything in the phase is rolled. It must roll nothing itself, since a forecast may run it once for all trials. */
  declare?(self: FighterApi, choice: EntryId, ally: FighterApi): void;
  /** Step 3: the hp regained. */
  heal?(self: FighterApi): number;
  /** Step 8. */
  finish?(self: FighterApi, choice: EntryId): void;
  /** The built-in commander's view: the choice to make ('' if there is none), or null to hold it back. */
  advise?(self: FighterApi, losing: boolean): EntryId | null;
}

export interface Blow {
  om: number;
  ac: number;
  occasion: Occasion;
}

/** The moments at which a rule can act. */
export interface Triggers {
  /** As a Tactics phase begins. */
  roundStart(self: FighterApi): void;
  /** In a Ranged or Melee phase, once its target is settled. It must roll nothing, since previews run it too. */
  engages(self: FighterApi): void;
  /** Step 1: what is left of the damage that this ability's lingering hurt would deal it. */
  softens(damage: number, source: EntryId): number;
  /** Step 1, after pending damage. */
  phaseStart(self: FighterApi): void;
  /** Step 2. */
  beforeAttacks(self: FighterApi): void;
  /** Step 5, after it dealt at least 1 damage to a unit that is not immune. */
  onHit(self: FighterApi, victim: FighterApi, blow: Blow): void;
  /** Step 6, at 0 hp: whether it escapes defeat. */
  clingsOn(self: FighterApi): boolean;
  /** Step 6, if it survives. Returns whether it has claimed the fallen unit, which only one can. */
  onKill(self: FighterApi, victim: FighterApi): boolean;
  /** Step 6, once every defeat is judged. */
  recover(self: FighterApi): void;
  /** Step 7: whether it rolls a failed rout check again. */
  steadies(self: FighterApi): boolean;
  /** Step 8. */
  phaseEnd(self: FighterApi): void;
  /** Whether it keeps `attacker` from `target`; it is one of the two. */
  parts(self: FighterApi, attacker: FighterApi, target: FighterApi, occasion: Occasion): boolean;
  /** Whether it gets away from this enemy without a Withdraw check. */
  eludes(self: FighterApi, pursuer: FighterApi): boolean;
  /** Why it makes no attack just now, or null. */
  idles(self: FighterApi): string | null;
  /** Why the unit may not be given this order. */
  forbids(self: FighterApi, order: Tactic | Strategy | Power): string | null;
}

/** How a unit has spent the week. */
export interface Week {
  livingOffTheLand: boolean;
  fed: boolean;
}

export interface Effects extends Partial<Triggers> {
  modifiers?: readonly Modifier[];
  edits?: readonly Edit[];
  traits?: readonly Trait[];
  /** Traits that it takes away, whatever gives them. */
  suppresses?: readonly Trait[];
  /** Tactics that the unit knows by it; and those that also work without what they call for. */
  teaches?: readonly EntryId[];
  drills?: readonly EntryId[];
  /** It does nothing while the unit is in a borrowed shape. */
  needsOwnShape?: boolean;
  /** Abilities that do nothing against it. */
  immune?: readonly EntryId[];
  power?: Power;
  /** The hp regained in each hour between battles. */
  regainsEachHour?: number;
  engines?: number;
  /** Reworks a finished figure between battles. */
  weekly?: Partial<Record<'speed' | 'consumption', (figure: number, week: Week) => number>>;
}

/** An entry as one unit holds it. */
export interface Holding {
  value: number;
  tag: string;
  ranged: boolean;
  troops: Troops;
  leader: Leader | null;
}

export interface Named extends Listed {
  summary: string;
  /** What a unit that bears its mark is called, where that is not its name. */
  marked?: string;
}

export interface CatalogueEntry extends Named {
  effects: Effects | ((holding: Holding) => Effects);
}

/** An entry that a unit's record names. */
export interface Pickable extends CatalogueEntry {
  value?: { label: string; least: number; most: number; usual?: number };
  /** It is free text, unless it names an ability or one of its `choices`. A form asks for none that is `unasked`. */
  tag?: { label: string; required: boolean; unasked?: boolean; namesAbility?: boolean; choices?: readonly Listed[] };
}

export interface Ability extends Pickable {
  /** It leaves its mark on the enemy, and not on its holder or a friend. */
  afflicts?: boolean;
  /** It works only in the terrain that its tag names. */
  ofTerrain?: boolean;
  /** Whether it takes the `ranged` flag. */
  ranged?: boolean;
  /** Whether a unit can hold it again with another tag. */
  repeats?: boolean;
}

export interface Boon extends Pickable {
  /** It can only be learned, and only works, with this. */
  needs?: EntryId;
  /** The least with which it can be learned. */
  leadership?: number;
  /** Whether it can be learned more than once. */
  repeats?: boolean;
  /** Each time that it is held, it stands for one of the commander's `bonusTactics`. */
  namesTactic?: boolean;
}

export interface Office extends Named {
  /** Its holder commands with one of these: the first, unless they choose another. */
  boons: readonly [Boon, ...Boon[]];
}

export interface Resource extends Pickable {
  /** Before it is scaled for size, and for each point of its value if it takes one. */
  price: number;
  /** Added each week; for each one, if it is counted. */
  consumption: number;
  /** Bought by the piece: its value is a count, and neither its price nor its Consumption scales with size. */
  counted?: boolean;
  /** The polity needs any one of these. */
  buildings: readonly EntryId[];
  /** Troops with this trait make it, in place of those buildings. */
  madeBy?: Trait;
  replaces?: EntryId;
  /** Why such troops could not use it. */
  unfit?(is: Traits): string | null;
}

export interface Condition extends CatalogueEntry {
  scope: 'field' | 'side';
  /** Conditions that share this word exclude each other. */
  oneOf?: string;
  /** It is no condition of the rule text, but a fact of the field that other rules turn on. */
  circumstance?: boolean;
}

export interface Tactic extends Named {
  effects: Effects;
  /** Every unit knows it. */
  common?: boolean;
  /** A commander who has this teaches it. */
  proficiency?: EntryId;
  retreats?: boolean;
  oncePerBattle?: boolean;
  /** The troops' trait that it calls for, and how to come by it. */
  needs?: { trait: Trait; remedy: string };
  /** For the built-in commander: what it is worth beyond its modifiers, in points of OM. */
  worth?(self: FighterApi): number;
  /** For the built-in commander: whether it has done all that it can. */
  stale?(self: FighterApi): boolean;
}

export interface Strategy extends Named {
  /** Its place on the track; Standard is 0. */
  step: number;
  om: number;
  ac: number;
  damage: number;
}

export function abilitySource(key: EntryId): Source {
  return { kind: 'ability', key };
}

/** The same bonus or penalty to OM and to AC. */
export function omAndAc(amount: Modifier['amount'], rest: Omit<Modifier, 'figure' | 'amount'> = {}): Modifier[] {
  return [
    { figure: 'om', amount, ...rest },
    { figure: 'ac', amount, ...rest },
  ];
}

export const inMelee: Reading<boolean> = (_self, _foe, occasion) => occasion === 'melee';
export const atRange: Reading<boolean> = (_self, _foe, occasion) => occasion === 'ranged';
export const againstCasters: Reading<boolean> = (_self, foe) => foe.is.caster;
export const inRetreat: Reading<boolean> = (_self, _foe, occasion) =>
  occasion === 'withdraw' || occasion === 'breakAway';
export const againstFearAndRout: Reading<boolean> = (_self, _foe, occasion) =>
  occasion === 'fear' || occasion === 'rout';
export const inPursuit: Reading<boolean> = (_self, _foe, occasion) => occasion === 'pursuit';

export const FIGHTING_PHASES: readonly Phase[] = ['ranged', 'melee'];
