import { entryName } from '../../2-rules/catalogue/names';
import { PHASE_NAMES } from '../../2-rules/engine/clock';
import type { EventOf, PhaseLog } from '../../2-rules/engine/log';
import { STANDARD_STRATEGY } from '../../2-rules/entries/strategies';
import { STANDARD_TACTIC } from '../../2-rules/entries/tactics';
import type { Report } from '../../3-war/battle/report';
import { type Narrator, narrator } from './narration';
import { type Block, type Cell, column, section, table } from './printout';
import type { Witness } from './witness';

type Orders = Pick<EventOf<'orders'>, 'tactic' | 'strategy' | 'reserve'>;

/** Each round, with all that is needed to play it again: the orders in force, every event, and the hp that it left. */
export function* roundsOf(report: Report, logs: readonly PhaseLog[], witness: Witness): Generator<Block[]> {
  const orders = report.setup.units.map(({ reserve }): Orders => ({ reserve }));
  const narrate = narrator(witness, report.setup, (force) => orders[force]?.tactic);
  const gone = new Set<number>();
  for (const round of new Set(logs.map((log) => log.round))) {
    const phases = logs.filter((log) => log.round === round);
    const events = phases.flatMap((phase) => phase.events);
    const fielded = (phases.at(-1)?.hp ?? []).flatMap((_, force) =>
      witness.knows(force) && !gone.has(force) ? [force] : [],
    );
    for (const event of events) {
      if (event.kind === 'orders') orders[event.unit] = amended(orders[event.unit], event);
      if (event.kind === 'status') gone[event.status === 'standing' ? 'delete' : 'add'](event.unit);
    }
    const rows = [
      ...labelled('Orders', phases.every(({ ruling }) => ruling) ? [] : [ordersInWords(fielded, orders, witness)]),
      ...phases.flatMap((phase) => phaseRows(phase, narrate)),
      ...labelled('hp after', [hpInWords(fielded, report, round, witness)]),
    ];
    yield section(`Round ${round}`, [table([column('Phase', 11), `What happened in round ${round}`], rows)]);
  }
}

function amended(before: Orders = {}, { tactic, strategy, reserve }: Orders): Orders {
  return { tactic: tactic ?? before.tactic, strategy: strategy ?? before.strategy, reserve: reserve ?? before.reserve };
}

function labelled(label: string, cells: Cell[]): Cell[][] {
  return cells.filter(Boolean).map((cell, place) => [place === 0 ? label : '', cell]);
}

function phaseRows({ phase, ruling, events }: PhaseLog, narrate: Narrator): Cell[][] {
  const told = events.flatMap((event) => (event.kind === 'orders' ? [] : (narrate(event) ?? [])));
  return labelled(
    ruling ? 'The GM' : PHASE_NAMES[phase],
    told.map(({ text, sum }) => ({ text, note: sum })),
  );
}

/** Units with the same orders share a line. */
function ordersInWords(fielded: number[], orders: Orders[], { names }: Witness): string {
  const lines = new Map<string, (string | undefined)[]>();
  for (const force of fielded) {
    const { tactic, strategy, reserve } = orders[force] ?? {};
    const parts = [
      tactic && tactic !== STANDARD_TACTIC.id && entryName(tactic),
      strategy && strategy !== STANDARD_STRATEGY.id && `${entryName(strategy)} strategy`,
      reserve && 'In reserve',
    ];
    const words = parts.filter(Boolean).join(', ') || 'Standard';
    lines.set(words, [...(lines.get(words) ?? []), names.units[force]]);
  }
  return [...lines].map(([words, units]) => `${words}: ${units.join(' · ')}`).join('\n');
}

function hpInWords(fielded: number[], { forces }: Report, round: number, { names }: Witness): string {
  return fielded
    .map((force) => {
      const { hpByRound = [], hpAfter } = forces[force] ?? {};
      const [before, after] = [hpByRound[round - 1], hpByRound[round] ?? hpAfter];
      return `${names.units[force]} ${after}${before == null || before === after ? '' : ` (from ${before})`}`;
    })
    .join(' · ');
}
