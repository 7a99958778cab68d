import type { EntryId } from '../../1-core/values/entry-ids';
import { type ActiveRule, traitsOf } from '../catalogue/active-rules';
import { type ActiveModifier, hindersFoe, modifiersOf } from '../catalogue/modifiers';
import type { Edit, Modified, Power, Reading, Tag, Traits, Triggers } from '../model/entry';
import { atRange, inMelee } from '../model/entry';
import type { FighterApi } from '../model/fighter-api';
import type { Listed } from '../model/lookup';
import { type Steps, stepsOfRules } from './steps';

/** A list that is empty for most units, and is then null, which is quicker to test. */
export type Some<T> = readonly T[] | null;

export interface ModifierList {
  all: readonly ActiveModifier[];
  /** Those that must be read afresh each time; `fixed` is the sum of the rest. */
  varying: Some<ActiveModifier>;
  fixed: number;
  /** The whole sum, or null if any of it varies. */
  steady: number | null;
}

interface Hook<K extends keyof Triggers> extends Listed {
  run: Triggers[K];
}

type Trigger = (self: FighterApi) => void;

export interface HeldPower extends Listed {
  power: Power;
}

interface HeldEdit extends Listed {
  edit: Edit;
}

/** What some unit in a battle has an answer to. Any other constant modifier can be added up once. */
export interface Counters {
  immunities: Set<EntryId>;
  edited: Set<Tag>;
}

/** The effects of every rule on one unit, sorted once into the lists that each step reads. */
export class EffectLists {
  declare readonly is: Traits;
  declare readonly immune: readonly EntryId[];
  declare readonly powers: readonly HeldPower[];
  /** Those of them that the built-in commander weighs, in each phase of fighting. */
  declare readonly advisedAtRange: Some<HeldPower>;
  declare readonly advisedInMelee: Some<HeldPower>;
  declare readonly edits: readonly HeldEdit[];
  declare readonly damageDice: Some<ActiveModifier>;
  /** About what its damage dice and late bonuses add to a hit, for the built-in commander. */
  declare readonly extraDamage: number;
  /** The steps of a Ranged or Melee phase in which these rules always give it a part. */
  declare readonly steps: Steps;

  declare readonly om: ModifierList;
  declare readonly ac: ModifierList;
  declare readonly damage: ModifierList;
  /** The whole of `damage` in each kind of attack, or null if it depends on more than the kind. */
  declare readonly meleeDamage: number | null;
  declare readonly rangedDamage: number | null;
  declare readonly lateDamage: ModifierList;
  declare readonly morale: ModifierList;
  declare readonly lateMorale: ModifierList;
  declare readonly check: ModifierList;
  declare readonly foeOm: ModifierList;
  declare readonly foeAc: ModifierList;
  declare readonly foeCheck: ModifierList;
  declare readonly quarryCheck: ModifierList;
  declare readonly dealtShare: Some<ActiveModifier>;
  declare readonly takenShare: Some<ActiveModifier>;
  declare readonly fumbleShare: Some<ActiveModifier>;

  declare readonly roundStart: Trigger | null;
  declare readonly engages: Trigger | null;
  declare readonly softens: readonly Hook<'softens'>[];
  declare readonly phaseStart: Trigger | null;
  declare readonly beforeAttacks: Trigger | null;
  declare readonly onHit: Some<Hook<'onHit'>>;
  declare readonly clingsOn: Triggers['clingsOn'] | null;
  declare readonly onKill: Some<Hook<'onKill'>>;
  declare readonly recover: Trigger | null;
  declare readonly steadies: Triggers['steadies'] | null;
  declare readonly phaseEnd: Trigger | null;
  declare readonly idles: Triggers['idles'] | null;
  declare readonly parts: Some<Hook<'parts'>>;
  declare readonly eludes: readonly Hook<'eludes'>[];
  declare readonly forbids: Some<Hook<'forbids'>>;

