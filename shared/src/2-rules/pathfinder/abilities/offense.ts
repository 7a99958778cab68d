import type { EntryId } from '../../../1-core/values/entry-ids';
import {
  BEASTS_ALONGSIDE,
  BREATH_WEAPON,
  OWN_MOUNTS,
  PLUS_ONE_OM,
  SPELLCASTING,
  STRIKES_UNSEEN,
} from '../../entries/abilities/offense';
import { healingTouch, specializes } from '../../entries/abilities/powers';
import type { Ability, Effects, Power, Reading } from '../../model/entry';
import { abilitySource, FIGHTING_PHASES, inMelee } from '../../model/entry';
import type { FighterApi } from '../../model/fighter-api';
import { ON_OTHER_GROUND } from './senses';

const CHALLENGE = 'challenge';
const HOLY_TOUCH =
  '+1d4 damage on a melee hit against the undead. It can instead heal its ACR in any phase, at a cost to OM of half its ACR.';

function hasChallenged(self: FighterApi, foe: FighterApi): boolean {
  return self.state.marks.some(({ source, against }) => source.key === CHALLENGE && against === foe.index);
}

/** It falls on the first enemy that the army targets once it is declared. */
function challenge(self: FighterApi): void {
  const against = self.target;
  if (!against || self.tally(CHALLENGE) === 0 || self.bears(CHALLENGE)) return;
  const source = abilitySource(CHALLENGE);
  self.mark({ source, figure: 'om', amount: 2, against, lasts: 'battle' });
  self.note(CHALLENGE, 'singles out {other}', against);
}

function smiteOn({ is, troops }: FighterApi): number {
  if (is.undead) return 4;
  if (!troops.alignment.endsWith('Evil')) return 0;
  return /\boutsider/i.test(troops.creature ?? '') ? 4 : 2;
}

/** +1d4 on a melee hit against those that it harms, unless it heals itself instead. */
function channels(id: EntryId, harms: (foe: FighterApi) => boolean, fault?: Power['fault']): Effects {
  const when: Reading<boolean> = (self, foe, occasion) =>
    occasion === 'melee' && harms(foe) && self.declared(id) === null;
  return {
    modifiers: [{ figure: 'damage', amount: 0, die: 4, when }],
    power: { ...healingTouch(id, FIGHTING_PHASES), fault },
  };
}

function isUndead({ is }: FighterApi): boolean {
  return is.undead;
}

export const ATTACKS: Ability[] = [
  { id: 'animal-companion', name: 'Animal Companion', ...BEASTS_ALONGSIDE },
  { id: 'eidolon', name: 'Eidolon', ...BEASTS_ALONGSIDE },
  { id: 'pounce', name: 'Pounce', summary: '+1 OM.', effects: PLUS_ONE_OM },
  { id: 'powerful-charge', name: 'Powerful Charge', summary: '+1 OM.', effects: PLUS_ONE_OM },
  { id: 'mount', name: 'Mount', ...OWN_MOUNTS },
  { id: 'sneak-attack', name: 'Sneak Attack', ...STRIKES_UNSEEN },
  { id: 'bomb', name: 'Bomb', summary: BREATH_WEAPON.summary, effects: BREATH_WEAPON.effects },
  {
    ...SPELLCASTING,
    value: { ...SPELLCASTING.value, usual: 0 },
    effects: (holding) => ({ ...SPELLCASTING.effects(holding), needsOwnShape: true }),
  },
  { id: 'ki-pool', name: 'Ki Pool', summary: 'Its attacks are magical.', effects: { traits: ['magical'] } },
  {
    id: 'flurry-of-blows',
    name: 'Flurry of Blows',
    summary: '+1 OM in the first Melee phase, and +2 in each one after.',
    effects: { modifiers: [{ figure: 'om', amount: (self) => (self.round === 1 ? 1 : 2), when: inMelee }] },
  },
  {
    id: 'combat-style',
    name: 'Combat Style',
    summary: 'Once declared, +1 OM on either melee or ranged attacks until the battle ends.',
    effects: specializes('combat-style', 1),
  },
  {
    id: CHALLENGE,
    name: 'Challenge',
    summary:
      'Once a battle it singles out the army that it targets. Until the battle ends it has +2 OM against that one, and −1 DV against any other.',
    effects: {
      engages: challenge,
      modifiers: [
        { figure: 'ac', amount: -1, when: (self, foe) => self.bears(CHALLENGE) && !hasChallenged(self, foe) },
      ],
      power: { phases: FIGHTING_PHASES, limit: 1, advise: (self) => (self.attacking ? '' : null) },
    },
  },
  {
    id: 'order',
    name: 'Order',
    summary: '+1 DV against the army that its Challenge has singled out.',
    effects: { modifiers: [{ figure: 'ac', amount: 1, when: hasChallenged }] },
  },
  {
    id: 'smite-evil',
    name: 'Smite Evil',
    summary:
      'For one Melee phase in a battle, +2 OM against an evil army. It is +4 against the undead, and against an evil army whose kind of creature is “outsider”.',
    effects: {
      modifiers: [
        { figure: 'om', amount: (_self, foe) => smiteOn(foe), when: (self) => self.declared('smite-evil') !== null },
      ],
      power: {
        phases: ['melee'],
        limit: 1,
        advise: ({ attacking, enemy }) =>
          attacking && enemy.members.some((foe) => foe.standing && smiteOn(foe) > 0) ? '' : null,
      },
    },
  },
  {
    id: 'channel-negative-energy',
    name: 'Channel Negative Energy',
    summary:
      '+1d4 damage on a melee hit against the living. An undead army can instead heal its ACR in any phase, at a cost to OM of half its ACR.',
    effects: channels(
      'channel-negative-energy',
      (foe) => !foe.is.lifeless,
      (self) => (isUndead(self) ? null : 'Negative energy heals only the undead'),
    ),
  },
  {
    id: 'channel-positive-energy',
    name: 'Channel Positive Energy',
    summary: HOLY_TOUCH,
    effects: channels('channel-positive-energy', isUndead),
  },
  {
    id: 'lay-on-hands',
    name: 'Lay on Hands',
    summary: HOLY_TOUCH,
    effects: channels('lay-on-hands', isUndead),
  },
  {
    id: 'favored-terrain',
    name: 'Favored Terrain',
    aliases: ['Favoured Terrain'],
    tag: { label: 'Terrain', required: false },
    ofTerrain: true,
    summary: `Against it, an enemy gains only half as much from Advantageous Terrain and Battlefield Advantage. ${ON_OTHER_GROUND}`,
    effects: { edits: [{ tags: ['ground'], verb: 'halved by', change: (amount) => amount >> 1 }] },
  },
  {
    id: 'trap-sense',
    name: 'Trap Sense',
    summary: 'It adds half of its ACR to Siegebreaker’s check to wreck an engine.',
    effects: { traits: ['trapWise'] },
  },
];
