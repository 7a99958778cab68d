// Format 1 kept only a term's label. This is the one place that works out a source from one.

import { ABILITIES, BOONS, CONDITIONS, MORALE_MODIFIERS, RESOURCES, TACTICS } from './old-names';

interface OldSource {
  kind: string;
  key: string;
}

/** One of the GM's own abilities or boons. */
export interface OldRule {
  id: string;
  kind: string;
  name: string;
}

export type OldTerm = [label: string, amount: number, cancelled?: string];

const NAMES = {
  ability: ABILITIES,
  boon: BOONS,
  gear: RESOURCES,
  condition: CONDITIONS,
  tactic: TACTICS,
  moraleModifier: MORALE_MODIFIERS,
};

const SOURCES = new Map<string, OldSource>([
  ...Object.entries(NAMES).flatMap(([kind, names]) =>
    [...names].map(([name, key]): [string, OldSource] => [name, { kind, key }]),
  ),
  ['Walls', { kind: 'condition', key: 'fortifications' }],
  ['Water', { kind: 'condition', key: 'fortifications' }],
  ['Other Defense', { kind: 'condition', key: 'fortifications' }],
  ['Taunted', { kind: 'tactic', key: 'taunt' }],
  ['Courage lent', { kind: 'ability', key: 'inspire-courage' }],
]);

export const RULING_PREFIX = 'Ruling: ';

/** A built-in name may be qualified, as in "Merciless (General)" or "Rain, halved by Blind-Fighting". */
export function sourceOfLabel(label: string, rules: readonly OldRule[] = []): OldSource | undefined {
  if (label.startsWith(RULING_PREFIX)) {
    return { kind: 'ruling', key: label.slice(RULING_PREFIX.length).replace(/ \(set to [^()]*\)$/, '') };
  }
  const rule = rules.find(({ name }) => name === label);
  return rule ? { kind: rule.kind, key: rule.id } : SOURCES.get(label.replace(/( \(|,).*/, ''));
}

/** A term as format 2 stores it. Whatever was labelled as a ruling was kept from the players, and so stays secret. */
export function packTerm([label, amount, cancelled]: OldTerm, source?: OldSource): unknown[] {
  const details = {
    ...(source?.kind === 'ruling' && { secret: true }),
    ...(cancelled && { cancelled }),
  };
  const packed = source ? `${source.kind}:${source.key}` : null;
  if (Object.keys(details).length > 0) return [label, amount, packed, details];
  return packed ? [label, amount, packed] : [label, amount];
}
