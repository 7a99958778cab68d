import type { Fate } from '../../2-rules/engine/outcome';
import type { War } from '../campaign/war';
import { fallBackBy, type Retreat, Retreats, retreatInWords } from '../conquest/retreat';
import { isBesieged } from '../realm/sieges';
import { placeAt } from '../realm/spots';
import { areHostile, spotOf } from '../realm/whereabouts';
import type { Participant } from './ending';
import { type Conquest, FALLING_BACK } from './place-fate';
import type { UnitReckoning } from './reckoning';

/** Where each beaten unit would go. It is asked of the war as the battle left it, before any unit has moved. */
export class Flights {
  private readonly retreats: Retreats;

  constructor(private readonly war: War) {
    this.retreats = new Retreats(war);
  }

  /** Null for one that stays: it was not beaten, stands nowhere in particular, or is safe behind friendly walls. */
  of({ enlisted, sire }: Participant, fate: Fate, conquest: Conquest | null): Retreat | null {
    const { war } = this;
    // Spawn goes where its maker would.
    const unit = enlisted ?? sire;
    if (!unit || !(FALLING_BACK.includes(fate) || fate === 'surrendered')) return null;
    const from = spotOf(war, unit);
    if (from === null) return null;
    const place = placeAt(war, from);
    const isHeld = place?.polity && place.id !== conquest?.place.id && !areHostile(war, unit.polity, place.polity);
    if (isHeld && (unit.besieged || !isBesieged(war, place.id))) return null;
    return this.retreats.of(unit, from);
  }
}

/** The rules move the routed and the withdrawn. Whether prisoners are let go is the GM's to say. */
export function retreatFromField({ war, list, unit }: UnitReckoning, fate: Fate, retreat: Retreat | null): void {
  if (!retreat) return;
  const text = retreatInWords(retreat);
  if (retreat.kind === 'cornered') list.state('retreat', text);
  else if (fate === 'surrendered' ? list.offer('retreat', `It is let go. ${text}`) : list.decree('retreat', text)) {
    fallBackBy(war, war.get(unit), retreat);
  }
}
