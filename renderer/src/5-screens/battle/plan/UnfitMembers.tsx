import type { Id } from '@warledger/shared/1-core/values/ids';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import classes from '../battle.module.css';

interface Props {
  battle: Id<'battle'>;
  side: SideIndex;
  faults: ReadonlyMap<Id<'unit'>, string>;
}

/** Says which of a side's units can no longer take the field, and offers to take them out of the plan. */
export function UnfitMembers({ battle, side, faults }: Props): ReactNode {
  const war = useWar();
  const units = [...faults.keys()];
  const [first] = faults.values();
  if (!first) return null;
  return (
    <div className={classes.banner} role="status">
      <span>
        {units.length > 1 &&
          `${someOf(
            war,
            units.map((id) => war.get(id)),
          )} cannot fight. `}
        {first}
      </span>
      <Command
        flex="none"
        onClick={() => act('battle.dismiss', { battle, side, members: units.map((unit) => ({ unit })) })}
      >
        Take {units.length === 1 ? 'it' : 'them'} out
      </Command>
    </div>
  );
}
