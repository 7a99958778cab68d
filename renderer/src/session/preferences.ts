import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface Preferences {
  /** Whether every roll is asked for, so that the GM can use real dice. */
  typeDice: boolean;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ typeDice: false }), { name: 'warledger-preferences' }),
);
