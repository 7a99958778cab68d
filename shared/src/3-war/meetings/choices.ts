import type { Proposal } from '../battle/proposal';
import { proposalFor } from '../battle/proposal';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { battleOf, hasBegun } from '../forces/engagements';
import { someOf } from '../forces/labels';
import type { Spot } from '../realm/records';
import { areHostile, unitsAt } from '../realm/whereabouts';
import { assaultOn } from '../sieges/battles';
import { type Party, type Standoff, standoffAt } from './standoff';

export const MEETING_CHOICES = ['battle', 'siege', 'take', 'fallBack', 'pass'] as const;
export type MeetingChoice = (typeof MEETING_CHOICES)[number];

/** Why a choice makes no sense here, or null. `party` is who would besiege or take the place, if that is settled. */
export function whyNot(war: War, standoff: Standoff, choice: MeetingChoice, party?: Party): string | null {
  const { battle, clashes, parties, meeting, place, siege } = standoff;
  if (battle && hasBegun(battle)) return `${battle.name} has begun. Conclude or discard it first.`;
  switch (choice) {
    case 'battle':
      if (clashes.length > 0) return null;
      if (siege) return 'The only foes are besieged. Join the siege, and then order an assault.';
      return place?.polity
        ? inWordsOf(war, `No {unit} defends ${place.name}.`)
        : inWordsOf(war, 'No hostile {units} face each other here.');
    case 'siege':
      if (siege) return meeting && clashes.length === 0 ? null : `${place?.name} is already under siege.`;
      return whyNoClaim(standoff);
    case 'take':
      return whyNoClaim(standoff) ?? whyDefended(war, standoff, party ?? standoff.claimants[0]);
    case 'fallBack':
      return parties.length > 0 ? null : 'Nobody here faces an enemy.';
    case 'pass':
      return meeting ? null : 'Nobody is held here, so there is nobody to let pass.';
  }
}

/** The battle that the units at a spot would fight, as the input of `battle.plan`. */
export function planAt(war: War, spot: Spot): Proposal {
  const free = unitsAt(war, spot).filter(({ id }) => !battleOf(war, id));
  const { clashes, siege } = standoffAt(war, spot, free);
  return proposalFor(
    war,
    spot,
    clashes[0] ?? (siege ? assaultOn(war, siege) : { sides: [[], free], behindWalls: true }),
  );
}

function whyNoClaim({ place, claimants }: Standoff): string | null {
  if (!place) return 'There is no settlement here.';
  if (!place.polity) return `Nobody holds ${place.name}.`;
  return claimants.length > 0 ? null : `Nobody here is at war with the holder of ${place.name}.`;
}

function whyDefended(war: War, { spot, place }: Standoff, party: Party | undefined): string | null {
  const foes = unitsAt(war, spot).filter(({ polity }) => party && areHostile(war, party.lead, polity));
  if (foes.length === 0) return null;
  const defenders = foes.filter(({ polity }) => !areHostile(war, polity, place?.polity ?? null));
  return defenders.length > 0
    ? `${place?.name} is defended by ${someOf(war, defenders)}.`
    : `${place?.name} cannot be taken in the face of ${someOf(war, foes)}.`;
}
