import { type Preferences, preferencesSchema } from '@warledger/shared/6-app/host/contract';
import { create } from 'zustand';
import { host } from '../../1-base/host/host';
import { showFailure } from '../../2-kit/notices';

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));

/** Reads them from the host, which is given every change from then on. */
export async function keepPreferences(): Promise<void> {
  const kept = await host.call('preferences.read', {});
  if (kept.ok) usePreferences.setState(kept.value);
  usePreferences.subscribe(async (preferences) => {
    const result = await host.call('preferences.write', preferences);
    if (!result.ok) showFailure(result.failure.message, 'That choice will not outlast a restart');
  });
}
