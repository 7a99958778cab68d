import { type Id, kindOf, serialOf } from '../../1-core/values/ids';
import type { AnyRecord, Change, Kind, RecordOf } from './records';
import { War } from './war';

/** The folded state of a campaign. Applying a change costs the size of the change, however old the war. */
export class Campaign extends War {
  private readonly tables = new Map<Kind, Map<string, AnyRecord>>();
  private readonly lists = new Map<Kind, readonly AnyRecord[]>();

  constructor(records: AnyRecord[] = []) {
    super();
    this.apply({ put: records, del: [] });
  }

  find<K extends Kind>(id: Id<K>): RecordOf<K> | undefined {
    return this.tables.get(kindOf(id))?.get(id) as RecordOf<K> | undefined;
  }

  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    const list = this.lists.get(kind) ?? inOrderOfMaking(this.table(kind).values());
    this.lists.set(kind, list);
    return list as readonly RecordOf<K>[];
  }

  /** Returns the change that takes this one back. */
  apply({ put, del }: Change): Change {
    const reverse: Change = { put: [], del: [] };
    for (const record of put) {
      const table = this.tableToChange(record.id);
      const before = table.get(record.id);
      if (before) reverse.put.push(before);
      else reverse.del.push(record.id);
      table.set(record.id, record);
    }
    for (const id of del) {
      const table = this.tableToChange(id);
      const before = table.get(id);
      if (before) reverse.put.push(before);
      table.delete(id);
    }
    return reverse;
  }

  private table(kind: Kind): Map<string, AnyRecord> {
    let table = this.tables.get(kind);
    if (!table) {
      table = new Map();
      this.tables.set(kind, table);
    }
    return table;
  }

  private tableToChange(id: Id<Kind>): Map<string, AnyRecord> {
    const kind = kindOf(id);
    this.lists.delete(kind);
    return this.table(kind);
  }
}

export function inOrderOfMaking(records: Iterable<AnyRecord>): AnyRecord[] {
  return Array.from(records, (record) => ({ record, serial: serialOf(record.id) }))
    .sort((a, b) => a.serial - b.serial)
    .map(({ record }) => record);
}
