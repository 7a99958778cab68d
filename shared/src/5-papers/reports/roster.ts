import { bp, counted, plain } from '../../1-core/text/format';
import { toldApart } from '../../1-core/text/names';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { inWords } from '../../2-rules/model/words';
import { menIn } from '../../2-rules/troops/head-count';
import { CUT_OFF, conditionsOf } from '../../3-war/army/conditions';
import { inWordsOf, ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { knownName } from '../../3-war/exploring/known';
import { isUnderArms } from '../../3-war/forces/unit';
import { unitFigures } from '../../3-war/forces/unit-figures';
import type { Unit } from '../../3-war/forces/unit-records';
import { isInReserve } from '../../3-war/realm/reserves';
import { whereaboutsOf } from '../../3-war/realm/whereabouts';
import { isShutOff } from '../../3-war/supply/supply';
import { renumberer, unitNames } from './numbering';
import {
  type Audience,
  type Block,
  type Cell,
  column,
  numeric,
  type PrintedColumn,
  type Printout,
  paragraph,
  section,
  table,
} from './printout';
import { isOpenTo, sightOf } from './secrets';
import { fightingColumns, fightingFigures, kitOf, SECRET, sizeShare, todayOf } from './troops';

function columnsOf(ruleSet: RuleSet): (PrintedColumn | string)[] {
  return [
    inWords(ruleSet.words, '{Unit}'),
    column('Commander', 28 - sizeShare(ruleSet)),
    column('Size', sizeShare(ruleSet)),
    numeric('hp', 9),
    ...fightingColumns(ruleSet),
    numeric('Speed', 7),
    numeric('BP', 5),
  ];
}

/** The units that an audience takes to be under arms in one army. Namesakes among them are told apart. */
export function knownUnits(war: War, audience: Audience, polity: Id<'polity'> | null): Unit[] {
  // A sighting ends when they watch its unit fall, so one that stands is of a unit whose end they have not heard of.
  const isUnaccountedFor = (unit: Unit): boolean =>
    sightOf(war, audience, unit) === 'seen' && war.all('sighting').some((sighting) => sighting.unit === unit.id);
  const units = war
    .all('unit')
    .filter((unit) => unit.polity === polity)
    .filter((unit) => (isUnderArms(unit) ? sightOf(war, audience, unit) !== 'unknown' : isUnaccountedFor(unit)));
  const renumbered = renumberer(() => unitNames(war, audience));
  const named = isOpenTo(war, audience, polity)
    ? units
    : units.map((unit) => ({ ...unit, name: renumbered(unit.name) }));
  const names = toldApart(named, (unit) =>
    isOpenTo(war, audience, unit.polity) ? whereaboutsFor(war, audience, unit) : null,
  );
  return units.map((unit, place) => (unit.name === names[place] ? unit : { ...unit, name: names[place] ?? unit.name }));
}

/** The polity chosen; or every one, and null for the units that have none. */
export function ownersOf(war: War, polity?: Id<'polity'>): (Id<'polity'> | null)[] {
  return polity ? [polity] : [...war.all('polity').map(({ id }) => id), null];
}

export function roster(war: War, audience: Audience, polity?: Id<'polity'>): Printout {
  const blocks = ownersOf(war, polity).flatMap((owner) => armyOf(war, audience, owner));
  if (blocks.length === 0) refuse(noUnits(war, audience));
  return {
    kind: 'Roster',
    title: polity ? war.get(polity).name : inWordsOf(war, '{Units} under arms'),
    subtitle: todayOf(war),
    campaign: war.settings.name,
    audience,
    blocks: [...blocks, paragraph(keyOf(ruleSetOf(war)), 'aside')],
  };
}

function keyOf({ words }: RuleSet): string {
  const cost = 'the Consumption that the next Upkeep will charge.';
  return words['short rating'] === words.rating
    ? `BP is ${cost}`
    : `${words['short rating']} is ${words.rating}, and BP ${cost}`;
}

export function noUnits(war: War, audience: Audience): string {
  return inWordsOf(
    war,
    audience === 'gm' ? 'No {unit} is under arms here. Muster one first' : 'The players know of no {unit} here',
  );
}

export function whereaboutsFor(war: War, audience: Audience, unit: Unit): string {
  if (audience === 'gm') return whereaboutsOf(war, unit);
  return whereaboutsOf(war, unit, (goal) => knownName(war, goal) ?? 'unexplored country');
}

export function troublesOf(war: War, audience: Audience, unit: Unit): string[] {
  const isTold = (name: string): boolean => audience === 'gm' || name !== CUT_OFF || isShutOff(war, unit);
  return conditionsOf(war, unit).flatMap(({ name, trouble }) => (trouble && isTold(name) ? name : []));
}

function armyOf(war: War, audience: Audience, polity: Id<'polity'> | null): Block[] {
  const units = knownUnits(war, audience, polity);
  if (units.length === 0) return [];
  const men = menIn(units);
  const strength = `${counted(units.length, inWordsOf(war, '{unit}'))} and ${counted(men, 'soldier')}`;
  const consumption = units
    .filter((unit) => !isInReserve(war, unit))
    .reduce((sum, unit) => sum + unitFigures(war, unit).consumption.value, 0);
  const summary = isOpenTo(war, audience, polity)
    ? `${strength}${polity ? `, at ${bp(consumption)} a week. The treasury holds ${bp(war.get(polity).treasury)}` : ''}.`
    : `${strength} have been sighted.`;
  return section(polity ? war.get(polity).name : inWordsOf(war, 'Under no {polity}'), [
    paragraph(summary),
    table(
      columnsOf(ruleSetOf(war)),
      units.map((unit) => rowOf(war, audience, unit)),
    ),
  ]);
}

function rowOf(war: War, audience: Audience, unit: Unit): Cell[] {
  if (sightOf(war, audience, unit) === 'seen') {
    return [
      unit.name,
      SECRET,
      unit.size,
      ...columnsOf(ruleSetOf(war))
        .slice(3)
        .map(() => SECRET),
    ];
  }
  const figures = unitFigures(war, unit);
  // Scouts learn what a unit is, but not its orders or its accounts.
  const affairs = isOpenTo(war, audience, unit.polity)
    ? [whereaboutsFor(war, audience, unit), ...troublesOf(war, audience, unit)]
    : [];
  const unnamed = unit.leaderless ? 'No commander' : ruleSetOf(war).leaders.unnamed;
  return [
    { text: unit.name, note: kitOf(unit, war.all('rule')).join(', ') },
    { text: unit.commander ? war.get(unit.commander).name : unnamed, note: affairs.filter(Boolean).join(' · ') },
    unit.size,
    `${unit.hp}/${figures.hp.value}`,
    ...fightingFigures(ruleSetOf(war), figures).map(([, value]) => value),
    plain(figures.speed.value),
    plain(figures.consumption.value),
  ];
}
