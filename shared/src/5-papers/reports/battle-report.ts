import { hexName } from '../../1-core/hexes/hex';
import { counted, listed, plain } from '../../1-core/text/format';
import { refuse } from '../../1-core/values/result';
import type { PhaseLog } from '../../2-rules/engine/log';
import type { SideIndex } from '../../2-rules/engine/state';
import { troopFigures } from '../../2-rules/figures/troop-figures';
import type { RuleSet } from '../../2-rules/model/rule-set';
import { inWords } from '../../2-rules/model/words';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import { FATE_NAMES } from '../../3-war/battle/fates';
import { SIDES } from '../../3-war/battle/naming';
import type { Report, ReportedUnit } from '../../3-war/battle/report';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import { inWordsOf, ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { hpChart } from '../history/battle-charts';
import { ROLES } from '../history/battles';
import { battleConditions } from './battle-conditions';
import { aftermathOf, costOf, placeFateOf } from './battle-outcome';
import { roundsOf } from './battle-rounds';
import { sceneBlocks } from './battle-scenes';
import { xpOf } from './battle-xp';
import { battleInset } from './map-printout';
import {
  type Audience,
  type Block,
  type Cell,
  column,
  isFilled,
  numeric,
  type PrintedColumn,
  type Printout,
  paragraph,
  section,
  table,
} from './printout';
import { fightingColumns, fightingFigures, kitOf, printedInWords, SECRET, sizeShare } from './troops';
import { Witness } from './witness';

function forceColumns(ruleSet: RuleSet): (PrintedColumn | string)[] {
  return [
    inWords(ruleSet.words, '{Unit}'),
    column('Size', sizeShare(ruleSet)),
    ...fightingColumns(ruleSet),
    numeric('hp', 9),
    numeric('Left', 6),
    column('Fate', 13),
  ];
}

export function battleReport(...given: Parameters<typeof composeBattleReport>): Printout {
  const composing = composeBattleReport(...given);
  for (;;) {
    const step = composing.next();
    if (step.done) return step.value;
  }
}

/** It pauses after each round, so that a screen need not stand still for a huge battle. */
export function* composeBattleReport(
  war: War,
  audience: Audience,
  report: Report,
  logs: readonly PhaseLog[],
): Generator<void, Printout> {
  const witness = new Witness(war, audience, report);
  if (!witness.present) refuse(inWordsOf(war, 'The players know of no {unit} in this battle'));
  const rounds: Block[] = [];
  for (const round of roundsOf(report, logs, witness)) {
    rounds.push(...round);
    yield;
  }
  const { name, calendar } = war.settings;
  return {
    kind: 'Battle report',
    title: witness.title,
    subtitle: `${dateOf(calendar, report.day)}, week ${weekOf(report.day)}${whereFought(report)}`,
    campaign: name,
    audience,
    blocks: [
      paragraph(summaryOf(report, witness), 'lead'),
      ...battleInset(war, audience, report),
      ...section(
        'Forces',
        SIDES.flatMap((side) => forcesOf(report, witness, side)),
      ),
      ...section('Conditions', [{ type: 'facts', facts: battleConditions(report, witness) }]),
      ...sceneBlocks(war, report, logs, witness),
      ...SIDES.map((side) => chartOf(war, report, witness, side)).filter(isFilled),
      ...rounds,
      ...section('The outcome', [...placeFateOf(war, report, audience), aftermathOf(war, report, witness)]),
      ...section('Experience', xpOf(war, report, witness)),
      ...section('The cost', [costOf(war, report, audience)]),
    ],
  };
}

function whereFought({ place, hex }: Report): string {
  if (hex === undefined) return place ? `, at ${place}` : '';
  return place ? `, at ${place} (hex ${hexName(hex)})` : `, in hex ${hexName(hex)}`;
}

function summaryOf(report: Report, witness: Witness): string {
  const { forces } = report;
  const { sides, units } = witness.names;
  const met = (fate: ReportedUnit['fate']): string => {
    const names = units.filter((_, force) => witness.sees(force) && forces[force]?.fate === fate);
    return names.length === 0
      ? ''
      : ` ${FATE_NAMES[fate]}: ${names.length > 3 ? counted(names.length, ruleSetIn(report.setup).words.unit) : listed(names)}.`;
  };
  return `${sides[0]} attacked ${witness.sideInProse(1)}. ${witness.verdictOn(report)}.${met('destroyed')}${met('routed')}`;
}

function forcesOf(report: Report, witness: Witness, side: SideIndex): Block[] {
  const ruleSet = ruleSetIn(report.setup);
  const columns = forceColumns(ruleSet);
  const rows = witness.seenOn(side).flatMap((index): Cell[][] => {
    const [force, troops] = [report.forces[index], report.setup.units[index]];
    if (!force || !troops) return [];
    const [name = force.name, fate] = [witness.names.units[index], FATE_NAMES[force.fate]];
    if (!witness.knows(index)) return [[name, force.size, ...columns.slice(3).map(() => SECRET), fate]];
    const { custom, rules } = report.setup;
    const figures = troopFigures(troops, { ...troops, custom, houseRules: rules });
    const note = [
      force.commander && `Led by ${force.commander.name}${force.commander.fate ? ` (${force.commander.fate})` : ''}`,
      kitOf(troops, custom).join(', '),
      printedInWords(troops) && `As printed: ${printedInWords(troops)}`,
    ];
    return [
      [
        { text: name, note: note.filter(Boolean).join(' · ') },
        force.size,
        ...fightingFigures(ruleSet, figures).map(([, value]) => value),
        `${force.hpBefore}/${force.maxHp}`,
        plain(force.hpAfter),
        fate,
      ],
    ];
  });
  return section(`${ROLES[side]}: ${witness.names.sides[side]}`, [table(columns, rows)], 3);
}

function chartOf(war: War, { forces }: Report, witness: Witness, side: SideIndex): Block {
  const charted = forces.flatMap(({ name, polity, hpByRound, side: own }, index) => {
    if (own !== side || !witness.knows(index)) return [];
    const colour = polity ? war.find(polity)?.colour : undefined;
    return [{ name: witness.names.units[index] ?? name, hpByRound, colour }];
  });
  return {
    type: 'chart',
    chart: { ...hpChart(charted, ruleSetOf(war).words), title: `hp by round: ${witness.names.sides[side]}` },
  };
}
