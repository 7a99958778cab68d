import { bp, listed, plain, signed } from '@warledger/shared/1-core/text/format';
import { buildingNames } from '@warledger/shared/2-rules/catalogue/buildings';
import { abilitiesWith, boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import type { Pickable, Resource } from '@warledger/shared/2-rules/model/entry';
import type { HouseRules } from '@warledger/shared/2-rules/model/house-rules';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import type { SizeRow } from '@warledger/shared/2-rules/model/sizes';
import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapRulesOf } from '@warledger/shared/3-war/map/map-rules';
import { sceneReference } from '@warledger/shared/3-war/scenes/reference';
import { say } from '../../3-session/mirror/words';
import { AFTERMATH_RULES, type Article, battleRules, unitRules, WEEK_RULES } from './basics';
import { mapArticles } from './map-articles';

interface Chapter {
  title: string;
  entries: readonly Article[];
}

/** The reference, made from the same entries that the engine plays by. */
export function referenceOf(war: War): Chapter[] {
  const ruleSet = ruleSetOf(war);
  const { houseRules } = war.settings;
  const custom = war.all('rule').filter(({ retired }) => !retired);
  const marked = (entry: Pickable): Article => ({ ...entry, note: findEntry(custom, entry.id) && 'Your own' });
  return [
    { title: say('{Units}'), entries: unitRules(houseRules) },
    { title: 'Sizes', entries: ruleSet.sizes.map(sizeArticle) },
    { title: 'Battle', entries: battleRules(houseRules) },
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
        note: each.proficiency ? entryName(each.proficiency) : say('Any {unit}'),
      })),
    },
    { title: 'Strategies', entries: ruleSet.catalogue.strategies },
    { title: 'Morale modifiers', entries: ruleSet.catalogue.moraleModifiers },
    { title: 'Aftermath', entries: AFTERMATH_RULES },
    { title: 'The week', entries: WEEK_RULES },
    { title: 'Maps and sieges', entries: mapArticles(mapRulesOf(war)) },
    {
      title: 'Resources',
      entries: ruleSet.catalogue.resources.map((resource) => resourceArticle(resource, houseRules)),
    },
    { title: 'Abilities', entries: abilitiesWith(ruleSet, custom).map(marked) },
    { title: 'Boons', entries: boonsWith(ruleSet, custom).map(marked) },
    { title: 'Offices', entries: ruleSet.catalogue.offices },
    ...(war.settings.scenes ? sceneReference(war) : []),
  ];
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

function sizeArticle({ label, men, names, ratingModifier, musterPrice, multiplier, loss }: SizeRow): Article {
  const gear = multiplier < 1 ? `1/${Math.round(1 / multiplier)}` : multiplier;
  return {
    name: label,
    note: [`${plain(men)} men`, ...names].join(', '),
    summary: say(
      `{rating} ${signed(ratingModifier)}. ${bp(musterPrice)} to muster, and gear costs ${gear} times its price at Size V. Its destruction costs ${loss.economy} Economy, ${loss.loyalty} Loyalty and ${loss.stability} Stability.`,
    ),
  };
}

function resourceArticle(resource: Resource, { resourceUpkeep }: HouseRules): Article {
  const { price, consumption, counted, value, buildings, summary } = resource;
  const cost = counted ? `${bp(price)} each` : `${bp(price)}${value ? ' for each HD' : ''} at Size V`;
  const scales = resourceUpkeep === 'scaled' && !counted;
  const upkeep = `${signed(consumption)} Consumption${scales ? ', scaled by size' : ''}`;
  return {
    ...resource,
    note: consumption > 0 ? `${cost}, ${upkeep}` : cost,
    summary: buildings.length > 0 ? `${summary} Supplied by: ${listed(buildingNames(buildings), 'or')}.` : summary,
  };
}
