import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { labelsOrCount } from '@warledger/shared/3-war/forces/labels';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { useSession } from '../../3-session/mirror/session';

/** Units or commanders as the roster labels them, for the title of a dialog that is about to open. */
export function inTitle(...named: Pick<Unit | Commander, 'id' | 'name'>[]): string {
  return labelsOrCount(useSession.getState().war, named);
}
