import { eachRecord, kindOfOld, type OldRecord } from '../rewrites';
import { RULING_PREFIX, sourceOfLabel } from './labels';

interface OldFighter {
  target?: number;
  attacked?: number;
  checks?: number;
  marks?: { source: string }[];
}

/** A `fray` becomes a `battleProgress`, in which a unit's fields have plain names and its marks have sources. */
export const renameFrays = eachRecord(['battle', 'fray'], (record) =>
  kindOfOld(record.id) === 'fray' ? upgradeFray(record) : upgradeBattle(record),
);

function renamed(id: string): string {
  return id.replace('fray', 'battleProgress');
}

function upgradeBattle({ fray, ...battle }: OldRecord): OldRecord {
  return typeof fray === 'string' ? { ...battle, progressId: renamed(fray) } : battle;
}

function upgradeFray(fray: OldRecord): OldRecord {
  const progress = fray.progress as { units: OldFighter[] };
  return { ...fray, id: renamed(fray.id), progress: { ...progress, units: progress.units.map(upgradeFighter) } };
}

function upgradeFighter({ target, attacked, checks, marks, ...rest }: OldFighter): object {
  return {
    ...rest,
    ...(target !== undefined && { lastTarget: target }),
    ...(attacked !== undefined && { lastAttackRound: attacked }),
    ...(checks !== undefined && { checksThisRound: checks }),
    ...(marks && { marks: marks.map((mark) => ({ amount: 0, ...mark, source: sourceOfMark(mark.source) })) }),
  };
}

function sourceOfMark(label: string): object | undefined {
  return label.startsWith(RULING_PREFIX)
    ? { kind: 'ruling', key: label.slice(RULING_PREFIX.length) }
    : sourceOfLabel(label);
}
