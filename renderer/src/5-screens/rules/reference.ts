import { bp, listed, plain, signed } from '@warledger/shared/1-core/text/format';
import { buildingNames } from '@warledger/shared/2-rules/catalogue/buildings';
import { ALL_CONDITIONS } from '@warledger/shared/2-rules/catalogue/conditions';
import { abilitiesWith, boonsWith } from '@warledger/shared/2-rules/catalogue/custom';
import type { Pickable, Resource } from '@warledger/shared/2-rules/catalogue/entry';
import { findEntry } from '@warledger/shared/2-rules/catalogue/lookup';
import { MORALE_MODIFIERS } from '@warledger/shared/2-rules/catalogue/morale';
import { entryName } from '@warledger/shared/2-rules/catalogue/names';
import { OFFICES } from '@warledger/shared/2-rules/catalogue/offices';
import { RESOURCES } from '@warledger/shared/2-rules/catalogue/resources';
import { STRATEGIES } from '@warledger/shared/2-rules/catalogue/strategies';
import { SCHOOL_PROFICIENCY, TACTICS } from '@warledger/shared/2-rules/catalogue/tactics';
import type { HouseRules } from '@warledger/shared/2-rules/troops/house-rules';
import { SIZE_TABLE, SIZES } from '@warledger/shared/2-rules/troops/sizes';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { mapRulesOf } from '@warledger/shared/3-war/map/map-rules';
import { sceneReference } from '@warledger/shared/3-war/scenes/reference';
import { AFTERMATH_RULES, type Article, battleRules, unitRules, WEEK_RULES } from './basics';
import { mapArticles } from './map-articles';

interface Chapter {
  title: string;
  entries: readonly Article[];
}

/** The reference, made from the same entries that the engine plays by. */
export function referenceOf(war: War): Chapter[] {
  const { houseRules } = war.settings;
  const custom = war.all('rule').filter(({ retired }) => !retired);
  const marked = (entry: Pickable): Article => ({ ...entry, note: findEntry(custom, entry.id) && 'Your own' });
  return [
    { title: 'Units', entries: unitRules(houseRules) },
    { title: 'Sizes', entries: SIZE_ARTICLES },
    { title: 'Battle', entries: battleRules(houseRules) },
    {
      title: 'Conditions',
      entries: ALL_CONDITIONS.map((each) => ({
        ...each,
        note: each.scope === 'side' ? 'One side' : 'The whole field',
      })),
    },
    {
      title: 'Tactics',
      entries: TACTICS.map((each) => {
        const proficiency = SCHOOL_PROFICIENCY[each.school];
        return { ...each, note: proficiency ? entryName(proficiency) : 'Any unit' };
      }),
    },
    { title: 'Strategies', entries: STRATEGIES },
    { title: 'Morale modifiers', entries: MORALE_MODIFIERS },
    { title: 'Aftermath', entries: AFTERMATH_RULES },
    { title: 'The week', entries: WEEK_RULES },
    { title: 'Maps and sieges', entries: mapArticles(mapRulesOf(war)) },
    { title: 'Resources', entries: RESOURCES.map((resource) => resourceArticle(resource, houseRules)) },
    { title: 'Abilities', entries: abilitiesWith(custom).map(marked) },
    { title: 'Boons', entries: boonsWith(custom).map(marked) },
    { title: 'Offices', entries: OFFICES },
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

const SIZE_ARTICLES = SIZES.map((size): Article => {
  const { men, names, hdModifier, musterPrice, multiplier, loss } = SIZE_TABLE[size];
  const gear = multiplier < 1 ? `1/${Math.round(1 / multiplier)}` : multiplier;
  return {
    name: `Size ${size}`,
    note: [`${plain(men)} men`, ...names].join(', '),
    summary: `Unit HD ${signed(hdModifier)}. ${bp(musterPrice)} to muster, and gear costs ${gear} times its price at Size V. Its destruction costs ${loss.economy} Economy, ${loss.loyalty} Loyalty and ${loss.stability} Stability.`,
  };
});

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
