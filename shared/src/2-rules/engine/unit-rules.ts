import { deepEqual } from 'fast-equals';
import type { EntryKind, Figure } from '../../1-core/figures/figure';
import { figureOf } from '../../1-core/figures/figure';
import { defined } from '../../1-core/values/defined';
import type { EntryId } from '../../1-core/values/entry-ids';
import { type ActiveRule, activeRuleOf, enginesOf } from '../catalogue/active-rules';
import { tacticsKnown } from '../catalogue/nature';
import { FORTIFICATIONS } from '../entries/conditions';
import { rulesOn } from '../figures/derivation';
import type { CatalogueEntry, Tactic } from '../model/entry';
import { RULED_TRAITS } from '../model/entry';
import type { Leader } from '../model/leader';
import { findEntry } from '../model/lookup';
import { resizedBy } from '../model/sizes';
import { ruleSetFor, ruleSetIn } from '../rule-sets/rule-sets';
import { troopsSchema } from '../rule-sets/schemas';
import type { Counters } from './effect-lists';
import { EffectLists, immunitiesOf } from './effect-lists';
import type { BattleState, BattleUnit, Setup } from './state';

/** A unit and its rules, before their effects are listed. */
type Ruled = Pick<UnitRules, 'unit' | 'leader' | 'active'>;

/** The battle that was last built. Its next phase has the same units, and so, but for one, has each variant of it. */
let latest: { state: BattleState; rules: readonly UnitRules[]; counters: Counters } | undefined;

/** These are most of the cost of a field, in time and in memory, so they are made only for what has changed. */
export function unitRulesOf(state: BattleState): readonly UnitRules[] {
  if (latest?.state === state) return latest.rules;
  const { setup, progress } = state;
  const kept = latest && deepEqual({ ...latest.state.setup, units: [] }, { ...setup, units: [] }) ? latest : undefined;
  const ruled = setup.units.map((unit, index): Ruled => {
    const leader = progress.units[index]?.leaderFell ? null : (unit.leader ?? null);
    const known = kept?.rules[index];
    return known?.unit === unit && known.leader === leader
      ? known
      : { unit, leader, active: activeOn(setup, unit, leader) };
  });
  const counters = countersOf(ruled);
  const mayKeep = deepEqual(counters, kept?.counters);
  const rules = ruled.map((each) =>
    mayKeep && each instanceof UnitRules ? each : new UnitRules(setup, each.unit, each.leader, counters, each.active),
  );
  latest = { state, rules, counters };
  return rules;
}

/** It allows for every shape that a power could borrow. */
function countersOf(ruled: readonly Ruled[]): Counters {
  const counters: Counters = { immunities: new Set(), edited: new Set() };
  for (const { unit, active } of ruled) {
    const shapes = active.flatMap(({ effects }) => effects.power?.choices ?? []);
    const possible = [...active, ...shapes.flatMap(({ id }) => borrowedRules(unit, id))];
    for (const id of immunitiesOf(possible)) counters.immunities.add(id);
    for (const { tags } of possible.flatMap(({ effects }) => effects.edits ?? [])) {
      for (const tag of tags) counters.edited.add(tag);
    }
  }
  return counters;
}

/** The rules that bear on one unit in one battle. Their effects are listed for each tactic and shape when first needed. */
export class UnitRules {
  /** The siege engines that it brought. */
  readonly engines: number;
  /** The tactics that it knows beyond the common ones, and those of them that work without what they call for. */
  readonly tactics: readonly Tactic[];
  readonly drilled: readonly EntryId[];
  /** What its commander's check to change a tactic must not exceed, or null if they can make none. */
  readonly command: Figure | null;
  /** Whether it would still be viable one size smaller. */
  readonly canShrink: boolean;
  private readonly summoned = new Map<EntryId, UnitRules>();
  private readonly own = new Map<Tactic, EffectLists>();
  private readonly shaped = new Map<EntryId, Map<Tactic, EffectLists>>();
  private spawn: UnitRules | null = null;