  constructor(rules: readonly ActiveRule[], { immunities, edited }: Counters) {
    const live = rules.filter(({ cancelled }) => !cancelled);
    this.is = traitsOf(live);
    this.immune = immunitiesOf(live);
    this.powers = live.flatMap(({ id, name, effects: { power } }) =>
      id && power ? [{ id, name, power: inOneShape(power) }] : [],
    );
    const advised = this.powers.filter(({ power }) => power.advise);
    this.advisedAtRange = some(advised.filter(({ power }) => power.phases.includes('ranged')));
    this.advisedInMelee = some(advised.filter(({ power }) => power.phases.includes('melee')));
    this.edits = editsOf(live);

    const active = (figure: Modified): ActiveModifier[] => modifiersOf(rules, figure, immunities);
    const list = (figure: Modified): ModifierList =>
      this.split(
        active(figure).filter(({ die, amount }) => die === 0 || amount !== 0),
        edited,
      );
    const shares = (figure: Modified): ActiveModifier[] => active(figure).filter(({ cancelled }) => !cancelled);
    const damageDice = shares('damage').filter(({ die }) => die > 0);
    this.damageDice = some(damageDice);
    this.om = list('om');
    this.ac = list('ac');
    this.damage = list('damage');
    this.lateDamage = list('lateDamage');
    this.morale = list('morale');
    this.lateMorale = list('lateMorale');
    this.check = list('check');
    this.foeOm = list('foeOm');
    this.foeAc = list('foeAc');
    this.foeCheck = list('foeCheck');
    this.quarryCheck = list('quarryCheck');
    this.dealtShare = some(shares('dealtShare'));
    this.takenShare = some(shares('takenShare'));
    this.fumbleShare = some(shares('fumbleShare'));

    this.roundStart = inTurn(hooksOf(live, 'roundStart'));
    this.engages = inTurn(hooksOf(live, 'engages'));
    this.softens = hooksOf(live, 'softens');
    this.phaseStart = inTurn(hooksOf(live, 'phaseStart'));
    this.beforeAttacks = inTurn(hooksOf(live, 'beforeAttacks'));
    this.onHit = some(hooksOf(live, 'onHit'));
    this.clingsOn = hooksOf(live, 'clingsOn')[0]?.run ?? null;
    this.onKill = some(hooksOf(live, 'onKill'));
    this.recover = inTurn(hooksOf(live, 'recover'));
    this.steadies = hooksOf(live, 'steadies')[0]?.run ?? null;
    this.phaseEnd = inTurn(hooksOf(live, 'phaseEnd'));
    this.idles = hooksOf(live, 'idles')[0]?.run ?? null;
    this.parts = some(hooksOf(live, 'parts'));
    this.eludes = hooksOf(live, 'eludes');
    this.forbids = some(hooksOf(live, 'forbids'));
    this.extraDamage = [...damageDice, ...this.lateDamage.all].reduce(
      (sum, { amount, die }) => sum + amount + (die >> 1),
      0,
    );
    this.meleeDamage = steadyWhen(this.damage, inMelee);
    this.rangedDamage = steadyWhen(this.damage, atRange);
    this.steps = stepsOfRules(this);
  }

  private split(all: ActiveModifier[], edited: ReadonlySet<Tag>): ModifierList {
    const varying: ActiveModifier[] = [];
    let fixed = 0;
    for (const modifier of all) {
      const { cancelled, read, when, resisted, tag } = modifier;
      if (cancelled) continue;
      if (read || when || resisted || (tag && this.mayEdit(tag, edited))) varying.push(modifier);
      else fixed += modifier.amount;
    }
    return { all, varying: some(varying), fixed, steady: varying.length === 0 ? fixed : null };
  }

  private mayEdit(tag: Tag, edited: ReadonlySet<Tag>): boolean {
    return hindersFoe(tag) ? edited.has(tag) : this.edits.some(({ edit }) => edit.tags.includes(tag));
  }
}

function steadyWhen({ fixed, varying }: ModifierList, kind: Reading<boolean>): number | null {
  let sum = fixed;
  for (const { when, amount, read, resisted, tag } of varying ?? []) {
    if ((when !== inMelee && when !== atRange) || read || resisted || tag) return null;
    if (when === kind) sum += amount;
  }
  return sum;
}

function some<T>(list: readonly T[]): Some<T> {
  return list.length > 0 ? list : null;
}

/** With every field present, since V8 reads objects of many shapes slowly. */
function inOneShape(power: Power): Power {
  const { phases, limit, choices, onAlly, forgoesAttack, retreats, fault, declare, heal, finish, advise } = power;
  return {
    phases,
    limit,
    choices,
    onAlly,
    forgoesAttack,
    retreats,
    fault,
    declare,
    heal,
    finish,
    advise,
  } satisfies Record<keyof Power, unknown>;
}

function editsOf(rules: readonly ActiveRule[]): HeldEdit[] {
  const all = rules.flatMap(
    ({ id, name, effects }) => (id && effects.edits?.map((edit) => ({ id, name, edit }))) || [],
  );
  return all.filter(({ edit: { once } }, place) => !once || all.findIndex(({ edit }) => edit.once === once) === place);
}

function hooksOf<K extends keyof Triggers>(rules: readonly ActiveRule[], trigger: K): Hook<K>[] {
  return rules.flatMap(({ id, name, effects }) => {
    const run = (effects as Partial<Triggers>)[trigger];
    return id && run ? [{ id, name, run }] : [];
  });
}

function inTurn(hooks: readonly { run: Trigger }[]): Trigger | null {
  if (hooks.length < 2) return hooks[0]?.run ?? null;
  return (self) => {
    for (const { run } of hooks) run(self);
  };
}

export function immunitiesOf(rules: readonly ActiveRule[]): EntryId[] {
  return rules.flatMap(({ effects, cancelled }) => (cancelled ? [] : (effects.immune ?? [])));
}
