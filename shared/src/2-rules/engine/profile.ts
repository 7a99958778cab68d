import type { Term } from '../../1-core/figures/figure';
import { ABILITIES } from '../catalogue/abilities';
import { type ActiveRule, activeRuleOf, carriedRules, traitsOf } from '../catalogue/active-rules';
import { ALL_CONDITIONS, FORTIFICATIONS } from '../catalogue/conditions';
import type { CatalogueEntry, Edit, Effects, Modified, Power, Tag, Trait, Traits, Triggers } from '../catalogue/entry';
import type { FighterApi } from '../catalogue/fighter-api';
import { type ActiveModifier, hindersFoe, modifiersOf } from '../catalogue/modifiers';
import { alignmentEffects, MORALE_MODIFIERS } from '../catalogue/morale';
import { ailmentTerms, RULING_PREFIX, troopFigures } from '../figures/troop-figures';
import type { Leader } from '../troops/leader';
import type { BattleUnit, Setup } from './state';

export interface ModifierList {
  all: readonly ActiveModifier[];
  /** Those that must be read afresh each time; `fixed` is the sum of the rest. */
  varying: readonly ActiveModifier[] | null;
  fixed: number;
}

interface Hook<K extends keyof Triggers> {
  name: string;
  run: Triggers[K];
}

type Trigger = (self: FighterApi) => void;

interface HeldPower {
  name: string;
  power: Power;
}

interface HeldEdit {
  name: string;
  edit: Edit;
}

/** All that bears on one unit, sorted once into the lists that each step reads. */
export class Profile {
  declare readonly is: Traits;
  declare readonly immune: readonly string[];
  declare readonly regenerates: number;
  declare readonly powers: readonly HeldPower[];
  declare readonly edits: readonly HeldEdit[];
  declare readonly damageDice: readonly ActiveModifier[];
  /** About what its damage dice and late bonuses add to a hit, for the built-in commander. */
  declare readonly extraDamage: number;
  /** Whether any rule of its own can part it from an enemy, or take a fraction of damage. Few units have either. */
  declare readonly evasive: boolean;
  declare readonly fractional: boolean;

  declare readonly om: ModifierList;
  declare readonly ac: ModifierList;
  declare readonly damage: ModifierList;
  declare readonly lateDamage: ModifierList;
  declare readonly morale: ModifierList;
  declare readonly check: ModifierList;
  declare readonly foeOm: ModifierList;
  declare readonly foeAc: ModifierList;
  declare readonly foeCheck: ModifierList;
  declare readonly quarryCheck: ModifierList;
  declare readonly dealtShare: readonly ActiveModifier[];
  declare readonly takenShare: readonly ActiveModifier[];
  declare readonly fumbleShare: readonly ActiveModifier[];

  declare readonly roundStart: Trigger | null;
  declare readonly phaseStart: Trigger | null;
  declare readonly beforeAttacks: Trigger | null;
  declare readonly onHit: readonly Hook<'onHit'>[];
  declare readonly onKill: readonly Hook<'onKill'>[];
  declare readonly phaseEnd: Trigger | null;
  declare readonly idles: Triggers['idles'] | null;
  declare readonly parts: readonly Hook<'parts'>[];
  declare readonly eludes: readonly Hook<'eludes'>[];
  declare readonly forbids: readonly Hook<'forbids'>[];

  /** `immunities` names every ability that some unit in the battle is immune to. */
  constructor(sources: readonly ActiveRule[], immunities: ReadonlySet<string>) {
    const live = sources.filter(({ cancelled }) => !cancelled);
    this.is = traitsOf(live);
    this.immune = immunitiesOf(live);
    this.regenerates = live.reduce((sum, { effects }) => sum + (effects.regenerates ?? 0), 0);
    this.powers = live.flatMap(({ name, effects: { power } }) => (power ? [{ name, power }] : []));
    this.edits = live.flatMap(({ name, effects }) => effects.edits?.map((edit) => ({ name, edit })) ?? []);

    const sorted = (figure: Modified): ActiveModifier[] => modifiersOf(sources, figure, immunities);
    const list = (figure: Modified): ModifierList => this.split(sorted(figure));
    const shares = (figure: Modified): ActiveModifier[] => sorted(figure).filter(({ cancelled }) => !cancelled);
    this.damageDice = shares('damage').filter(({ die }) => die > 0);
    this.om = list('om');
    this.ac = list('ac');
    this.damage = list('damage');
    this.lateDamage = list('lateDamage');
    this.morale = list('morale');
    this.check = list('check');
    this.foeOm = list('foeOm');
    this.foeAc = list('foeAc');
    this.foeCheck = list('foeCheck');
    this.quarryCheck = list('quarryCheck');
    this.dealtShare = shares('dealtShare');
    this.takenShare = shares('takenShare');
    this.fumbleShare = shares('fumbleShare');

    this.roundStart = inTurn(hooksOf(live, 'roundStart'));
    this.phaseStart = inTurn(hooksOf(live, 'phaseStart'));
    this.beforeAttacks = inTurn(hooksOf(live, 'beforeAttacks'));
    this.onHit = hooksOf(live, 'onHit');
    this.onKill = hooksOf(live, 'onKill');
    this.phaseEnd = inTurn(hooksOf(live, 'phaseEnd'));
    this.idles = hooksOf(live, 'idles')[0]?.run ?? null;
    this.parts = hooksOf(live, 'parts');
    this.eludes = hooksOf(live, 'eludes');
    this.forbids = hooksOf(live, 'forbids');
    this.extraDamage = [...this.damageDice, ...this.lateDamage.all].reduce(
      (sum, { amount, die }) => sum + amount + (die >> 1),
      0,
    );
    this.evasive = this.parts.length > 0;
    this.fractional = this.dealtShare.length + this.takenShare.length > 0;
  }

