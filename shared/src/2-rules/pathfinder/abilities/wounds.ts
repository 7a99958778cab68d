import type { EntryId } from '../../../1-core/values/entry-ids';
import { afflictions, BLEED_ID, FEAR, festers, frightens, stiffens } from '../../entries/abilities/afflictions';
import type { Ability, Effects } from '../../model/entry';
import { abilitySource } from '../../model/entry';
import type { FighterApi, Marking } from '../../model/fighter-api';
import { grappledBy } from '../../model/fighter-api';

const BLEEDS = 'Each damaging melee attack deals 1d6 more as the next phase begins.';
const PARALYSES = 'Each damaging attack takes 1 from the target’s DV, from the next phase to the end of the battle.';

function bleeds(id: EntryId, name: string): Ability {
  return { id, name, summary: `${BLEEDS} It adds up with Bleed.`, effects: festers(id, BLEED_ID) };
}

function paralyses(id: EntryId, name: string): Ability {
  return { id, name, summary: `${PARALYSES} It adds up with Paralysis.`, effects: stiffens(id) };
}

function isBeast({ is, troops }: FighterApi): boolean {
  return is.mounted || /\banimal/i.test(troops.creature ?? '');
}

/** In a Melee phase, the army that it targets takes these marks. Two with one ability lay them once. */
function grapples(id: EntryId, markings: readonly Pick<Marking, 'figure' | 'amount' | 'occasion'>[]): Effects {
  const marks = markings.map((marking): Marking => ({ ...marking, source: abilitySource(id), lasts: 'phase' }));
  return {
    engages(self): void {
      const victim = grappledBy(self, id);
      if (victim && !victim.bears(id)) for (const mark of marks) victim.mark(mark);
    },
  };
}

/** What it does to the army that it fights, beyond damage. */
export const WOUNDS = afflictions([
  {
    id: BLEED_ID,
    name: 'Bleed',
    summary: `${BLEEDS} An immunity to Bleed also stops every ability that works as it does.`,
    effects: festers(BLEED_ID),
  },
  bleeds('burn', 'Burn'),
  bleeds('discovery', 'Discovery'),
  {
    id: 'rogue-talent',
    name: 'Rogue Talent',
    aliases: ['Rogue Talent (Bleed)'],
    summary: `It has Bleed. ${BLEEDS}`,
    effects: ({ troops }) =>
      troops.abilities.some(({ key }) => key === BLEED_ID) ? {} : festers('rogue-talent', BLEED_ID),
  },
  paralyses('stunning-fist', 'Stunning Fist'),
  paralyses('whirlwind', 'Whirlwind'),
  {
    id: 'vortex',
    name: 'Vortex',
    summary: `${PARALYSES} It works only against an army in the water or on ships.`,
    effects: stiffens('vortex', (victim) => victim.is.afloat),
  },
  {
    ...FEAR,
    summary:
      'An army that it damages checks Morale, once a phase, at DC 10 + this army’s ACR. On a failure that army is afraid and cannot attack in its next phase; any check that it fails while afraid routs it.',
  },
  {
    id: 'unnatural-aura',
    name: 'Unnatural Aura',
    summary: 'As Fear, but only against a mounted army, or one whose kind of creature is “animal”.',
    effects: frightens('unnatural-aura', isBeast),
  },
  {
    id: 'grab',
    name: 'Grab',
    summary: 'In a Melee phase, the army that it targets has −2 on its checks against a rout and to withdraw.',
    effects: grapples(
      'grab',
      (['rout', 'withdraw', 'breakAway'] as const).map((occasion) => ({ figure: 'check', amount: -2, occasion })),
    ),
  },
  {
    id: 'trip',
    name: 'Trip',
    summary: 'In each Melee phase, the army that it targets has −1 DV against everyone.',
    effects: grapples('trip', [{ figure: 'ac', amount: -1 }]),
  },
]);
