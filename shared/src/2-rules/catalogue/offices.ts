import type { Named } from './entry';

interface Office extends Named {
  /** The name of the boon that its holder has. */
  boon: string;
}

function office(name: string, boon: string): Office {
  return { name, boon, summary: `Its holder commands with the ${boon} boon, which does not count toward the cap.` };
}

export const OFFICES: readonly Office[] = [
  office('Ruler', 'Bloodied but Unbroken'),
  office('Councilor', 'Loyalty'),
  office('General', 'Sharpshooter'),
  office('Grand Diplomat', 'Defensive Expert'),
  office('High Priest', 'Triage'),
  office('Magister', 'Flexible Tactics'),
  office('Marshal', 'Live off the Land'),
  office('Enforcer', 'Merciless'),
  office('Spymaster', 'Hit and Run'),
  office('Treasurer', 'Loyalty'),
  office('Warden', 'Hold the Line'),
];