  private split(modifiers: ActiveModifier[]): ModifierList {
    const all = modifiers.filter(({ amount, read }) => amount !== 0 || read);
    const varying: ActiveModifier[] = [];
    let fixed = 0;
    for (const modifier of all) {
      const { cancelled, read, when, resisted, tag } = modifier;
      if (cancelled) continue;
      if (read || when || resisted || (tag && this.mayEdit(tag))) varying.push(modifier);
      else fixed += modifier.amount;
    }
    return { all, varying: varying.length > 0 ? varying : null, fixed };
  }

  private mayEdit(tag: Tag): boolean {
    return hindersFoe(tag) || this.edits.some(({ edit }) => edit.tags.includes(tag));
  }
}

function hooksOf<K extends keyof Triggers>(sources: readonly ActiveRule[], trigger: K): Hook<K>[] {
  return sources.flatMap(({ name, effects }) => {
    const run = (effects as Partial<Triggers>)[trigger];
    return run ? [{ name, run }] : [];
  });
}

function inTurn(hooks: readonly { run: Trigger }[]): Trigger | null {
  if (hooks.length < 2) return hooks[0]?.run ?? null;
  return (self) => {
    for (const { run } of hooks) run(self);
  };
}

export function immunitiesOf(sources: readonly ActiveRule[]): string[] {
  return sources.flatMap(({ effects, cancelled }) => (cancelled ? [] : (effects.immune ?? [])));
}

/** Everything but its tactic and a borrowed shape, which change in play. */
export function battleSources(setup: Setup, unit: BattleUnit, leader: Leader | null): ActiveRule[] {
  const side = setup.sides[unit.side];
  const conditions = [...setup.conditions, ...side.conditions, ...(side.defense ? [FORTIFICATIONS.name] : [])];
  const chosen = (entries: readonly CatalogueEntry[], names: readonly string[] = []): ActiveRule[] =>
    entries.filter(({ name }) => names.includes(name)).map((entry) => activeRuleOf(entry, unit, leader));
  const sources = [
    ...carriedRules(unit, leader, setup.custom),
    ...chosen(ALL_CONDITIONS, conditions),
    ...chosen(MORALE_MODIFIERS, unit.ticked),
    plainSource('Alignment', alignmentEffects(unit.alignment)),
    plainSource('Circumstances', circumstances(setup, unit, leader)),
  ];
  const { exempt } = unit;
  if (!exempt) return sources;
  return sources.map((source) =>
    exempt.includes(source.name) ? { ...source, cancelled: 'exempted by the GM' } : source,
  );
}

export function shapeSources(unit: BattleUnit, shape: string | null): ActiveRule[] {
  const ability = ABILITIES.find(({ name }) => name === shape);
  if (!ability || unit.abilities.some(({ key }) => key === shape)) return [];
  return [{ ...activeRuleOf(ability, unit, null), ability: true }];
}

export function plainSource(name: string, effects: Effects): ActiveRule {
  return { name, label: name, effects, fixed: true };
}

/** The GM's standing rulings on a figure, as the roster works them out. */
export function ruledTerms(
  setup: Setup,
  unit: BattleUnit,
  leader: Leader | null,
  figure: 'om' | 'ac' | 'morale',
): Term[] {
  if (!unit.rulings?.length) return [];
  const { terms } = troopFigures(unit, { ...unit, leader, custom: setup.custom })[figure];
  return terms.filter(({ label }) => label.startsWith(RULING_PREFIX));
}

function circumstances(setup: Setup, unit: BattleUnit, leader: Leader | null): Effects {
  const flags = ['magical', 'overcomesDefenses'] as const satisfies Trait[];
  return {
    traits: flags.filter((flag) => unit[flag]),
    modifiers: (['om', 'ac'] as const).flatMap((figure) =>
      [...ailmentTerms(unit), ...ruledTerms(setup, unit, leader, figure)].map((term) => ({ ...term, figure })),
    ),
  };
}
