import type { Imagined } from '@warledger/shared/2-rules/counsel/imagined';
import { type KeptImagined, putAway, takenUp } from '@warledger/shared/3-war/battle/borrowed';
import { useMemo } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { useSession } from '../../../3-session/mirror/session';
import { keepUnsent, readUnsent, useUnsent } from '../../../3-session/mirror/unsent';

/** An imagined battle is no part of the campaign: it is kept beside it on this computer, or as a scenario file. */
const KEY = 'imagined';

export function useImagined(): Imagined {
  const war = useWar();
  const kept = useUnsent<KeptImagined>(KEY);
  return useMemo(() => takenUp(war, kept), [war, kept]);
}

export function readImagined(): Imagined {
  return takenUp(useSession.getState().war, readUnsent<KeptImagined>(KEY));
}

/** The change is given the battle as it is by then, which may be long after a dialog opened. */
export function changeImagined(change: (imagined: Imagined) => Imagined): void {
  keepUnsent(KEY, putAway(useSession.getState().war, change(readImagined())));
}
