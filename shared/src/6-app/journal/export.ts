import { deepEqual } from 'fast-equals';
import { type Id, kindOf } from '../../1-core/values/ids';
import { Campaign } from '../../3-war/campaign/campaign';
import { type AnyRecord, type Change, isKind, type Kind } from '../../3-war/campaign/records';
import type { War } from '../../3-war/campaign/war';
import type { PlayedAction } from '../registry/playthrough';
import { isPresent } from '../registry/schemas';
import { attachmentsOf } from './attachments';
import type { Journal } from './journal';
import { rewriteTexts, textsIn } from './texts';
import { weeksClosedAfter } from './weeks';
import { type Written, writeJournal } from './write';

/** These end by running their course and hold nothing that the GM wrote. A past week would be wrong without them. */
const PASSING: readonly Kind[] = ['march', 'meeting', 'siege', 'gear', 'forage'];

const REWRITTEN_NOTE = '(since rewritten)';

/**
 * The file to share: one line for each closed week and one for today, so that past weeks can still be viewed and
 * branched. It has no undo trail, and nothing that the GM has deleted or rewritten.
 */
export function writeExport({ steps, war: today }: Journal, id: string): Written {
  const ended = endedByPlay(steps);
  const then = new Campaign();
  const exported = new Campaign();
  const lines: PlayedAction[] = [];
  const everTouched = new Set<Id<Kind>>();
  const touched = new Set<Id<Kind>>();
  const addLine = (label: string, ids: Set<Id<Kind>>, versionOf: (id: Id<Kind>) => AnyRecord | undefined): void => {
    const change = difference(exported, ids, versionOf);
    exported.apply(change);
    if (change.put.length + change.del.length > 0) lines.push({ label, change });
  };

  let closed = 0;
  for (const { change } of steps) {
    then.apply(change);
    for (const each of [...change.put.map((record) => record.id), ...change.del]) {
      touched.add(each);
      everTouched.add(each);
    }
    const weeks = weeksClosedAfter(change) ?? closed;
    if (weeks === closed) continue;
    addLine(`Week ${weeks}`, touched, (each) => pastVersion(each, then, today, ended));
    touched.clear();
    closed = weeks;
  }
  addLine(`Week ${closed + 1} so far`, everTouched, (each) => today.find(each));
  return writeJournal(lines, { id, settled: lines.length });
}

/** The records that have gone without the GM deleting them. A battle that gives way to its report is one. */
function endedByPlay(steps: readonly PlayedAction[]): Set<Id<Kind>> {
  return new Set(
    steps.flatMap(({ change: { put, del } }) =>
      put.some((record) => isKind(record, 'report')) ? del : del.filter((id) => PASSING.includes(kindOf(id))),
    ),
  );
}

function difference(war: War, ids: Set<Id<Kind>>, versionOf: (id: Id<Kind>) => AnyRecord | undefined): Change {
  const change: Change = { put: [], del: [] };
  for (const id of ids) {
    const version = versionOf(id);
    if (deepEqual(version, war.find(id))) continue;
    if (version) change.put.push(version);
    else change.del.push(id);
  }
  return change;
}

/** A record as it stood then, less whatever has since been deleted or rewritten. */
function pastVersion(id: Id<Kind>, then: War, today: War, ended: Set<Id<Kind>>): AnyRecord | undefined {
  const travels = (each: Id<Kind>): boolean =>
    then.find(each) !== undefined && (today.find(each) !== undefined || ended.has(each));
  const [old, latest] = [then.find(id), today.find(id)];
  if (!old || !travels(id)) return undefined;
  if (old === latest) return old;
  return rewriteTexts(isPresent(id) || !latest ? old : latest, (text, role) => {
    if (role === 'reference') return travels(text as Id<Kind>) ? text : undefined;
    if (role === 'attachment') return latest && attachmentsOf([latest]).includes(text) ? text : undefined;
    return text === '' || (latest && textsIn(latest, 'note').includes(text)) ? text : REWRITTEN_NOTE;
  });
}
