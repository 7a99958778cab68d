import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { nameKey, sameName } from '../../1-core/text/names';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { leaderSchema, troopsInputSchema } from '../../2-rules/rule-sets/schemas';
import { musterCautions, raiseLevies, TOO_MANY } from '../army/muster';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import { assign, enlist, unseatingCautions } from '../commanders/service';
import { MAX_UNITS_AT_ONCE, subjectsOf } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { addPlace } from '../realm/place-actions';
import { type Spot, spotSchema } from '../realm/records';
import { placeNamed } from '../realm/whereabouts';
import { enterWar, foundingSchema } from './founding';

const newcomer = z.object({ name: nameField });

/** Whose a unit is, who leads it and where it stands: each something in the campaign, or the name of a new one. */
export const tiesSchema = z
  .object({
    polity: z.union([idOf('polity'), newcomer]),
    commander: z.union([idOf('commander'), leaderSchema.partial().extend(newcomer.shape)]),
    place: z.union([spotSchema, newcomer]),
  })
  .partial();
type Ties = z.infer<typeof tiesSchema>;

const importSchema = z.object({
  /** For the units whose ties name none. */
  polity: idOf('polity').nullable(),
  troops: z.array(troopsInputSchema).min(1, 'There is no {unit} to import').max(MAX_UNITS_AT_ONCE, TOO_MANY),
  /** In the order of `troops`. */
  ties: z.array(tiesSchema).max(MAX_UNITS_AT_ONCE).default([]),
  paid: z.boolean().default(false),
  /** Whether a new place goes to the polity of the first unit there. */
  holdPlaces: z.boolean().default(false),
});

export const importActions = {
  /** A roster describes what already is, so only a purchase or a change of command draws cautions. */
  'unit.import': action(importSchema, (war, { troops, ties, paid, holdPlaces, ...usual }) => {
    const levies = troops.map((each, row) => {
      const polity = polityMeant(war, ties[row]?.polity) ?? usual.polity;
      return { troops: each, polity, place: spotMeant(war, ties[row]?.place, holdPlaces ? polity : null) };
    });
    const units = raiseLevies(war, levies, paid);
    const cautions = giveCommands(war, units, ties);
    war.caution([...(paid ? musterCautions(war, units, paid) : []), ...cautions], subjectsOf(units));
    return { label: `Import ${counted(units.length, inWordsOf(war, '{unit}'))}`, value: units.map(({ id }) => id) };
  }),
};

function polityMeant(war: Draft, tie: Ties['polity']): Id<'polity'> | undefined {
  if (typeof tie !== 'object') return tie;
  const founded = war.all('polity').find(({ name, retired }) => !retired && sameName(name, tie.name));
  return (founded ?? enterWar(war, foundingSchema.parse({ name: tie.name, treasury: 0 }))).id;
}

function spotMeant(war: Draft, tie: Ties['place'], holder: Id<'polity'> | null): Spot | null {
  if (typeof tie !== 'object') return tie ?? null;
  return (placeNamed(war, tie.name) ?? addPlace(war, tie.name, holder)).id;
}

/** A commander leads one unit, the first that names them. Gives the cautions. */
function giveCommands(war: Draft, units: readonly Unit[], ties: readonly Ties[]): string[] {
  const cautions: string[] = [];
  const named = new Set<string>();
  for (const [row, unit] of units.entries()) {
    const tie = ties[row]?.commander;
    if (!tie) continue;
    const key = typeof tie === 'object' ? `${unit.polity} ${nameKey(tie.name)}` : tie;
    if (named.has(key)) continue;
    named.add(key);
    const commander =
      typeof tie === 'object' ? enlist(war, { ...ruleSetOf(war).leaders.blank, ...tie }, unit.polity, cautions) : tie;
    cautions.push(...unseatingCautions(war, commander, unit.id));
    assign(war, commander, unit.id, cautions);
  }
  return cautions;
}
