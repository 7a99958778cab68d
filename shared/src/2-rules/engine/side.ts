import { defined } from '../../1-core/values/defined';
import type { Defense } from '../model/defense';
import type { SideApi } from '../model/fighter-api';
import type { Fighter } from './fighter';
import type { SideIndex, SideProgress, SideSetup } from './state';

const NO_DEFENSE: Defense = { walls: 0, water: 0, other: 0 };

export class Side implements SideApi {
  readonly members: Fighter[] = [];
  /** Where its units begin in the field's chain. */
  first: Fighter | null = null;
  walls = 0;
  water = 0;
  other = 0;
  sprungAmbush = false;
  halved = false;
  onField = 0;
  /** Beaten, but with a last attack to make. */
  lingering = 0;
  /** Defeated, or routed before this phase. */
  lost = 0;
  routedThisPhase = 0;

  /** The built-in commander's notes for one phase: the first `exposed` of `targets` can be attacked. */
  readonly targets: Fighter[] = [];
  exposed = 0;
  aimed = 0;
  losing = false;

  private readonly built: Defense;

  constructor(
    readonly index: SideIndex,
    setup: SideSetup,
    private readonly start: SideProgress,
  ) {
    this.built = setup.defense ?? NO_DEFENSE;
  }

  /** Back to the state that it was loaded from. Its members are counted in as they are reset. */
  reset(): void {
    const { built, start } = this;
    this.walls = start.worn ? Math.max(0, built.walls - start.worn.walls) : built.walls;
    this.other = start.worn ? Math.max(0, built.other - start.worn.other) : built.other;
    this.water = built.water;
    this.sprungAmbush = start.sprungAmbush === true;
    this.halved = start.halved === true;
    this.onField = 0;
    this.lingering = 0;
    this.lost = 0;
    this.routedThisPhase = 0;
  }

  count({ state: { status, lingers } }: Fighter): void {
    if (lingers > 0) this.lingering++;
    if (status === 'standing') this.onField++;
    else if (status === 'defeated' || status === 'routed') this.lost++;
  }

  clearTargets(): void {
    this.exposed = 0;
    this.aimed = 0;
  }

  /** A rout counts toward losing half of the side only from the next phase. */
  countRouted(): void {
    this.lost += this.routedThisPhase;
    this.routedThisPhase = 0;
  }

  store(): SideProgress {
    const worn = { walls: this.built.walls - this.walls, other: this.built.other - this.other };
    return defined({
      worn: worn.walls + worn.other > 0 ? worn : undefined,
      sprungAmbush: this.sprungAmbush || undefined,
      halved: this.halved || undefined,
    });
  }
}
