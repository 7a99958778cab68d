import { type Figure, figureOf } from '../../1-core/figures/figure';
import { type ActiveRule, resourcesOf } from '../catalogue/active-rules';
import type { Tactic } from '../catalogue/entry';
import { grievanceTerms } from '../figures/troop-figures';
import type { Leader } from '../troops/leader';
import { battleSources, immunitiesOf, Profile, plainSource, ruledTerms, shapeSources } from './profile';
import type { BattleState, BattleUnit, Setup } from './state';

const outfitsByState = new WeakMap<BattleState, readonly Outfit[]>();

/** Outfits are most of the cost of a field, and a screen builds several from one state for each order that is given. */
export function outfitsOf(state: BattleState): readonly Outfit[] {
  const known = outfitsByState.get(state);
  if (known) return known;
  const { setup, progress } = state;
  const immunities = new Set<string>();
  const outfits = setup.units.map(
    (unit, index) => new Outfit(setup, unit, progress.units[index]?.leaderFell ?? false, immunities),
  );
  for (const name of outfits.flatMap(({ sources }) => immunitiesOf(sources))) immunities.add(name);
  outfitsByState.set(state, outfits);
  return outfits;
}

/** What a unit brings to a battle, and its profile for each tactic and shape, each made when first needed. */
export class Outfit {
  readonly leader: Leader | null;
  readonly sources: readonly ActiveRule[];
  readonly engines: number;
  /** What changes its Morale score after the cap. */
  readonly afterCap: Figure;
  private readonly own = new Map<Tactic, Profile>();
  private readonly shaped = new Map<string, Map<Tactic, Profile>>();
  private spawn: Outfit | null = null;

  constructor(
    private readonly setup: Setup,
    readonly unit: BattleUnit,
    readonly leaderFell: boolean,
    private readonly immunities: ReadonlySet<string>,
  ) {
    this.leader = leaderFell ? null : (unit.leader ?? null);
    this.sources = battleSources(setup, unit, this.leader);
    this.engines = resourcesOf(unit).reduce(
      (sum, { resource, pick }) => sum + (resource.counted ? (pick.value ?? 0) : 0),
      0,
    );
    this.afterCap = figureOf([
      ...grievanceTerms({ unpaidWeeks: unit.unpaidWeeks, leader: this.leader }),
      ...ruledTerms(setup, unit, this.leader, 'morale'),
    ]);
  }

  profile(tactic: Tactic, shape: string | null): Profile {
    const made = shape === null ? this.own : (this.shaped.get(shape) ?? new Map<Tactic, Profile>());
    const known = made.get(tactic);
    if (known) return known;
    const sources = [...this.sources, ...shapeSources(this.unit, shape), plainSource(tactic.name, tactic.effects)];
    const profile = new Profile(sources, this.immunities);
    made.set(tactic, profile);
    if (shape !== null) this.shaped.set(shape, made);
    return profile;
  }

  /** Its kind, with no gear and no commander. Only the parent's index differs from one trial to the next. */
  spawnOutfit(size: BattleUnit['size']): Outfit {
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
    this.spawn = new Outfit(this.setup, { ...bare, name: spawnName }, false, this.immunities);
    return this.spawn;
  }
}
