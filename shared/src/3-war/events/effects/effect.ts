import type { War } from '../../campaign/war';
import type { Attribute } from '../../polity/records';
import type { Locale } from '../locale';
import type { Effect, EventReach } from '../rule';
import type { Unfolding } from '../unfolding';

/** What one kind of effect means. */
export interface EffectRule {
  /** As the GM chooses it for an event of their own. */
  name: string;
  /** The fields of an effect that it reads. */
  reads?: ('score' | 'amount' | 'lasts' | 'building' | 'text')[];
  /** What it will do, where its name is not enough. */
  words?(effect: Effect, war: War): string;
  /** What its event must fall on, if nothing else will do. */
  reach?: EventReach;
  /** An event is rolled again if no target suits its effects. */
  suits?(locale: Locale, effect: Effect): boolean;
  /** It makes checks of its own, on this attribute. */
  checks?: Attribute;
  /** Rolls what the GM should know before the event is played. It changes only the happening. */
  prepare?(event: Unfolding, effect: Effect): void;
  play(event: Unfolding, effect: Effect): void;
}
