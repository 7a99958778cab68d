import { eachRecord, kindOfOld, type OldRecord } from '../rewrites';
import { each, fields, type Upgrade } from './fields';
import type { OldRule } from './labels';
import * as old from './old-names';

type Names = ReadonlyMap<string, string>;

function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds an id as the release found an entry: by its name or an alias, whatever the case, spacing and punctuation. */
function finderIn(names: Names): (name: string) => string | undefined {
  const ids = new Set(names.values());
  const aliases = [...old.ALIASES].filter(([, id]) => ids.has(id));
  const folded = new Map([...aliases, ...names].map(([name, id]) => [fold(name), id]));
  return (name) => names.get(name) ?? folded.get(fold(name));
}

/** A name that is in no table stays, so that the check of the file can tell the GM what it was. */
function idIn(names: Names): (name: string) => string {
  const find = finderIn(names);
  return (name) => find(name) ?? name;
}

const [findAbility, findBoon, findOffice] = [finderIn(old.ABILITIES), finderIn(old.BOONS), finderIn(old.OFFICES)];
const [tactic, strategy, conditions] = [idIn(old.TACTICS), idIn(old.STRATEGIES), each(idIn(old.CONDITIONS))];
const EXEMPTABLE = new Map([
  ...old.ABILITIES,
  ...old.BOONS,
  ...old.RESOURCES,
  ...old.CONDITIONS,
  ...old.MORALE_MODIFIERS,
]);
/** A power, a choice, a tally, or the source of an event. */
const word = idIn(new Map([...EXEMPTABLE, ...old.TACTICS, ...old.OTHER_WORDS]));

/** Exemptions and ticks counted only under their exact names. Any other did nothing, and is dropped. */
function exactly(names: Names, rules: readonly OldRule[] = []): Upgrade {
  return (given: string[]) =>
    given.flatMap((name) =>
      [names.get(name) ?? [], rules.filter((rule) => rule.name === name).map(({ id }) => id)].flat(),
    );
}

const gear = fields({ key: idIn(old.RESOURCES), engineTypes: exactly(old.SCENE_ENTRIES) });
const orders = fields({ tactic, strategy });

function ownRule(rules: readonly OldRule[], kind: string, name: string): string | undefined {
  const own = rules.filter((rule) => rule.kind === kind);
  return (own.find(({ id }) => id === name) ?? own.find((rule) => fold(rule.name) === fold(name)))?.id;
}

function leader(rules: readonly OldRule[]): Upgrade {
  return fields({
    proficiencies: each(idIn(old.PROFICIENCIES)),
    boons: each((name: string) => findBoon(name) ?? ownRule(rules, 'boon', name) ?? name),
    office: (name: string) => findOffice(name) ?? null,
  });
}

/** A unit, a template, or a unit in a plan or a battle. */
function troops(rules: readonly OldRule[]): Upgrade {
  const ability = (name: string): string => findAbility(name) ?? ownRule(rules, 'ability', name) ?? name;
  return fields({
    resources: each(gear),
    abilities: each((pick: { key: string; tag?: string }) => {
      const key = ability(pick.key);
      return { ...pick, key, ...(key === 'immunity' && pick.tag && { tag: ability(pick.tag) }) };
    }),
    leader: leader(rules),
    exempt: exactly(EXEMPTABLE, rules),
    ticked: exactly(old.MORALE_MODIFIERS),
    orders,
  });
}

const fieldConditions = fields({ conditions, sides: each(fields({ conditions })) });

/** A battle that has begun goes by its own copies of the GM's rules. */
function setup(given: { custom: OldRule[] }): object {
  return fields({ units: each(troops(given.custom)) })(fieldConditions(given));
}

/** A power was given by `name`, and what a roll was for by `purpose`. */
function withKeys({ name, purpose, ...rest }: { name?: string; purpose?: string }): object {
  return { ...rest, ...(name && { key: word(name) }), ...(purpose && { source: word(purpose) }) };
}

const wordFields = fields({ tactic, strategy, choice: word, source: word });

function event(given: { source?: string; name?: string }): object {
  const { source, ...unsourced } = given;
  return source === 'Out of reach' ? unsourced : withKeys(wordFields(given));
}

const fighter = fields({ tactic, strategy, shape: word, tallies: each(word), pending: each(fields({ source: word })) });

const KINDS: Record<string, (rules: readonly OldRule[]) => Upgrade> = {
  unit: troops,
  template: troops,
  commander: leader,
  gear: () => fields({ resource: gear }),
  battle: (rules) =>
    fields({
      conditions,
      sides: each(fields({ conditions, members: each(troops(rules)) })),
      setup,
      opening: fieldConditions,
    }),
  battleProgress: () =>
    fields({
      progress: fields({ units: each(fighter) }),
      orders: each(fields({ tactic, strategy, powers: each(event) })),
    }),
  phase: () => fields({ events: each(event) }),
  report: () => fields({ setup }),
};

/** Troops, commanders and battles hold ids where they held names. Terms and marks have theirs from `labels.ts`. */
export const identifyEntries = eachRecord(Object.keys(KINDS), (record, { after }) => {
  const change = KINDS[kindOfOld(record.id)]?.(after.all('rule') as (OldRecord & OldRule)[]);
  return change?.(record as never) as OldRecord;
});
