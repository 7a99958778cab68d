import { type KeptImagined, putAway, takenUp } from '@warledger/shared/counsel/borrowed';
import type { Imagined } from '@warledger/shared/counsel/imagined';
import { useMemo } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useWar } from '../../session/hooks';
import { useSession } from '../../session/session';

/** An imagined battle is no part of the campaign: it is kept beside it on this computer, or as a scenario file. */
const useStore = create<Record<string, KeptImagined>>()(persist(() => ({}), { name: 'warledger-imagined' }));

function campaignKey(): string {
  return useSession.getState().file?.campaignId ?? '';
}

export function useImagined(): Imagined {
  const war = useWar();
  const kept = useStore((store) => store[campaignKey()]);
  return useMemo(() => takenUp(war, kept), [war, kept]);
}

export function readImagined(): Imagined {
  return takenUp(useSession.getState().war, useStore.getState()[campaignKey()]);
}

/** The change is given the battle as it is by then, which may be long after a dialog opened. */
export function changeImagined(change: (imagined: Imagined) => Imagined): void {
  useStore.setState({ [campaignKey()]: putAway(useSession.getState().war, change(readImagined())) });
}
