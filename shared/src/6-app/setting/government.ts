import { z } from 'zod';
import { listed } from '../../1-core/text/format';
import { bpField, MAX_BP, whole } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { named } from '../../2-rules/model/lookup';
import { ALIGNMENTS } from '../../2-rules/model/troops';
import type { War } from '../../3-war/campaign/war';
import { adjustmentsOf } from '../../3-war/government/adjustments';
import { addCounts, LAND_COUNT_NAMES, LAND_COUNTS, type LandCount } from '../../3-war/government/land/counts';
import { claimsOf } from '../../3-war/government/land/territory';
import { openTurn } from '../../3-war/government/period';
import {
  type Adjustment,
  adjustmentSchema,
  type Edicts,
  type Government,
  governmentSchema,
} from '../../3-war/government/records';
import { byKey, RENOWNS, SCORES } from '../../3-war/government/scores';
import { sheetOf } from '../../3-war/government/sheet';
import { beginGoverning, TYPED_SCORES } from '../../3-war/government/switching';
import { FORMS, HOLIDAYS, PROMOTIONS, TAXATIONS } from '../../3-war/government/tables';
import { type RuleTable, rowIds } from '../../3-war/rule-tables/table';
import { figure, flag, list, object, text } from '../../5-papers/json/fields';
import { oneOf } from '../../5-papers/json/read-json';
import { name, unlessEmpty } from './fields';
import { leadersField, readSeats, writeLeaders } from './leaders';
import type { SettingSetup } from './setup';

const { shape } = governmentSchema;

const termField = object({
  name,
  ...byKey(SCORES, () => whole(-MAX_BP, MAX_BP).optional()),
  origin: text.default('gm'),
  place: name.optional(),
  /** The phase that ends it, or the days that it has left. */
  ends: z.union([whole(1, 1_000_000), text], { error: 'Give a number of days, "upkeep" or "events"' }).optional(),
  secret: flag.optional(),
});

export const governmentField = object({
  alignment: text.default('Neutral'),
  form: text.default('Autocracy'),
  leaders: leadersField.default({}),
  edicts: object({
    holidays: figure('the holidays in a year').default(0),
    promotion: text.default('None'),
    taxation: text.default('None'),
  }).prefault({}),
  hexes: z.record(text, whole(0, 999_999), { error: 'Write them as { "claimed": 12, "Farm": 3 }' }).default({}),
  renown: list(text, 'choices', 6).default([]),
  greatestSize: shape.greatestSize.default(0),
  food: shape.food.default(0),
  anarchy: flag.default(false),
  terms: list(termField, 'terms', 2000).default([]),
  setAside: list(object({ purpose: name, amount: bpField }), 'purposes', 2000).default([]),
  fields: list(object(shape.fields.element.shape), 'fields', 100).default([]),
});
type WrittenGovernment = z.output<typeof governmentField>;

interface WrittenPolity extends Partial<Record<(typeof TYPED_SCORES)[number] | 'taxes', unknown>> {
  name: string;
  government?: WrittenGovernment;
}

/** Once its commanders, settlements and sieges are there, so that its first turn opens on the true figures. */
export function govern(setup: SettingSetup, { government: given, ...typed }: WrittenPolity, within: string): void {
  if (!given) return;
  const at = `${within}.government`;
  const polity = setup.id('polity', typed.name, within);
  const idle = [...TYPED_SCORES, 'taxes' as const].filter((key) => typed[key] !== undefined);
  if (idle.length > 0) setup.notices.push(`${typed.name} is governed, so its sheet gives its ${listed(idle)}.`);
  const { greatestSize, food, anarchy, fields } = given;
  const charter = {
    ...{ greatestSize, food, anarchy, fields },
    alignment: named(ALIGNMENT_NAMES, given.alignment, 'an alignment', `${at}.alignment`).name,
    form: rowNamed(FORMS, given.form, 'a form of government', `${at}.form`),
    renown: given.renown.map((each, place) => oneOf(RENOWNS, each, 'fame or infamy', `${at}.renown.${place}`)),
    edicts: readEdicts(given.edicts, `${at}.edicts`),
    land: readCounts(given.hexes, `${at}.hexes`),
    seats: readSeats(setup, polity, given.leaders, `${at}.leaders`),
  };
  if (Object.keys(charter.land).length > 0 && claimsOf(setup.war, polity).length > 0) {
    refuse('Its claims are on the map, so leave out its hexes as counts', `${at}.hexes`);
  }
  const terms = given.terms.map((term, place) => readTerm(setup, polity, term, `${at}.terms.${place}`));
  setup.arrange(at, (war) => {
    beginGoverning(war, polity, charter, false);
    for (const term of terms) war.add('adjustment', term);
    for (const fund of given.setAside) war.add('fund', { ...fund, polity });
    openTurn(war, polity, 1, war.day);
  });
}

