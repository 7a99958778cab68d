import { z } from 'zod';
import { maxHpOf } from '../../army/sizes';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import { type Id, idOf } from '../../campaign/ids';
import { refuse } from '../../campaign/result';
import type { War } from '../../campaign/war';
import { outcomeOf } from '../../engine/outcome';
import type { Polity } from '../../polity/records';
import { releaseScenes, scenesAccount } from '../../scenes/battle-link';
import { bySide } from '../naming';
import type { BegunBattle } from '../records';
import type { Cost, Force, Report } from '../report';
import { begunBattle, stateOf } from '../state';
import type { Line } from './checklist';
import { type Choice, choiceSchema } from './choices';
import { chronicleBattle } from './entries';
import { type Settled, settle } from './settle';

export const choicesSchema = z.array(choiceSchema).max(10_000).default([]);

export interface Concluded {
  report: Id<'report'>;
  /** The checklist, with what was offered and declined. */
  lines: Line[];
}

/** Applies the aftermath and puts a report in the battle's place, so that it cannot be applied twice. */
export function conclude(war: Draft, battle: BegunBattle, choices: readonly Choice[]): Concluded {
  if (battle.status !== 'ended') refuse(`${battle.name} is not over. Play it out, or end it by surrender or truce.`);
  const state = stateOf(war, battle);
  const { winner, ending, rounds } = outcomeOf(state);
  const fray = war.get(battle.fray);
  const politiesBefore = war.all('polity');
  const settled = settle(war, battle, state, choices);
  const lines = settled.flatMap((each) => each.lines);
  const among = (some: readonly Settled[]): Polity[] =>
    [...new Set(some.map(({ unit }) => unit?.polity))].flatMap(
      (id) => politiesBefore.find((each) => each.id === id) ?? [],
    );

  const report: Report = war.add('report', {
    name: battle.name,
    day: battle.day,
    place: battle.place && war.get(battle.place).name,
    sides: bySide((side) => ({
      name: battle.sides[side].name,
      polities: among(settled.filter(({ troops }) => troops.side === side)).map(({ id, name }) => ({ id, name })),
    })),
    forces: settled.map((each, force) => forceOf(war, battle, each, force)),
    setup: { ...state.setup, ...battle.opening },
    winner,
    ending,
    rounds,
    odds: battle.odds,
    phases: fray.phases,
    aftermath: lines
      .filter(({ reported }) => reported)
      .map(({ force, step, text, ruling }) => ({ force, step, text, ...(ruling && { ruling }) })),
    cost: among(settled).map((before) => costOf(before, war.get(before.id), settled)),
    scenes: scenesAccount(war, battle.id),
  });
  releaseScenes(war, battle.id, report.id);
  chronicleBattle(war, report, lines);
  war.remove(fray.id);
  war.remove(battle.id);
  return { report: report.id, lines };
}

export const concludeAction = action(z.object({ battle: idOf('battle'), choices: choicesSchema }), (war, input) => {
  const battle = begunBattle(war, input.battle);
  return { label: `Conclude ${battle.name}`, value: conclude(war, battle, input.choices) };
});

function forceOf(war: War, battle: BegunBattle, settled: Settled, force: number): Force {
  const { troops, outcome, unit, commander, fate, commanderFate } = settled;
  return {
    side: troops.side,
    unit: unit?.id ?? null,
    name: troops.name,
    polity: unit?.polity ?? null,
    size: troops.size,
    commander: troops.leader
      ? { id: commander, name: troops.leader.name, ...(commanderFate && { fate: commanderFate }) }
      : null,
    hpBefore: troops.hp ?? maxHpOf(troops),
    hpAfter: outcome.hp,
    maxHp: maxHpOf(troops),
    hpByRound: war.get(battle.fray).hpByRound.map((hp) => hp[force] ?? null),
    fate,
    revealed: settled.revealed,
  };
}

function costOf(before: Polity, after: Polity, settled: readonly Settled[]): Cost {
  return {
    polity: before.id,
    name: before.name,
    bp: settled.reduce((sum, { unit, lostBp }) => (unit?.polity === before.id ? sum + lostBp : sum), 0),
    economy: before.economy - after.economy,
    loyalty: before.loyalty - after.loyalty,
    stability: before.stability - after.stability,
  };
}
