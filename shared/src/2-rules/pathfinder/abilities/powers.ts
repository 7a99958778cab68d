import type { EntryId } from '../../../1-core/values/entry-ids';
import { PLUS_ONE_OM } from '../../entries/abilities/offense';
import {
  HEALS_ONCE,
  inspiresCourage,
  isRaging,
  lendsCompanions,
  rages,
  shiftsShape,
} from '../../entries/abilities/powers';
import { SANDSTORM } from '../../entries/conditions';
import { draught } from '../../entries/resources';
import type { Ability, Effects } from '../../model/entry';
import { abilitySource, againstFearAndRout, FIGHTING_PHASES } from '../../model/entry';
import type { FighterApi, SideApi } from '../../model/fighter-api';
import { timesRating, wounds } from '../../model/fighter-api';
import { LEARNED_TACTICS } from '../tactics';
import { DARKVISION, LOW_LIGHT_VISION, SCENT } from './senses';

const BARRED_BY_RAGE: readonly EntryId[] = ['cautious-combat', 'defensive-wall', 'expert-flankers', 'sniper-support'];

const BREWS: Effects = { traits: ['brewers'] };

const JUDGMENT = 'judgment';
const JUDGMENTS = [
  { id: 'judgment-damage', name: '+1 damage' },
  { id: 'judgment-defense', name: '+1 DV' },
  { id: 'judgment-healing', name: 'Healing' },
  { id: 'judgment-magic', name: 'Magic weapons' },
] as const;
type Judgment = (typeof JUDGMENTS)[number]['id'];

function passJudgment(self: FighterApi, choice: Judgment): void {
  const source = abilitySource(JUDGMENT);
  if (choice === 'judgment-damage') self.mark({ source, figure: 'damage', amount: 1, lasts: 'phase' });
  else if (choice === 'judgment-defense') self.mark({ source, figure: 'ac', amount: 1, lasts: 'phase' });
  else if (choice === 'judgment-magic') self.gain('magical');
}

function bestJudgment(self: FighterApi): Judgment {
  const needsMagic = self.enemy.members.some(({ standing, is }) => standing && (is.bodiless || is.shielded));
  if (self.attacking && needsMagic && !self.is.magical) return 'judgment-magic';
  return wounds(self) > 0 ? 'judgment-healing' : 'judgment-defense';
}

/** The sand takes 1 hp a phase from every army, which favours the side that has more for each of them. */
function outlastsTheSand({ side, enemy }: FighterApi): boolean {
  const hpEach = ({ members }: SideApi): number => {
    const standing = members.filter((each) => each.standing);
    return standing.reduce((sum, { state }) => sum + state.hp, 0) / standing.length;
  };
  return hpEach(side) > hpEach(enemy);
}

export const GIFTS: Ability[] = [
  {
    id: 'alchemy',
    name: 'Alchemy',
    summary:
      'Once a battle it can give up a phase’s attack to heal twice its ACR, as with Healing Potions but at no cost.',
    effects: { power: draught(1) },
  },
  {
    id: 'brew-potion',
    name: 'Brew Potion',
    summary: 'Its kingdom needs no building to buy Healing Potions, for this army or another. They cost the same.',
    effects: BREWS,
  },
  {
    id: 'create-sandstorm',
    name: 'Create Sandstorm',
    summary: 'Once a battle it can raise a Sandstorm over the whole field, which lasts to the end.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        declare: (self) => self.summon(SANDSTORM.id),
        advise: (self) => (outlastsTheSand(self) ? '' : null),
      },
    },
  },
  {
    id: 'hex',
    name: 'Hex',
    tag: {
      label: 'Hex',
      required: true,
      choices: [
        { id: 'healing', name: 'Healing' },
        { id: 'cauldron', name: 'Cauldron' },
      ],
    },
    summary:
      'Chosen when the army is raised. With Healing it heals half of its ACR once a battle, and still attacks. Cauldron is as Brew Potion.',
    effects: ({ tag }) => (tag === 'healing' ? HEALS_ONCE : BREWS),
  },
  {
    id: 'hunters-bond',
    name: 'Hunter’s Bond',
    tag: {
      label: 'Bond',
      required: true,
      choices: [
        { id: 'companions', name: 'Companions' },
        { id: 'animal', name: 'Animal' },
      ],
    },
    summary:
      'Chosen when the army is raised. With Companions it can give itself or a friend +1 OM for the rest of a battle, once. Animal is +1 OM at all times.',
    effects: ({ tag }) => (tag === 'companions' ? lendsCompanions('hunters-bond') : PLUS_ONE_OM),
  },
  {
    id: 'inspire-courage',
    name: 'Inspire Courage',
    summary:
      '+1 OM, and +2 on Morale checks against fear and against a rout, for itself or, for the round, a friend named in the Tactics phase. Two do not add up.',
    effects: inspiresCourage(['fear', 'rout']),
  },
  {
    id: JUDGMENT,
    name: 'Judgment',
    aliases: ['Judgement'],
    summary:
      'In each phase in which it is not afraid, it can choose one: +1 damage, +1 DV, a heal of half its ACR, or magical attacks.',
    effects: {
      power: {
        phases: FIGHTING_PHASES,
        choices: JUDGMENTS,
        fault: (self) => (self.state.afraid ? 'An army that is afraid can pass no Judgment' : null),
        declare: passJudgment,
        heal: (self) => (self.declared(JUDGMENT) === 'judgment-healing' ? timesRating(self, 1 / 2) : 0),
        advise: bestJudgment,
      },
    },
  },
  {
    id: 'mercy',
    name: 'Mercy',
    summary: 'As a battle ends, it can cure the disease of one army on its side.',
    effects: { traits: ['merciful'] },
  },
  {
    id: 'rage',
    name: 'Rage',
    summary:
      'Once declared, +2 OM, −1 DV and +1 on Morale checks against fear and against a rout, until the battle ends. It then cannot withdraw, be Cautious or Defensive, Hold the Line, or use Cautious Combat, Defensive Wall, Expert Flankers or Sniper Support.',
    effects: {
      ...rages(({ id }) => BARRED_BY_RAGE.includes(id), 0),
      modifiers: [
        {
          figure: 'check',
          amount: 1,
          when: (self, foe, occasion) => againstFearAndRout(self, foe, occasion) && isRaging(self),
        },
      ],
    },
  },
  {
    id: 'tactician',
    name: 'Tactician',
    tag: { label: 'Tactic', required: false, choices: LEARNED_TACTICS },
    summary: 'It knows one tactic that does not count toward its cap: Cavalry Experts, unless another is chosen.',
    effects: ({ tag }) => ({ teaches: [(tag || 'cavalry-experts') as EntryId] }),
  },
  {
    id: 'wild-shape',
    name: 'Wild Shape',
    summary:
      'Once a battle it takes on Amphibious, Aquatic, Climb, Flight, Darkvision, Low-Light Vision or Scent, and meanwhile loses its Spellcasting. It can return to its own shape in a later phase.',
    effects: shiftsShape('wild-shape', [DARKVISION, LOW_LIGHT_VISION, SCENT]),
  },
];
