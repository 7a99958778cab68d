import type { Id } from '../../1-core/values/ids';
import type { Draft } from '../campaign/draft';
import { adjust } from '../government/adjustments';
import { check } from '../government/checks';
import type { Adjustment } from '../government/records';
import { requireSheet } from '../government/sheet';
import { changeUnrest } from '../government/unrest';
import type { Attribute } from '../polity/records';
import { rollAmount } from './amounts';
import { eventBonus } from './checks';
import { type Locale, localeOf, pickOne, titleOf } from './locale';
import { type Happening, ruleOf } from './records';
import type { EffectSpan, EventRule } from './rule';

/** What the GM has settled about an event's checks. */
export interface Handling {
  /** In place of the dice, one for each check in turn. The last holds for any further check. */
  results?: boolean[];
  /** What adventurers add, and to which check, from 0. */
  help?: { bonus: number; check: number };
  /** It is played on defaults. */
  unattended?: boolean;
}

/** An event while it is being played: all that its effects can read and do. */
export class Unfolding {
  readonly polity: Id<'polity'>;
  readonly rule: EventRule;
  readonly title: string;
  readonly lines: string[] = [];
  /** What only the GM is told of it. */
  readonly asides: string[] = [];
  /** What it is once this phase is over. Undefined if it is over too. */
  next: Happening['stage'] | undefined;
  /** A copy of it comes in the next Events phase, to the same target or a nearby one. */
  sequel: 'here' | 'nearby' | undefined;
  private checksMade = 0;

  constructor(
    readonly war: Draft,
    readonly id: Id<'happening'>,
    readonly handling: Handling = {},
  ) {
    this.polity = this.happening.polity;
    this.rule = ruleOf(war, this.happening.event);
    this.title = titleOf(war, this.happening);
  }

  get happening(): Happening {
    return this.war.get(this.id);
  }

  get locale(): Locale {
    return localeOf(this.war, requireSheet(this.war, this.polity), this.happening);
  }

  /** What the ledger and the sheet call it, which the players may read. */
  get publicName(): string {
    return this.happening.secret ? 'Other' : this.rule.name;
  }

  patch(fields: Partial<Omit<Happening, 'id'>>): void {
    this.war.patch(this.id, fields);
  }

  say(...sentences: string[]): void {
    this.lines.push(...sentences.filter(Boolean));
  }

  roll(amount: string, what: string): number {
    return rollAmount(this.war.dice, amount, `${this.title}: ${what}`);
  }

  pick<T>(choices: readonly T[], what: string): T | undefined {
    return pickOne(this.war.dice, choices, `${this.title}: ${what}`);
  }

  unrest(by: number): void {
    this.say(changeUnrest(this.war, this.polity, by, this.publicName));
  }

  passes(attribute: Attribute): boolean {
    const { results, help } = this.handling;
    const place = this.checksMade++;
    const ruled = results?.[place] ?? results?.at(-1);
    if (ruled !== undefined) return ruled;
    const extra = eventBonus(this.locale, this.rule).value + (help?.check === place ? help.bonus : 0);
    const { passed, sum } = check(this.war, this.polity, attribute, `against ${this.title}`, extra);
    this.say(`${sum}, ${passed ? 'a pass' : 'a failure'}.`);
    return passed;
  }

  /** Lays a named term on the sheet. Its settlement modifiers are those of `place`, if one is given. */
  term(amounts: Adjustment['amounts'], lasts: EffectSpan, place?: Id<'place'>): void {
    const { war, polity } = this;
    const { secret, terms } = this.happening;
    const term = {
      polity,
      name: this.rule.name,
      origin: 'event' as const,
      ...(place && { place }),
      ...(secret && { secret }),
    };
    if (lasts !== 'event' && lasts !== 'wish') {
      const year = war.settings.calendar.months.reduce((sum, { days }) => sum + days, 0);
      const ends = lasts === 'year' ? war.day + year : lasts === 'lifted' ? undefined : lasts;
      adjust(war, { ...term, amounts, ...(ends && { ends }) }, (id) => !isHeld(war, id));
      return;
    }
    const own = terms.filter(({ until }) => until === lasts).map(({ adjustment }) => adjustment);
    const adjustment = adjust(war, { ...term, amounts }, (id) => own.includes(id));
    if (adjustment && !own.includes(adjustment)) this.patch({ terms: [...terms, { adjustment, until: lasts }] });
  }

  /** The GM may have lifted any of them already. */
  lift(...spans: Happening['terms'][number]['until'][]): void {
    const { terms } = this.happening;
    for (const { adjustment, until } of terms)
      if (spans.includes(until) && this.war.find(adjustment)) this.war.remove(adjustment);
    this.patch({ terms: terms.filter(({ until }) => !spans.includes(until)) });
  }
}

function isHeld(war: Draft, id: Id<'adjustment'>): boolean {
  return war.all('happening').some(({ terms }) => terms.some(({ adjustment }) => adjustment === id));
}
