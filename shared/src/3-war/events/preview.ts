import { type Figure, figureOf } from '../../1-core/figures/figure';
import type { War } from '../campaign/war';
import { requireSheet } from '../government/sheet';
import { chanceToPass } from '../polity/checks';
import type { Attribute } from '../polity/records';
import { eventBonus, outcomeChances } from './checks';
import { EFFECTS, effectsInWords } from './effects/effects';
import { wishInWords } from './effects/wishes';
import { localeOf } from './locale';
import { checksDue, isMoot, isWishMet, MOOT, momentsDue } from './play';
import { type Happening, ruleOf } from './records';
import { type EffectMoment, effectsOn, MOMENT_NAMES, OUTCOMES } from './rule';
import type { Handling } from './unfolding';

interface EventPreview {
  /** What has been rolled or asked for already. */
  details: string[];
  checks: { attribute: Attribute; bonus: Figure; dc: Figure; chance: number }[];
  /** `chance` is only for what depends on the checks. */
  branches: { name: string; words: string; chance?: number }[];
}

/** What an event can do this turn, and at what odds. Nothing is rolled. */
export function previewEvent(war: War, happening: Happening, attempt = false, help?: Handling['help']): EventPreview {
  const sheet = requireSheet(war, happening.polity);
  const locale = localeOf(war, sheet, happening);
  if (isMoot(locale, happening)) return { details: [MOOT], checks: [], branches: [] };
  if (isWishMet(locale, happening)) return { details: ['What was asked for has been done.'], checks: [], branches: [] };
  const { wish, stage, roll, passesInARow } = happening;
  const rule = ruleOf(war, happening.event);
  // What is told at the start is among its details.
  const effects = effectsOn(rule, roll).filter(
    ({ kind, when }) => when !== 'start' || (kind !== 'note' && kind !== 'aside'),
  );
  const wordsFor = (moment: EffectMoment): string =>
    effectsInWords(
      war,
      effects.filter(({ when }) => when === moment),
      false,
    );
  const own = checksDue(rule, happening, attempt);
  const attributes = own.length > 0 ? own : effects.flatMap(({ kind }) => EFFECTS[kind].checks ?? []);
  const checks = attributes.map((attribute, place) => {
    const hired = help?.check === place ? [{ label: 'Adventurers', amount: help.bonus }] : [];
    const extra = figureOf([...eventBonus(locale, rule).terms, ...hired]);
    const bonus = figureOf([...sheet.checks[attribute].terms, ...extra.terms]);
    return { attribute, bonus, dc: sheet.controlDc, chance: chanceToPass(sheet, attribute, extra.value) };
  });
  const chances = outcomeChances(checks.map(({ chance }) => chance));
  const passEnds = rule.passesToEnd > 0 && passesInARow + 1 >= rule.passesToEnd;
  const certain = (moments: EffectMoment[]): EventPreview['branches'] =>
    moments.map((moment) => ({ name: MOMENT_NAMES[moment], words: wordsFor(moment) })).filter(({ words }) => words);
  const outcomes = OUTCOMES.filter((outcome) => own.length > (outcome === 'split' ? 1 : 0)).map((outcome) => ({
    name: MOMENT_NAMES[outcome],
    words: outcome === 'pass' && passEnds ? 'It ends.' : wordsFor(outcome) || 'Nothing more.',
    chance: chances[outcome],
  }));
  const isAsked =
    wish && (stage === 'waiting' || effects.some(({ kind, when }) => when === 'start' && EFFECTS[kind].prepare));
  return {
    details: [...happening.details, ...(happening.asides ?? []), ...(isAsked ? [wishInWords(war, wish)] : [])],
    checks,
    branches: [
      ...certain(momentsDue(happening)),
      ...outcomes,
      ...certain(stage === 'waiting' ? [] : ['ignored', 'calm']),
    ],
  };
}
