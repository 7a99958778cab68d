import { z } from 'zod';
import { defined } from '../../1-core/values/defined';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { SideIndex } from '../../2-rules/engine/state';
import { maxHpOf } from '../../2-rules/troops/sizes';
import { LASTING_STEPS } from '../battle/fates';
import { fieldOf } from '../battle/field-of';
import { bySide } from '../battle/naming';
import type { BegunBattle } from '../battle/records';
import type { Report, ReportedUnit } from '../battle/report';
import { begunBattle } from '../battle/state';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { closeMeeting } from '../meetings/standoff';
import type { Polity } from '../polity/records';
import { hexOfSpot } from '../realm/spots';
import { releaseScenes, scenesAccount } from '../scenes/battle-link';
import type { AftermathLine } from './checklist';
import { type AftermathChoice, choiceSchema, choicesByForce } from './choices';
import { captorsOf, endingOf } from './ending';
import { chronicleBattle } from './entries';
import { Flights } from './falling-back';
import { healersOf } from './mercy';
import { conquestIn, fateOfPlace, type PlaceChoice, placeChoiceSchema, settlePlace } from './place-fate';
import { costsOf, type Settled, settle } from './settle';

export const aftermathChoicesSchema = z.array(choiceSchema).max(10_000).default([]);

interface Concluded {
  report: Id<'report'>;
  /** The checklist, with what was offered and declined. */
  lines: AftermathLine[];
}

/** Applies the aftermath and puts a report in the battle's place, so that it cannot be applied twice. */
export function conclude(
  war: Draft,
  battle: BegunBattle,
  choices: readonly AftermathChoice[],
  placeChoice: PlaceChoice = {},
): Concluded {
  if (battle.status !== 'ended') refuse(`${battle.name} is not over. Play it out, or end it by surrender or truce.`);
  const ended = endingOf(war, battle);
  const { state, winner, ending, rounds, participants } = ended;
  const soFar = war.get(battle.progressId);
  const chosen = choicesByForce(choices);
  const captors = captorsOf(ended, chosen);
  const healers = healersOf(ended, chosen);
  const conquest = conquestIn(war, battle, ended, chosen);
  const flights = new Flights(war);
  const retreats = participants.map((each) => flights.of(each, fateOfPlace(each, chosen), conquest));
  const settled = participants.map((each) =>
    settle(war, each, chosen.get(each.force) ?? { force: each.force }, {
      captors: captors[each.troops.side],
      healer: healers.get(each.force),
      retreat: retreats[each.force] ?? null,
    }),
  );
  const placeFate = settlePlace(war, battle, ended, conquest, placeChoice);
  const field = fieldOf(war, battle);
  const lines = settled.flatMap((each) => each.lines);
  const politiesOn = (side: SideIndex): Polity[] => [
    ...new Set(participants.flatMap(({ troops, polity }) => (polity && troops.side === side ? [polity] : []))),
  ];

  const report: Report = war.add('report', {
    name: battle.name,
    day: battle.day,
    place: battle.place && war.get(battle.place).name,
    ...defined({ hex: (field && hexOfSpot(war, field)) ?? undefined }),
    sides: bySide((side) => ({
      name: battle.sides[side].name,
      polities: politiesOn(side).map(({ id, name }) => ({ id, name })),
    })),
    forces: settled.map((each) => forceOf(each, soFar.hpByRound)),
    setup: { ...state.setup, ...battle.opening },
    winner,
    ending,
    rounds,
    odds: battle.odds,
    phases: soFar.phases,
    aftermath: lines
      .filter(({ reported }) => reported)
      .map(({ force, step, text, ruling }) => ({ force, step, text, ...(ruling && { ruling }) })),
    ...(placeFate.length > 0 && { placeFate }),
    cost: costsOf(settled),
    scenes: scenesAccount(war, battle.id),
  });
  releaseScenes(war, battle.id, report.id);
  chronicleBattle(war, report, lines);
  war.remove(soFar.id);
  war.remove(battle.id);
  if (field) closeMeeting(war, field);
  return { report: report.id, lines };
}

export const concludeAction = action(
  z.object({ battle: idOf('battle'), choices: aftermathChoicesSchema, placeChoice: placeChoiceSchema.optional() }),
  (war, input) => {
    const battle = begunBattle(war, input.battle);
    return { label: `Conclude ${battle.name}`, value: conclude(war, battle, input.choices, input.placeChoice) };
  },
);

function forceOf(settled: Settled, hpByRound: readonly number[][]): ReportedUnit {
  const { participant, unit, fate, commander } = settled;
  const { force, troops, outcome } = participant;
  const lasting = LASTING_STEPS.filter((step) => settled.lines.some((line) => line.step === step && line.ticked));
  const befell = defined({ fate: commander?.fate, captor: commander?.captivity?.captor });
  return {
    side: troops.side,
    unit: unit?.id ?? null,
    name: troops.name,
    polity: unit?.polity ?? null,
    size: troops.size,
    commander: troops.leader ? { id: participant.commander, name: troops.leader.name, ...befell } : null,
    hpBefore: troops.hp ?? maxHpOf(troops),
    hpAfter: outcome.hp,
    maxHp: maxHpOf(troops),
    hpByRound: hpByRound.map((hp) => hp[force] ?? null),
    fate,
    ...(lasting.length > 0 && { lasting }),
    ...defined({ spawnOf: troops.spawnOf }),
    revealed: settled.revealed,
  };
}
