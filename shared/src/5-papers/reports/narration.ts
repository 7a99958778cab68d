import { type PackedTerms, unpackTerms } from '../../1-core/figures/packed-terms';
import type { EntryId } from '../../1-core/values/entry-ids';
import type { BattleEvent, EventOf } from '../../2-rules/engine/log';
import type { Setup } from '../../2-rules/engine/state';
import type { Names } from '../../2-rules/engine/wording';
import { type Worded, wordEvent } from '../../2-rules/engine/wording';
import { ruleSetIn } from '../../2-rules/rule-sets/rule-sets';
import { giftBehind, KnownCauses } from './causes';
import { termsShownTo } from './secrets';
import type { Witness } from './witness';

/** Tells an event as far as the audience may know it, or gives null. */
export type Narrator = (event: BattleEvent) => Worded | null;

/** The checks that a unit brings on itself, by its own orders. */
const BY_CHOICE: readonly EventOf<'check'>['occasion'][] = ['tactic', 'strategy', 'command'];

type TacticOf = (force: number) => EntryId | undefined;

export function narrator(witness: Witness, setup: Setup, tacticOf: TacticOf): Narrator {
  const names = { ...witness.names, words: ruleSetIn(setup).words };
  if (witness.audience === 'gm') return (event) => wordEvent(event, names);
  const teller = new Teller(witness, names, new KnownCauses(witness, setup), tacticOf);
  return (event) => {
    const told = teller.tell(event);
    return told && { ...told, text: told.text.replace(/^an unknown/, 'An unknown') };
  };
}

/** The players' telling. Each kind of event says what it may show, and a kind that is not listed is not told. */
class Teller {
  constructor(
    private readonly witness: Witness,
    private readonly names: Names,
    private readonly causes: KnownCauses,
    private readonly tacticOf: TacticOf,
  ) {}

  tell(event: BattleEvent): Worded | null {
    switch (event.kind) {
      case 'end':
        return this.word(event);
      case 'orders':
        return this.knowsAll(event.unit) ? this.word(event) : null;
      case 'power':
        return this.knowsAll(event.unit, event.ally) ? this.word(event) : null;
      case 'attack':
        return this.knowsAll(event.unit, event.target, event.fumbleOn) ? this.offense(event) : this.bareAttack(event);
      case 'strike':
        return this.knowsAll(event.unit, event.target) ? this.offense(event) : null;
      case 'check':
        return this.knowsAll(event.unit) ? this.check(event) : null;
      case 'roll':
        return this.caused(event);
      case 'hp':
        return event.change > 0 && this.knowsAll(event.unit) ? this.word(event) : this.caused(event);
      case 'effect':
        if (event.other === undefined) return this.caused(event) ?? this.battering(event);
        return this.knowsAll(event.unit, event.other) ? this.word(event) : null;
      case 'status':
        return this.status(event);
      case 'ruling':
        return this.evident(event);
      default:
        return null;
    }
  }

  private caused(event: EventOf<'roll' | 'hp' | 'effect'>): Worded | null {
    const { unit, source } = event;
    return source && this.knowsAll(unit) && this.causes.explains(unit, source) ? this.word(event) : null;
  }

  /** A third unit may have left its mark on either of the two, and then the sum would name its gift. */
  private offense(event: EventOf<'attack' | 'strike'>): Worded {
    const damage = event.kind === 'attack' && event.damage && { damage: unnamed(event.damage) };
    const { text, sum } = this.word({ ...event, bonus: unnamed(event.bonus), ac: unnamed(event.ac), ...damage });
    const explained = (force: number, terms: PackedTerms): boolean =>
      unpackTerms(terms).every((term) => this.causes.explainsTerm(force, term));
    return explained(event.unit, event.bonus) && explained(event.target, event.ac) ? { text, sum } : { text };
  }