const ALIGNMENT_NAMES = ALIGNMENTS.map((name) => ({ name, aliases: name === 'Neutral' ? ['True Neutral'] : [] }));

function rowNamed<Row extends string>(table: RuleTable<Row>, given: string, what: string, at: string): Row {
  const rows = rowIds(table).map((row) => ({ row, name: table.rows[row].name, aliases: [row] }));
  return named(rows, given, what, at).row;
}

function readEdicts({ holidays, promotion, taxation }: WrittenGovernment['edicts'], at: string): Edicts {
  const counts = rowIds(HOLIDAYS);
  const count =
    typeof holidays === 'string'
      ? rowNamed(HOLIDAYS, holidays, 'a number of holidays', `${at}.holidays`)
      : counts.find((each) => each === String(holidays));
  return {
    holidays: count ?? refuse(`A year has ${listed(counts, 'or')} holidays`, `${at}.holidays`),
    promotion: rowNamed(PROMOTIONS, promotion, 'a level of promotion', `${at}.promotion`),
    taxation: rowNamed(TAXATIONS, taxation, 'a level of taxation', `${at}.taxation`),
  };
}

/** A Bridge is part of its Road, and so counts for nothing. */
const COUNT_NAMES = [
  ...LAND_COUNTS.map((count) => ({
    count,
    name: LAND_COUNT_NAMES[count],
    aliases: count === 'rivers' ? ['River'] : [],
  })),
  { count: null, name: 'Bridge' },
];

function readCounts(given: WrittenGovernment['hexes'], at: string): Government['land'] {
  const counts: Partial<Record<LandCount, number>> = {};
  for (const [key, hexes] of Object.entries(given)) {
    const { count, name } = named(COUNT_NAMES, key, 'a count of hexes', at);
    if (count && count in counts) refuse(`${name} is listed twice`, at);
    if (count) counts[count] = hexes;
  }
  return addCounts({}, counts);
}

function readTerm(
  setup: SettingSetup,
  polity: Id<'polity'>,
  { name, origin, place, ends, secret, ...amounts }: z.output<typeof termField>,
  at: string,
): Omit<Adjustment, 'id'> {
  return {
    ...{ polity, name, amounts },
    origin: oneOf(adjustmentSchema.shape.origin.options, origin, 'an origin', `${at}.origin`),
    ...(place && { place: setup.id('place', place, `${at}.place`) }),
    ...(typeof ends === 'number' && { ends: setup.war.day + ends }),
    ...(typeof ends === 'string' && {
      ends: oneOf(['upkeep', 'events'] as const, ends, 'a phase that ends a term', `${at}.ends`),
    }),
    ...(secret && { secret }),
  };
}

/** Undefined for a polity that is kept by hand. */
export function writeGovernment(war: War, polity: Id<'polity'>): z.input<typeof governmentField> | undefined {
  const sheet = sheetOf(war, polity);
  if (!sheet) return undefined;
  const { alignment, form, edicts, land, renown, greatestSize, food, anarchy, fields } = sheet.government;
  const counts = LAND_COUNTS.flatMap((count) => (land[count] ? [[LAND_COUNT_NAMES[count], land[count]]] : []));
  const terms = adjustmentsOf(war, polity).map(({ name, amounts, origin, place, ends, secret }) => ({
    ...{ name, ...amounts, secret },
    origin: origin === 'gm' ? undefined : origin,
    place: place && war.get(place).name,
    ends: typeof ends === 'number' ? ends - war.day : ends,
  }));
  return {
    alignment,
    form: FORMS.rows[form].name,
    leaders: writeLeaders(war, polity, sheet.council),
    edicts: {
      holidays: Number(edicts.holidays),
      promotion: PROMOTIONS.rows[edicts.promotion].name,
      taxation: TAXATIONS.rows[edicts.taxation].name,
    },
    hexes: sheet.territory.hexes.length === 0 ? Object.fromEntries(counts) : undefined,
    renown: unlessEmpty(renown),
    greatestSize: greatestSize > sheet.size.value ? greatestSize : undefined,
    food: food || undefined,
    anarchy: anarchy || undefined,
    terms: unlessEmpty(terms),
    setAside: unlessEmpty(
      war.all('fund').flatMap(({ polity: owner, purpose, amount }) => (owner === polity ? { purpose, amount } : [])),
    ),
    fields: unlessEmpty(fields),
  };
}
