import { potionsDrunkBy } from '../catalogue/after-effects';
import type { Fighter } from '../engine/fighter';
import { fateOf } from '../engine/outcome';
import type { BattleResult, BattleUnit, SideIndex } from '../engine/state';
import { POTION_BILL, SIEGE_ENGINES } from '../entries/resources';
import { troopFigures } from '../figures/troop-figures';
import { maxHpOf, SIZE_TABLE, stepSize } from '../troops/sizes';

/** Counts of trials. `stood`, `withdrew`, `routed`, `regrouped` and `destroyed` add up to the trials. */
export interface UnitForecast {
  name: string;
  side: SideIndex;
  /** Still on the field at the end. */
  stood: number;
  /** Left in good order, or had surrendered. */
  withdrew: number;
  routed: number;
  /** Defeated on a side that held the field. */
  regrouped: number;
  destroyed: number;
  /** How many trials ended with each hp, from 0 to its maximum. */
  hp: number[];
  meanHp: number;
  /** The average BP lost: troops and gear at their price, potions drunk and engines wrecked. */
  bpLost: number;
}

/** What becomes of one unit over many trials. */
export class UnitTally {
  private stood = 0;
  private withdrew = 0;
  private routed = 0;
  private regrouped = 0;
  private disbanded = 0;
  private destroyed = 0;
  private potions = 0;
  private enginesLost = 0;
  private readonly hp: Int32Array;

  constructor(private readonly unit: BattleUnit) {
    this.hp = new Int32Array(maxHpOf(unit) + 1);
  }

  count(self: Fighter, result: BattleResult): void {
    this.hp[self.state.hp] = (this.hp[self.state.hp] ?? 0) + 1;
    if (self.state.tallies.length > 0) this.potions += potionsDrunkBy(self);
    const fate = fateOf(self, result);
    if (fate === 'destroyed') this.destroyed++;
    else if (fate === 'disbanded') this.disbanded++;
    else {
      this.enginesLost += self.state.enginesLost;
      if (fate === 'victorious' || fate === 'held') this.stood++;
      else if (fate === 'routed') this.routed++;
      else if (fate === 'regrouped') this.regrouped++;
      else this.withdrew++;
    }
  }

  report(trials: number): UnitForecast {
    const { name, side, size } = this.unit;
    const { stood, withdrew, routed, destroyed, disbanded, regrouped } = this;
    const price = troopFigures(this.unit).price.value;
    const priceRegrouped = troopFigures({ ...this.unit, size: stepSize(size, -1) ?? size }).price.value;
    const lost =
      destroyed * price +
      // The gear of a unit that disbands goes to the stores.
      disbanded * SIZE_TABLE[size].musterPrice +
      regrouped * (price - priceRegrouped) +
      this.potions * POTION_BILL +
      this.enginesLost * SIEGE_ENGINES.price;
    const hp = [...this.hp];
    const each = Math.max(1, trials);
    return {
      ...{ name, side, stood, withdrew, routed, regrouped: regrouped + disbanded, destroyed, hp },
      meanHp: hp.reduce((sum, count, value) => sum + count * value, 0) / each,
      bpLost: lost / each,
    };
  }
}
