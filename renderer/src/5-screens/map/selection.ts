import { isOnGrid } from '@warledger/shared/1-core/hexes/grid';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { spotAt } from '@warledger/shared/3-war/realm/spots';
import { hexOf, spotOf } from '@warledger/shared/3-war/realm/whereabouts';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useWar } from '../../3-session/mirror/hooks';
import { useSession } from '../../3-session/mirror/session';

/** What the GM chose. The war may have moved on since, so it is read through `selectionIn`. */
export interface Chosen {
  spot: Spot | null;
  units: readonly Id<'unit'>[];
}

export interface Selection {
  spot: Spot | null;
  /** Those that an order would go to. They all stand together. */
  units: Unit[];
}

const NOTHING: Chosen = { spot: null, units: [] };

const useChosen = create<Chosen>(() => NOTHING);

useSession.subscribe(({ war }, before) => war.campaign !== before.war.campaign && select(NOTHING));

export function select(chosen: Chosen): void {
  useChosen.setState(chosen);
}

export function clearSelection(): void {
  select(NOTHING);
}

export function useSelection(): Selection {
  const war = useWar();
  const chosen = useChosen();
  return useMemo(() => selectionIn(war, chosen), [war, chosen]);
}

export function currentSelection(): Selection {
  return selectionIn(useSession.getState().war, useChosen.getState());
}

export function isEmpty({ spot, units }: Selection): boolean {
  return spot === null && units.length === 0;
}

/** It follows its units as they march, and lets go of whatever has been removed or undone. */
export function selectionIn(war: War, chosen: Chosen): Selection {
  const units = chosen.units.flatMap((id) => war.find(id) ?? []).filter(isUnderArms);
  const [first] = units;
  if (first) return { spot: spotOf(war, first), units: units.filter((unit) => hexOf(war, unit) === hexOf(war, first)) };
  return { spot: chosen.spot !== null && exists(war, chosen.spot) ? spotAt(war, chosen.spot) : null, units };
}

function exists(war: War, spot: Spot): boolean {
  if (typeof spot === 'string') return war.find(spot) !== undefined;
  const map = mapOf(war);
  return map !== undefined && isOnGrid(map.grid, spot);
}
