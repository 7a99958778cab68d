import type { EntryId } from '../../1-core/values/entry-ids';
import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import type { Listed } from '../../2-rules/model/lookup';
import { findEntry } from '../../2-rules/model/lookup';
import { type AnyRecord, isKind } from '../../3-war/campaign/records';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';

/** Records also refer to the catalogue, and the rules would pass over an id that they did not know. */
export function unknownEntriesIn(record: AnyRecord, war: War): EntryId[] {
  const unknown = (list: readonly Listed[], ids: EntryId[]): EntryId[] => ids.filter((id) => !findEntry(list, id));
  const keys = (picks: { key: EntryId }[]): EntryId[] => picks.map(({ key }) => key);

  if (isKind(record, 'unit') || isKind(record, 'template')) {
    const abilities = abilitiesWith(ruleSetOf(war), war.all('rule'));
    return [
      ...unknown(abilities, keys(record.abilities)),
      ...unknown(ruleSetOf(war).catalogue.resources, keys(record.resources)),
    ];
  }
  if (isKind(record, 'commander')) {
    const offices = record.office === null ? [] : [record.office];
    return [
      ...unknown(boonsWith(ruleSetOf(war), war.all('rule')), record.boons),
      ...unknown(ruleSetOf(war).catalogue.offices, offices),
    ];
  }
  return isKind(record, 'gear') ? unknown(ruleSetOf(war).catalogue.resources, [record.resource.key]) : [];
}
