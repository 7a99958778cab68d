import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isPlayers } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { TickField } from '../forms/fields';
import { useField } from '../forms/form-context';

/** Undefined leaves each unit as it is. */
export const SAME_STEALTH: { scouting?: boolean; hidden?: boolean } = { scouting: undefined, hidden: undefined };

/** Only the players' units see, and only the others are seen. Without a map, all see their own place and no more. */
export function stealthOffered(war: War, units: readonly Unit[]): { scouting: boolean; hidden: boolean } {
  const mapped = mapOf(war) !== undefined;
  return {
    scouting: units.some(({ polity, scouting }) => scouting || (mapped && isPlayers(war, polity))),
    hidden: units.some(({ polity, hidden }) => hidden || (mapped && !isPlayers(war, polity))),
  };
}

export function StealthFields({ column }: { column: readonly Unit[] }): ReactNode {
  const offered = stealthOffered(useWar(), column);
  return (
    <>
      {offered.scouting && <Order path="scouting" column={column} label="Scout: see further, and march more slowly" />}
      {offered.hidden && (
        <Order path="hidden" column={column} label="Hidden: the players see it only in the same hex" />
      )}
    </>
  );
}

function Order({
  path,
  column,
  label,
}: {
  path: 'scouting' | 'hidden';
  column: readonly Unit[];
  label: string;
}): ReactNode {
  const { value } = useField<boolean | undefined>(path);
  const [all, some] = [column.every((unit) => unit[path]), column.some((unit) => unit[path])];
  return (
    <TickField path={path} label={label} checked={value ?? all} indeterminate={value === undefined && some && !all} />
  );
}
