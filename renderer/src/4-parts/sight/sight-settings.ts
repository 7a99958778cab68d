import { create } from 'zustand';

export const USES = { report: 'Sighting', reveal: 'Reveal', conceal: 'Conceal' } as const;

/** How the GM has set the tool for what the players know. */
interface SightSettings {
  /** The board shows the players' map in place of the GM's. */
  asPlayers: boolean;
  use: keyof typeof USES;
  /** Of the brush, in hexes from its middle. */
  reach: number;
  /** The hexes of a stroke that is under way. */
  stroke: readonly number[];
}

export const useSightSettings = create<SightSettings>(() => ({ asPlayers: true, use: 'reveal', reach: 1, stroke: [] }));
