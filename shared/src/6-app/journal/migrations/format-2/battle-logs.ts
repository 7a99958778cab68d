import { eachStep, kindOfOld, type OldChange, type OldRecord, type OldState } from '../rewrites';
import { type OldRule, type OldTerm, packTerm, sourceOfLabel } from './labels';

interface OldSetup {
  custom: OldRule[];
  units: { drained?: boolean }[];
}

interface OldEvent {
  kind: string;
  unit: number;
  target: number;
  name?: string;
  reason?: string;
  dice?: string;
  roll?: number;
  om?: OldTerm[];
  ac?: OldTerm[];
  damage?: OldTerm[];
  needs?: OldTerm[];
}

/** In a battle's log, terms gain their sources, rolls take the shape that all logs share, and checks say what they are. */
export const sourceBattleLogs = eachStep((change, { after }) => {
  if (!change.put.some(isPhase)) return change;
  const setups = setupsByPhase(change, after);
  const upgraded = (phase: OldRecord): OldRecord => {
    const setup = setups.get(phase.id) ?? { custom: [], units: [] };
    return { ...phase, events: (phase.events as OldEvent[]).map((event) => upgradeEvent(event, setup)) };
  };
  return { ...change, put: change.put.map((record) => (isPhase(record) ? upgraded(record) : record)) };
});

function isPhase({ id }: OldRecord): boolean {
  return kindOfOld(id) === 'phase';
}

/** A phase belongs to an open battle, or to one that the same action concluded. */
function setupsByPhase({ put }: OldChange, after: OldState): Map<string, OldSetup> {
  const open = after.all('battle').map(({ setup, fray }) => ({ setup, phases: after.find(`${fray}`)?.phases }));
  const reports = put.filter(({ id }) => kindOfOld(id) === 'report');
  const owners = [...open, ...reports] as { setup: OldSetup; phases?: string[] }[];
  return new Map(owners.flatMap(({ setup, phases = [] }) => phases.map((phase) => [phase, setup])));
}

function upgradeEvent(event: OldEvent, { custom, units }: OldSetup): object {
  if (event.roll === undefined) return event;
  const { name: _name, dice, roll, om, ac, damage, needs, ...rest } = event;
  const terms = (old: OldTerm[], unit: number): unknown[] =>
    old.map((term) => {
      const [label] = term;
      const carried = label === 'Disease' || (label === 'Energy Drain' && units[unit]?.drained);
      return packTerm(
        term,
        carried
          ? { kind: 'ailment', key: label === 'Disease' ? 'disease' : 'energy-drain' }
          : sourceOfLabel(label, custom),
      );
    });
  return {
    ...rest,
    ...(event.kind === 'check' && causeOfCheck(event)),
    ...(dice && dice !== 'd20' && { dice }),
    rolled: roll,
    ...(om && { bonus: terms(om, event.unit) }),
    ...(ac && { ac: terms(ac, event.target) }),
    ...(damage && { damage: terms(damage, event.unit) }),
    ...(needs && { needs: terms(needs, event.unit) }),
  };
}

function causeOfCheck({ name, reason = '' }: OldEvent): { occasion: string; source?: string } {
  if (name === 'Rout check') return { occasion: 'rout' };
  if (name === 'Withdraw check') return { occasion: 'withdraw' };
  if (name === 'Hit and Run check') return { occasion: 'breakAway', source: 'Hit and Run' };
  if (name === 'Battlefield Command check') return { occasion: 'command' };
  if (reason.startsWith('to ')) return { occasion: reason.startsWith('to jump') ? 'strategy' : 'tactic' };
  return { occasion: 'resist', source: reason.startsWith('taunted') ? 'Taunt' : 'Fear' };
}
