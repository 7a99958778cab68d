import { fold } from '@warledger/shared/1-core/text/near-name';
import { writePick } from '@warledger/shared/2-rules/catalogue/picks';
import { conditionsOf, type UnitCondition } from '@warledger/shared/3-war/army/conditions';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { marchOf } from '@warledger/shared/3-war/forces/engagements';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { whereaboutsOf } from '@warledger/shared/3-war/realm/whereabouts';
import type { FiguredUnit } from '../units/UnitsPreview';

export const SHOWN = { serving: 'Under arms', troubled: 'In trouble', former: 'Former {units}' };
export const EVERY_POLITY = 'all';

export interface Filter {
  /** A polity's id, `EVERY_POLITY`, or '' for those who serve none. */
  polity: string;
  search: string;
}

export interface RosterFilter extends Filter {
  shown: keyof typeof SHOWN;
}

export interface RosterRow extends FiguredUnit {
  /** Its name, with a number if it has namesakes. */
  label: string;
  commander: string;
  where: string;
  /** The place that it is marching to. */
  goal?: string;
  conditions: UnitCondition[];
}

export function rosterRows(war: War, { polity, shown }: Omit<RosterFilter, 'search'>): RosterRow[] {
  return war
    .all('unit')
    .filter((unit) => isUnderArms(unit) === (shown !== 'former'))
    .filter((unit) => isOfPolity(unit, polity))
    .map((unit) => rowOf(war, unit))
    .filter(({ conditions }) => shown !== 'troubled' || conditions.some(({ trouble }) => trouble));
}

export function isOfPolity({ polity }: Pick<Unit, 'polity'>, wanted: Filter['polity']): boolean {
  return wanted === EVERY_POLITY || (polity ?? '') === wanted;
}

export function searchRows(war: War, rows: RosterRow[], search: string): RosterRow[] {
  if (search === '') return rows;
  const matches = nameMatcher(search);
  return rows.filter(({ unit, label, commander, where, conditions }) => {
    const picks = [...unit.resources, ...unit.abilities].map((pick) => writePick(pick, war.all('rule')));
    return matches([label, unit.creature, commander, where, ...conditions.map(({ name }) => name), ...picks]);
  });
}

/** Whether each word of a search is in one of some texts. Accents do not count, so "epee" finds Épée. */
export function nameMatcher(search: string): (texts: readonly (string | null | undefined)[]) => boolean {
  const bare = (text: string): string => fold(text.normalize('NFD'));
  const words = search.split(/\s+/).map(bare);
  return (texts) => words.every((word) => texts.some((text) => bare(text ?? '').includes(word)));
}

function rowOf(war: War, unit: Unit): RosterRow {
  const march = marchOf(war, unit.id);
  return {
    unit,
    label: labelOf(war, unit),
    figures: unitFigures(war, unit),
    commander: unit.commander ? war.get(unit.commander).name : '',
    where: whereaboutsOf(war, unit),
    goal: march && spotName(war, march.to),
    conditions: conditionsOf(war, unit),
  };
}
