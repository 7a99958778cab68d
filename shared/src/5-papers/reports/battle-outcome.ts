import { bp, listed, plain } from '../../1-core/text/format';
import type { Fate } from '../../2-rules/engine/outcome';
import type { AftermathStep, CommanderFate, LastingStep } from '../../3-war/battle/fates';
import type { Cost, Report } from '../../3-war/battle/report';
import { inWordsOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { ATTRIBUTE_NAMES } from '../../3-war/polity/checks';
import { ATTRIBUTES } from '../../3-war/polity/records';
import type { BattleSummary, ForceSummary } from '../history/battles';
import { type Audience, type Block, column, numeric, paragraph, table } from './printout';
import { isOpenTo } from './secrets';
import type { Witness } from './witness';

type AftermathLine = Report['aftermath'][number];

/** The steps whose lines speak of the unit and its own polity alone. */
const OWN_STEPS: readonly AftermathStep[] = [
  'spawn',
  'potions',
  'engines',
  'fate',
  'retreat',
  'polityLoss',
  'level',
  'morale',
  'boon',
  'feed',
];
/** The GM's lines for these name the enemy's ability. */
const AILMENTS: Partial<Record<AftermathStep, string>> = {
  disease: 'It has fallen sick, and will weaken each day until it is cured.',
  mercy: 'It is cured of its disease.',
  drain: 'It has −1 OM and −1 {ac} until the day ends.',
};
const COMMANDER_ENDS: Record<CommanderFate, string> = {
  killed: 'is killed',
  captured: 'is taken captive',
  escaped: 'gets away alive',
};
const SETBACKS: Partial<Record<Fate, string>> = {
  destroyed: 'is destroyed',
  disbanded: 'is defeated, and disbands',
  regrouped: 'is defeated, and regroups with fewer soldiers',
  routed: 'is routed',
  surrendered: 'surrenders',
};

const LASTING: Record<LastingStep, string> = {
  spawn: 'joins the war',
  engines: 'loses siege engines',
  level: 'gains a level',
  morale: 'gains Morale',
  boon: 'wins its commander a boon',
  disease: 'falls sick',
};

/** What a battle did to a unit's affairs is for its own side to know. */
export function aftermathOf(war: War, { forces, aftermath }: Report, witness: Witness): Block {
  const rows = forces.flatMap((force, index) => {
    if (!isOpenTo(war, witness.audience, force.polity)) return [];
    const told = aftermath
      .filter((line) => line.force === index)
      .flatMap((line) =>
        witness.audience === 'gm' ? `${line.text}${line.ruling ? ' (ruling)' : ''}` : lineForPlayers(war, line, force),
      );
    return told.length > 0 ? [[witness.names.units[index] ?? '', told.join('\n')]] : [];
  });
  return table([column(inWordsOf(war, '{Unit}'), 30), 'What became of it'], rows);
}

/** The players are told what became of a place that they held or took, and nothing of what the GM waived. */
export function placeFateOf(war: War, { placeFate = [] }: Report, audience: Audience): Block[] {
  return placeFate
    .filter(({ ticked, about }) => audience === 'gm' || (ticked && about.some((id) => isOpenTo(war, audience, id))))
    .map(({ text, ticked }) => paragraph(ticked ? text : `${text} (ruling)`));
}

export function costOf(war: War, { cost }: Report, audience: Audience): Block {
  return table(
    [
      inWordsOf(war, '{Polity}'),
      numeric('Troops and gear, BP', 24),
      ...ATTRIBUTES.map((each) => numeric(ATTRIBUTE_NAMES[each], 12)),
    ],
    cost
      .filter(({ polity }) => isOpenTo(war, audience, polity))
      .map((lost) => [lost.name, ...[lost.bp, ...ATTRIBUTES.map((each) => lost[each])].map((sum) => plain(0 - sum))]),
  );
}

/** What a battle did to the players' units, what it cost them and whom they took captive, in sentences for their chronicle. */
export function tollOf(war: War, battle: BattleSummary, witness: Witness): string[] {
  const fates = battle.forces.flatMap((force, index) => {
    if (!isOpenTo(war, 'players', force.polity)) {
      return force.commander?.fate === 'captured' && isOpenTo(war, 'players', force.commander.captor)
        ? [`The enemy commander ${force.commander.name} is taken captive.`]
        : [];
    }
    const befell = [SETBACKS[force.fate] ?? [], (force.lasting ?? []).map((step) => LASTING[step])].flat();
    return [...(befell.length > 0 ? [`${witness.names.units[index]} ${listed(befell)}.`] : []), ...commanderEnd(force)];
  });
  return [...fates, ...battle.cost.filter(({ polity }) => isOpenTo(war, 'players', polity)).flatMap(lossInWords)];
}

/** The GM's line on a commander names the captor, and can tell what kind of creature the victors are. */
function lineForPlayers(war: War, { step, text, ruling }: AftermathLine, force: ForceSummary): string | string[] {
  if (step === 'commander') return commanderEnd(force);
  if (ruling && step !== 'fate') return [];
  const ailment = AILMENTS[step];
  return OWN_STEPS.includes(step) ? text : ailment ? inWordsOf(war, ailment) : [];
}

function commanderEnd({ commander }: ForceSummary): string[] {
  return commander?.fate ? [`${commander.name} ${COMMANDER_ENDS[commander.fate]}.`] : [];
}

export function lossInWords(lost: Cost): string[] {
  const losses = [
    ...(lost.bp > 0 ? [`${bp(lost.bp)} in troops and gear`] : []),
    ...ATTRIBUTES.filter((each) => lost[each] > 0).map((each) => `${plain(lost[each])} ${ATTRIBUTE_NAMES[each]}`),
  ];
  return losses.length > 0 ? [`${lost.name} loses ${listed(losses)}.`] : [];
}
