import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import { findNamed } from '../../2-rules/catalogue/lookup';
import { OFFICES } from '../../2-rules/catalogue/offices';
import { RESOURCES } from '../../2-rules/catalogue/resources';
import { type AnyRecord, isKind } from '../../3-war/campaign/records';
import type { War } from '../../3-war/campaign/war';

/** Records also refer to the catalogue, by name, and the rules would pass over a name that they did not know. */
export function unknownNamesIn(record: AnyRecord, war: War): string[] {
  const unknown = (list: Parameters<typeof findNamed>[0], names: string[]): string[] =>
    names.filter((name) => !findNamed(list, name));
  const keys = (picks: { key: string }[]): string[] => picks.map(({ key }) => key);

  if (isKind(record, 'unit') || isKind(record, 'template')) {
    const abilities = abilitiesWith(war.all('rule'));
    return [...unknown(abilities, keys(record.abilities)), ...unknown(RESOURCES, keys(record.resources))];
  }
  if (isKind(record, 'commander')) {
    const offices = record.office === null ? [] : [record.office];
    return [...unknown(boonsWith(war.all('rule')), record.boons), ...unknown(OFFICES, offices)];
  }
  return isKind(record, 'gear') ? unknown(RESOURCES, [record.resource.key]) : [];
}
