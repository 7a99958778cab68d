import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { inOrderOfMaking } from '../../3-war/campaign/campaign';
import { Draft } from '../../3-war/campaign/draft';
import type { AnyRecord, Kind } from '../../3-war/campaign/records';
import { SETTINGS } from '../../3-war/campaign/settings';
import type { War } from '../../3-war/campaign/war';
import { bringNewsForward } from '../../5-papers/gazette/actions';
import { textsIn } from './texts';
import { presentRecords } from './weeks';
import { type Written, writeJournal } from './write';

/** A new file in which the war goes on as it stands today. Its history stays behind in the volume before. */
export function writeNextVolume(war: War, id: string): Written {
  const earlier = war.settings.volume?.number ?? 1;
  const number = earlier + 1;
  const suffix = `, volume ${number}`;
  const title = war.settings.name.replace(new RegExp(`, volume ${earlier}\\b`), '');
  const name = `${title.slice(0, MAX_NAME_LENGTH - suffix.length)}${suffix}`;

  const draft = new Draft(war);
  bringNewsForward(draft);
  draft.patch<'settings'>(SETTINGS, { name, volume: { number, day: war.day } });
  for (const { id: polity, treasury } of war.all('polity')) {
    const line = { category: 'opening', label: `Brought forward from volume ${earlier}`, amount: treasury } as const;
    draft.add('posting', { polity, day: war.day, lines: [line], balance: treasury });
  }
  draft.chronicle('ruling', `Volume ${number} begins. The war so far is in ${war.settings.name}.`);
  const { put } = draft.finish();
  const records = withAllTheyName(draft, [...presentRecords(draft), ...put]);
  return writeJournal([{ label: `Begin ${name}`, change: { put: records, del: [] } }], { id });
}

/** An open battle needs its phases, for one, and a scene its log and its battle's report. */
function withAllTheyName(war: War, records: AnyRecord[]): AnyRecord[] {
  const needed = new Set(records.map(({ id }): Id<Kind> => id));
  const found: AnyRecord[] = [];
  for (const id of needed) {
    const record = war.find(id);
    if (!record) continue;
    found.push(record);
    for (const named of textsIn(record, 'reference')) needed.add(named as Id<Kind>);
  }
  return inOrderOfMaking(found);
}
