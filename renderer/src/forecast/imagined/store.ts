import { emptyField, type Imagined } from '@warledger/shared/counsel/imagined';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useWar } from '../../session/hooks';
import { useSession } from '../../session/session';

/** By campaign. An imagined battle is no part of the campaign: it is kept on this computer, or as a scenario file. */
const useStore = create<Record<string, Imagined>>()(persist(() => ({}), { name: 'warledger-imagined' }));

function campaignKey(): string {
  return useSession.getState().file?.campaignId ?? '';
}

export function setImagined(imagined: Imagined): void {
  const custom = imagined.custom.filter(({ id }) => !useSession.getState().war.find(id));
  useStore.setState({ [campaignKey()]: { ...imagined, custom } });
}

/** It holds the campaign's own abilities and boons as they now stand, beside any that came with its file. */
export function useImagined(): Imagined {
  const war = useWar();
  const imagined = useStore((store) => store[campaignKey()]) ?? emptyField(war.settings.houseRules);
  return { ...imagined, custom: [...war.all('rule'), ...imagined.custom] };
}
