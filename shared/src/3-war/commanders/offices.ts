import { z } from 'zod';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryIdField } from '../../1-core/values/entry-ids';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryName } from '../../2-rules/catalogue/names';
import { entryOf } from '../../2-rules/model/lookup';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { aboutCommander, commanderToChange, holderOf, servingCommander } from '../forces/duty';
import { labelOf } from '../forces/labels';
import { seatCommander } from '../government/leaders';

export const appointCommander = action(
  z.object({ commander: idOf('commander'), office: entryIdField.nullable() }),
  (war, { commander: id, office }) => {
    const before = office ? servingCommander(war, id) : commanderToChange(war, id);
    appoint(war, id, office);
    const { name, office: held } = war.get(id);
    return held
      ? `Appoint ${labelOf(war, { id, name })} ${entryName(held)}`
      : `Relieve ${labelOf(war, { id, name })} as ${before.office ? entryName(before.office) : 'officer'}`;
  },
);

/** For an appointment made in passing, where the GM may not have seen who has the office. */
export function successionCautions(war: War, id: Id<'commander'>, office: EntryId | null): string[] {
  const { name, polity } = war.get(id);
  const holder = office && polity && holderOf(war, polity, office);
  if (!office || !holder || holder.id === id) return [];
  return [
    `${labelOf(war, holder)} is ${entryName(office)} of ${war.get(polity).name}, and would lose the office to ${labelOf(war, { id, name })}.`,
  ];
}

/** An office has one holder in a polity, and a commander holds one. Its boon is derived, so it goes with the office. */
export function appoint(war: Draft, id: Id<'commander'>, wanted: EntryId | null): void {
  const commander = war.get(id);
  const office = wanted && entryOf(ruleSetOf(war).catalogue.offices, wanted, 'an office', 'office').id;
  if (office === commander.office) return;
  const former = commander.office && entryName(commander.office);
  if (!office) {
    war.patch(id, { office: null });
    war.chronicle('commanders', `${commander.name} is no longer ${former}.`, aboutCommander(commander));
    return;
  }
  if (!commander.polity)
    refuse(inWordsOf(war, `${labelOf(war, commander)} serves no {polity}, and only a {polity} has offices`), 'office');
  const outgoing = holderOf(war, commander.polity, office);
  if (outgoing) war.patch(commanderToChange(war, outgoing.id).id, { office: null });
  seatCommander(war, war.patch(id, { office }), office);
  const succession = outgoing
    ? `, in place of ${outgoing.name === commander.name ? 'the other ' : ''}${outgoing.name}`
    : '';
  const vacated = former ? ` The office of ${former} falls vacant.` : '';
  const text = `${commander.name} becomes ${entryName(office)} of ${war.get(commander.polity).name}${succession}.${vacated}`;
  war.chronicle('commanders', text, [...aboutCommander(commander), outgoing?.id], 'promotion');
}