  /**
   * A roll beside its damage gives away AC, and so does the cost of a fumble; damage added up gives away hp.
   * Whether a secret unit hit is left unsaid, since after a miss any hp that its enemy lost would be that cost.
   */
  private bareAttack({ unit, target, ranged, damage, fumbleOn }: EventOf<'attack'>): Worded | null {
    const { witness } = this;
    if (!witness.sees(unit) && !witness.sees(target)) return null;
    const attack = `${witness.names.units[unit]} ${ranged ? 'shoots at' : 'attacks'} ${witness.names.units[target]}`;
    const hit = damage && fumbleOn === undefined;
    return { text: witness.knows(unit) ? `${attack} and ${hit ? 'hits' : 'misses'}.` : `${attack}.` };
  }

  /**
   * A reason is told only if nothing secret can be behind it: that of a rout check may be a hidden unit's natural 20.
   * A Morale check that a secret enemy forced is not told at all, since few things force one.
   */
  private check(event: EventOf<'check'>): Worded | null {
    const { unit, occasion, reason, needs, bonus, dc } = event;
    const { causes } = this;
    const accounted = BY_CHOICE.includes(occasion) || event.retry || this.isForcedOpenly(event);
    if (occasion === 'resist' && !accounted) return null;
    const own = unnamed(needs ?? bonus ?? []);
    const sums = dc ? { bonus: own, dc: unnamed(dc) } : { needs: own };
    const { text, sum } = this.word({ ...event, reason: accounted ? reason : '', ...sums });
    const explained = unpackTerms(needs ?? bonus ?? []).every((term) => {
      const gift = giftBehind(term);
      return gift && term.amount < 0 ? causes.enemyGifts(unit).includes(gift) : causes.explainsTerm(unit, term);
    });
    return explained && this.explainsDc(event) ? { text, sum } : { text };
  }

  /** A DC that an enemy sets gives away its rating or its Morale. */
  private explainsDc({ occasion, other, dc }: EventOf<'check'>): boolean {
    if (!dc) return true;
    if (other === undefined) return occasion !== 'resist';
    return this.witness.knows(other) && unpackTerms(dc).every((term) => this.causes.explainsTerm(other, term));
  }

  /** Where the log does not say who forced a check, a scouted enemy must have the rule that called for it. */
  private isForcedOpenly({ unit, occasion, source, other }: EventOf<'check'>): boolean {
    if (other !== undefined) return this.witness.knows(other);
    if (occasion !== 'resist' || source === undefined) return false;
    const tactics = this.causes.scoutedEnemiesOf(unit).flatMap((enemy) => this.tacticOf(enemy) ?? []);
    return [...this.causes.enemyGifts(unit), ...tactics].includes(source);
  }

  /** They see their own walls fall, whoever's engines do it. */
  private battering({ unit, defense }: EventOf<'effect'>): Worded | null {
    if (defense === undefined || this.causes.scoutedEnemiesOf(unit).length === 0) return null;
    const side = this.witness.sideInProse(this.causes.sideOf(unit) === 0 ? 1 : 0);
    return { text: `The Defense of ${side} is battered down to ${defense}.` };
  }

  private evident({ unit, text, evident }: EventOf<'ruling'>): Worded | null {
    if (!evident || unit === undefined || !this.witness.knows(unit)) return null;
    return { text: `${this.witness.names.units[unit]} ${text}.` };
  }

  private status({ unit, status, by }: EventOf<'status'>): Worded | null {
    if (!this.witness.sees(unit)) return null;
    return this.word({ kind: 'status', unit, status, by: this.knowsAll(unit, by) ? by : undefined });
  }

  private knowsAll(...forces: (number | undefined)[]): boolean {
    return forces.every((force) => force === undefined || this.witness.knows(force));
  }

  private word(event: BattleEvent): Worded {
    return wordEvent(event, this.names);
  }
}

function unnamed(terms: PackedTerms): PackedTerms {
  return termsShownTo('players', terms);
}