  constructor(
    private readonly setup: Setup,
    readonly unit: BattleUnit,
    /** Null once its commander has fallen. */
    readonly leader: Leader | null,
    private readonly counters: Counters,
    /** All but its tactic and a borrowed shape, which change in play. */
    readonly active: readonly ActiveRule[] = activeOn(setup, unit, leader),
  ) {
    const ruleSet = ruleSetIn(setup);
    const command = leader && ruleSet.leaders.commandTerms(leader);
    this.engines = enginesOf(unit);
    this.tactics = tacticsKnown(ruleSet, this.active, leader);
    this.drilled = this.active.flatMap(({ effects }) => effects.drills ?? []);
    this.canShrink = resizedBy(ruleSet, unit, -1) !== undefined;
    this.command = command && figureOf(command);
  }

  effects(tactic: Tactic, shape: EntryId | null): EffectLists {
    const made = shape === null ? this.own : (this.shaped.get(shape) ?? new Map<Tactic, EffectLists>());
    const known = made.get(tactic);
    if (known) return known;
    const rules = [...(shape === null ? this.active : this.inShape(shape)), activeRuleOf('tactic', tactic, this.unit)];
    const effects = new EffectLists(rules, this.counters);
    made.set(tactic, effects);
    if (shape !== null) this.shaped.set(shape, made);
    return effects;
  }

  /** Its kind, with no gear and no commander. Only the parent's index differs from one trial to the next. */
  ofSpawn(size: BattleUnit['size']): UnitRules {
    if (this.spawn) return this.spawn;
    const { name, side } = this.unit;
    const bare = defined({ ...troopsSchema.parse(this.unit), side, size, resources: [], tactics: undefined });
    const spawnName = name.endsWith(' spawn') ? name : `${name.slice(0, 100)} spawn`;
    this.spawn = new UnitRules(this.setup, { ...bare, name: spawnName }, null, this.counters);
    return this.spawn;
  }

  /** The same unit once this condition lies on the field. */
  under(condition: EntryId): UnitRules {
    const known = this.summoned.get(condition);
    if (known) return known;
    const rules = new UnitRules(withCondition(this.setup, condition), this.unit, this.leader, this.counters);
    this.summoned.set(condition, rules);
    return rules;
  }

  private inShape(shape: EntryId): ActiveRule[] {
    const kept = this.active.map((rule) =>
      rule.effects.needsOwnShape ? { ...rule, cancelled: 'lost in a borrowed shape' } : rule,
    );
    return [...kept, ...borrowedRules(this.unit, shape)];
  }
}

export function withCondition(setup: Setup, condition: EntryId): Setup {
  return setup.conditions.includes(condition) ? setup : { ...setup, conditions: [...setup.conditions, condition] };
}

function activeOn(setup: Setup, unit: BattleUnit, leader: Leader | null): ActiveRule[] {
  return rulesOn(unit, { ...unit, leader, custom: setup.custom }, rulesOfTheField(setup, unit)).map((rule) =>
    rule.id && unit.exempt?.includes(rule.id) ? { ...rule, cancelled: 'exempted by the GM' } : rule,
  );
}

function rulesOfTheField(setup: Setup, unit: BattleUnit): ActiveRule[] {
  const { catalogue } = ruleSetIn(setup);
  const side = setup.sides[unit.side];
  const conditions = [...setup.conditions, ...side.conditions, ...(side.defense ? [FORTIFICATIONS.id] : [])];
  const chosen = (kind: EntryKind, entries: readonly CatalogueEntry[], ids: readonly EntryId[] = []): ActiveRule[] =>
    entries.filter(({ id }) => ids.includes(id)).map((entry) => activeRuleOf(kind, entry, unit));
  const traits = RULED_TRAITS.map(({ trait }) => trait).filter((trait) => unit[trait]);
  return [
    ...chosen('condition', catalogue.conditions, conditions),
    ...chosen('moraleModifier', catalogue.moraleModifiers, unit.ticked),
    { name: 'The GM’s word', label: 'The GM’s word', effects: { traits } },
  ];
}

function borrowedRules(unit: BattleUnit, shape: EntryId): ActiveRule[] {
  const ability = findEntry(ruleSetFor(unit).catalogue.abilities, shape);
  if (!ability || unit.abilities.some(({ key }) => key === shape)) return [];
  return [activeRuleOf('ability', ability, unit)];
}
