import type { EntryKind } from '../../1-core/figures/figure';
import type { EntryId } from '../../1-core/values/entry-ids';
import { ABILITIES } from '../catalogue/abilities';
import { type ActiveRule, activeRuleOf, enginesOf } from '../catalogue/active-rules';
import { ALL_CONDITIONS, FORTIFICATIONS } from '../catalogue/conditions';
import { type CatalogueEntry, RULED_TRAITS, type Tactic } from '../catalogue/entry';
import { alignmentEffects, MORALE_MODIFIERS } from '../catalogue/morale';
import { rulesOn } from '../figures/derivation';
import type { Leader } from '../troops/leader';
import { EffectLists, immunitiesOf } from './effect-lists';
import type { BattleState, BattleUnit, Setup } from './state';

const rulesByState = new WeakMap<BattleState, readonly UnitRules[]>();

/** These are most of the cost of a field, and a screen builds several fields from one state for each order given. */
export function unitRulesOf(state: BattleState): readonly UnitRules[] {
  const known = rulesByState.get(state);
  if (known) return known;
  const { setup, progress } = state;
  const immunities = new Set<EntryId>();
  const rules = setup.units.map((unit, index) => {
    const leader = progress.units[index]?.leaderFell ? null : (unit.leader ?? null);
    return new UnitRules(setup, unit, leader, immunities);
  });
  for (const id of rules.flatMap(({ active }) => immunitiesOf(active))) immunities.add(id);
  rulesByState.set(state, rules);
  return rules;
}

/** The rules that bear on one unit in one battle. Their effects are listed for each tactic and shape when first needed. */
export class UnitRules {
  /** All but its tactic and a borrowed shape, which change in play. */
  readonly active: readonly ActiveRule[];
  /** The siege engines that it brought. */
  readonly engines: number;
  private readonly own = new Map<Tactic, EffectLists>();
  private readonly shaped = new Map<EntryId, Map<Tactic, EffectLists>>();
  private spawn: UnitRules | null = null;

  constructor(
    private readonly setup: Setup,
    readonly unit: BattleUnit,
    /** Null once its commander has fallen. */
    readonly leader: Leader | null,
    private readonly immunities: ReadonlySet<EntryId>,
  ) {
    const rules = rulesOn(unit, { ...unit, leader, custom: setup.custom }, rulesOfTheField(setup, unit));
    this.active = rules.map((rule) =>
      rule.id && unit.exempt?.includes(rule.id) ? { ...rule, cancelled: 'exempted by the GM' } : rule,
    );
    this.engines = enginesOf(unit);
  }

  effects(tactic: Tactic, shape: EntryId | null): EffectLists {
    const made = shape === null ? this.own : (this.shaped.get(shape) ?? new Map<Tactic, EffectLists>());
    const known = made.get(tactic);
    if (known) return known;
    const rules = [...this.active, ...borrowedRules(this.unit, shape), activeRuleOf('tactic', tactic, this.unit)];
    const effects = new EffectLists(rules, this.immunities);
    made.set(tactic, effects);
    if (shape !== null) this.shaped.set(shape, made);
    return effects;
  }

  /** Its kind, with no gear and no commander. Only the parent's index differs from one trial to the next. */
  ofSpawn(size: BattleUnit['size']): UnitRules {
    if (this.spawn) return this.spawn;
    const { name, hd, ac, morale, move, alignment, creature, abilities, side } = this.unit;
    const bare = {
      hd,
      ac,
      morale,
      move,
      alignment,
      abilities,
      side,
      size,
      resources: [],
      ...(creature && { creature }),
    };
    const spawnName = name.endsWith(' spawn') ? name : `${name.slice(0, 100)} spawn`;
    this.spawn = new UnitRules(this.setup, { ...bare, name: spawnName }, null, this.immunities);
    return this.spawn;
  }
}

function rulesOfTheField(setup: Setup, unit: BattleUnit): ActiveRule[] {
  const side = setup.sides[unit.side];
  const conditions = [...setup.conditions, ...side.conditions, ...(side.defense ? [FORTIFICATIONS.id] : [])];
  const chosen = (kind: EntryKind, entries: readonly CatalogueEntry[], ids: readonly EntryId[] = []): ActiveRule[] =>
    entries.filter(({ id }) => ids.includes(id)).map((entry) => activeRuleOf(kind, entry, unit));
  const traits = RULED_TRAITS.map(({ trait }) => trait).filter((trait) => unit[trait]);
  return [
    ...chosen('condition', ALL_CONDITIONS, conditions),
    ...chosen('moraleModifier', MORALE_MODIFIERS, unit.ticked),
    { name: 'Alignment', label: 'Alignment', effects: alignmentEffects(unit.alignment) },
    { name: 'The GM’s word', label: 'The GM’s word', effects: { traits } },
  ];
}

function borrowedRules(unit: BattleUnit, shape: EntryId | null): ActiveRule[] {
  const ability = ABILITIES.find(({ id }) => id === shape);
  if (!ability || unit.abilities.some(({ key }) => key === shape)) return [];
  return [activeRuleOf('ability', ability, unit)];
}
