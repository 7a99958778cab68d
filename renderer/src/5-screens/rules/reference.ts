import { bp, counted, listed, signed } from '@warledger/shared/1-core/text/format';
import { buildingNames } from '@warledger/shared/2-rules/catalogue/buildings';
import { abilitiesWith, boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { Pickable, Resource, Tactic } from '@warledger/shared/2-rules/model/entry';
import type { Article } from '@warledger/shared/2-rules/model/guide';
import type { HouseRules } from '@warledger/shared/2-rules/model/house-rules';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import type { RuleSet } from '@warledger/shared/2-rules/model/rule-set';
import type { SizeRow } from '@warledger/shared/2-rules/model/sizes';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapRulesOf } from '@warledger/shared/3-war/map/map-rules';
import { sceneReference } from '@warledger/shared/3-war/scenes/reference';
import { say } from '../../3-session/mirror/words';
import { governmentArticles } from './government-articles';
import { mapArticles } from './map-articles';

interface Chapter {
  title: string;
  entries: readonly Article[];
}

/** The reference, made from the same entries that the engine plays by. */
export function referenceOf(war: War): Chapter[] {
  const ruleSet = ruleSetOf(war);
  const { houseRules } = war.settings;
  const basics = ruleSet.guide.chapters(houseRules);
  const custom = war.all('rule').filter(({ retired }) => !retired);
  const marked = (entry: Pickable): Article => ({ ...entry, note: findEntry(custom, entry.id) && 'Your own' });
  return [
    { title: say('{Units}'), entries: basics.units },
    { title: 'Sizes', entries: ruleSet.sizes.map((size) => sizeArticle(ruleSet, size)) },
    { title: 'Battle', entries: basics.battle },
    {
      title: 'Conditions',
      entries: ruleSet.catalogue.conditions.map((each) => ({
        ...each,
        note: each.scope === 'side' ? 'One side' : 'The whole field',
      })),
    },
    {
      title: 'Tactics',
      entries: ruleSet.catalogue.tactics.map((each) => ({
        ...each,
        note: whoKnows(each),
      })),
    },
    { title: 'Strategies', entries: ruleSet.catalogue.strategies },
    { title: 'Morale modifiers', entries: ruleSet.catalogue.moraleModifiers },
    { title: 'Aftermath', entries: basics.aftermath },
    { title: 'The week', entries: basics.week },
    { title: 'Government', entries: governmentArticles(war) },
    { title: 'Maps and sieges', entries: mapArticles(mapRulesOf(war)) },
    {
      title: 'Resources',
      entries: ruleSet.catalogue.resources.map((resource) => resourceArticle(ruleSet, resource, houseRules)),
    },
    { title: 'Abilities', entries: abilitiesWith(ruleSet, custom).map(marked) },
    { title: 'Boons', entries: boonsWith(ruleSet, custom).map(marked) },
    { title: 'Offices', entries: ruleSet.catalogue.offices },
    ...(war.settings.scenes ? sceneReference(war) : []),
  ].filter(({ entries }) => entries.length > 0);
}

/** The entries that hold every word. Those that have them in their name come first, in a chapter of their own. */
export function searchReference(chapters: Chapter[], query: string): Chapter[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return chapters;
  const holds = (...texts: (string | undefined)[]): boolean => {
    const text = texts.join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const isNamed = ({ name, aliases = [] }: Article): boolean => holds(name, ...aliases);
  const named = chapters.flatMap(({ title, entries }) =>
    entries.filter(isNamed).map((entry) => ({ ...entry, note: [title, entry.note].filter(Boolean).join(' · ') })),
  );
  const mentioned = chapters.map(({ title, entries }) => ({
    title,
    entries: entries.filter((entry) => !isNamed(entry) && holds(entry.name, entry.summary, entry.note)),
  }));
  return [{ title: 'By name', entries: named }, ...mentioned].filter(({ entries }) => entries.length > 0);
}

function whoKnows({ common, proficiency }: Tactic): string {
  if (proficiency) return entryName(proficiency);
  return common ? say('Any {unit}') : 'Must be learned';
}

/** The size at which gear costs its listed price. */
function listedSize({ sizes }: RuleSet): string {
  return (sizes.find(({ multiplier }) => multiplier === 1) ?? sizes[0]).label;
}

function sizeArticle(
  ruleSet: RuleSet,
  { label, men, names, ratingModifier, musterPrice, multiplier, loss }: SizeRow,
): Article {
  const gear = multiplier < 1 ? `1/${Math.round(1 / multiplier)}` : multiplier;
  const costs = musterPrice > 0 ? `${bp(musterPrice)} to muster, and gear costs` : 'Gear costs';
  return {
    name: label,
    note: [counted(men, 'man', 'men'), ...names].join(', '),
    summary: say(
      `{rating} ${signed(ratingModifier)}. ${costs} ${gear} times its price at ${listedSize(ruleSet)}. Its destruction costs ${loss.economy} Economy, ${loss.loyalty} Loyalty and ${loss.stability} Stability.`,
    ),
  };
}

function resourceArticle(ruleSet: RuleSet, resource: Resource, houseRules: HouseRules): Article {
  const { price, consumption, counted, value, buildings, summary } = resource;
  const cost = counted
    ? `${bp(price)} each`
    : `${bp(price)}${value ? say(' for each {short rating}') : ''} at ${listedSize(ruleSet)}`;
  const scales = ruleSet.troops.scalesUpkeep(houseRules) && !counted;
  const upkeep = `${signed(consumption)} Consumption${scales ? ', scaled by size' : ''}`;
  return {
    ...resource,
    note: consumption > 0 ? `${cost}, ${upkeep}` : cost,
    summary: buildings.length > 0 ? `${summary} Supplied by: ${listed(buildingNames(buildings), 'or')}.` : summary,
  };
}
