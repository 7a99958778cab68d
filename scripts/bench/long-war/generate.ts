import { SeededDice } from '@warledger/shared/1-core/dice/dice';
import type { EntryId } from '@warledger/shared/1-core/values/entry-ids';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { unwrap } from '@warledger/shared/1-core/values/result';
import type { Fate } from '@warledger/shared/2-rules/engine/outcome';
import type { AftermathChoice } from '@warledger/shared/3-war/aftermath/choices';
import { DAYS_IN_WEEK } from '@warledger/shared/3-war/calendar/dates';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { accountsOf } from '@warledger/shared/3-war/upkeep/accounts';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { perform } from '@warledger/shared/6-app/registry/perform';
import { Playthrough } from '@warledger/shared/6-app/registry/playthrough';
import { settleAffairs } from '@warledger/shared/6-app/sample/campaigning';
import { FIRST_LEVIES, LATER_LEVIES } from '@warledger/shared/6-app/sample/cast';
import { SampleStage } from '@warledger/shared/6-app/sample/stage';

export interface Shape {
  weeks: number;
  /** How many are mustered in all, and how many of them are under arms at a time. */
  units: number;
  underArms: number;
  battles: number;
}

const SETTLEMENTS = {
  'Duchy of Averlock': ['Averlock', 'Gull’s Ford', 'Thornwood'],
  'The Cinder Throne': ['Ashkar', 'Brinegate', 'Kiln Pass'],
  'Fenmark League': ['Eelmarket', 'Heron Marsh', 'Peat Staithe'],
  'Margraves of the Hoar': ['Hoarhold', 'Rimewater', 'The Toll Stone'],
};
const WEATHER: EntryId[][] = [[], [], [], ['rain'], ['fog'], ['wind'], ['dim-light']];
/** The sample war's troops, with their gear, abilities and commanders. */
const KINDS = [...FIRST_LEVIES, ...Object.values(LATER_LEVIES).flat()];
const BEATEN: Fate[] = ['routed', 'regrouped', 'disbanded', 'destroyed'];
/** Each rout costs a point, and a unit with none left would leave the war. */
const LEAST_MORALE = 10;
const TREASURY_A_UNIT = 100;
const WEEKS_IN_QUARTER = 13;
/** Opening odds take the same room in the file however many trials stand behind them. */
const TRIALS = 10;
const OVERRULE = { overrule: true };

/**
 * A war of that shape, played through the real actions on fixed dice. Its last week is left for the benchmark to
 * close, with a battle planned and one polity running out of money.
 */
export function generateWar(shape: Shape): Playthrough {
  const war = new GeneratedWar(shape);
  for (let week = 1; week <= shape.weeks; week++) war.playWeek(week);
  war.leaveTroubleBrewing();
  return war.play;
}

class GeneratedWar {
  readonly play: Playthrough;
  private readonly dice = SeededDice.fromSeed(7);
  /** The unit that each commander goes back to. */
  private readonly commands = new Map<Id<'commander'>, Id<'unit'>>();
  private fought = 0;

  constructor(private readonly shape: Shape) {
    const realms = Object.entries(SETTLEMENTS);
    const treasury = Math.ceil((TREASURY_A_UNIT * shape.underArms) / realms.length);
    const scores = { treasury, economy: 16, loyalty: 18, stability: 14, controlDc: 28 };
    const polities = realms.map(([name], place) => ({ ...scores, name, players: place === 0 }));
    this.play = new Playthrough({ name: `The War of ${shape.weeks} Weeks`, polities });
    for (const [place, { id: polity }] of this.play.war.all('polity').entries()) {
      for (const name of realms[place]?.[1] ?? []) this.play.act('place.add', { name, polity });
      for (let unit = place; unit < shape.underArms; unit += realms.length) this.muster(polity);
    }
  }

  playWeek(week: number): void {
    const { weeks, units, underArms, battles } = this.shape;
    const dueBy = (total: number): number => Math.floor((total * week) / weeks);
    if (week % WEEKS_IN_QUARTER === 1) this.setIncomes();
    while (this.fought < dueBy(battles)) this.fight(underArms + dueBy(units - underArms));
    settleAffairs(new SampleStage(this.play));
    this.returnCommanders();
    this.cureTheWorst();
    this.march();
    if (week < weeks) this.play.act('time.advance', { from: this.play.war.day, defaults: true });
  }

  leaveTroubleBrewing(): void {
    this.play.act('polity.setIncome', { polity: this.pick(this.play.war.all('polity')).id, recurring: [] });
    this.play.act('battle.plan', this.nextBattle());
  }

  /** Two to four a side, between any two polities. Routed units only defend. */
  private nextBattle(): InputOf<'battle.plan'> {
    const { war } = this.play;
    const [attacker, defender] = this.draw(war.all('polity'), 2);
    const host = (joins: (unit: Unit) => boolean): { units: Id<'unit'>[] } => ({
      units: this.draw(war.all('unit').filter(joins), 1 + this.dice.roll(1, 3)).map(({ id }) => id),
    });
    return {
      name: `Battle ${this.fought + 1}, near ${this.settlementOf(defender?.id).name}`,
      conditions: this.pick(WEATHER),
      sides: [
        host((unit) => unit.polity === attacker?.id && unit.status === 'active'),
        host((unit) => unit.polity === defender?.id && isUnderArms(unit)),
      ],
    };
  }

  /**
   * The rules would use up a unit in two or three battles. A beaten one is lost and replaced only while the war has
   * fewer than `mostUnits`. After that the GM rules in the aftermath that it was routed, or that it withdrew.
   */
  private fight(mostUnits: number): void {
    const { play } = this;
    const battle = this.nextBattle();
    const { after, value: report } = unwrap(perform(play.war, 'battle.fight', { ...battle, trials: 0 }, OVERRULE));
    const beaten = after
      .get(report)
      .forces.flatMap(({ unit, fate }, force) =>
        unit && BEATEN.includes(fate) ? { ...play.war.get(unit), force } : [],
      );
    const lost = beaten.slice(0, mostUnits - play.war.all('unit').length);
    const choices = beaten.map((unit): AftermathChoice => {
      const spared = unit.morale > LEAST_MORALE ? 'routed' : 'withdrawn';
      return { force: unit.force, fate: lost.includes(unit) ? 'destroyed' : spared };
    });
    play.act('battle.fight', { ...battle, trials: TRIALS, choices }, OVERRULE);
    for (const { polity } of lost) this.muster(polity);
    this.fought++;
  }

  private muster(polity: Id<'polity'> | null): void {
    const { play } = this;
    const number = play.war.all('unit').length + 1;
    const kind = this.pick(KINDS);
    const troops = { ...kind.troops, name: `${kind.troops.name} ${number}` };
    const leader = kind.leader && { ...kind.leader, name: `${kind.leader.name} ${number}`, office: null };
    const levy = { polity, place: this.settlementOf(polity).id, troops, leader, paid: play.war.day > 0 };
    const { id, commander } = play.war.get(play.act('unit.muster', levy, OVERRULE));
    if (commander) this.commands.set(commander, id);
  }

  private returnCommanders(): void {
    const { play } = this;
    for (const [commander, id] of this.commands) {
      const unit = play.war.get(id);
      if (unit.commander || !isUnderArms(unit)) continue;
      if (play.war.get(commander).status === 'dead') play.act('commander.recall', { commander }, OVERRULE);
      if (play.war.get(commander).status === 'serving') play.act('commander.assign', { commander, unit: id }, OVERRULE);
    }
  }

  /** Each day of a disease makes its cure less likely, so the GM steps in. */
  private cureTheWorst(): void {
    for (const { id, disease } of this.play.war.all('unit').filter(isUnderArms)) {
      if (disease && !disease.cured && disease.penalty >= DAYS_IN_WEEK) this.play.act('upkeep.cure', { unit: id });
    }
  }

  /** An army costs more as it gains levels. Its polity earns that, and enough besides for ransoms and musters. */
  private setIncomes(): void {
    for (const { polity, bills } of accountsOf(this.play.war)) {
      const consumption = bills.reduce((sum, bill) => sum + bill.consumption.value, 0);
      const recurring = [{ label: 'Tolls and rents', amount: Math.ceil(1.02 * consumption) }];
      this.play.act('polity.setIncome', { polity: polity.id, recurring, taxes: true });
    }
  }

  private march(): void {
    const { id, polity, place } = this.pick(this.play.war.all('unit').filter((unit) => unit.place));
    const to = this.settlementOf(polity).id;
    if (to !== place) this.play.act('march.begin', { units: [id], to, hexes: this.dice.roll(3, 10) });
  }

  private settlementOf(polity?: Id<'polity'> | null): { id: Id<'place'>; name: string } {
    return this.pick(this.play.war.all('place').filter((place) => place.polity === polity));
  }

  private pick<T>(from: readonly T[]): T {
    return from[this.dice.roll(1, from.length) - 1] as T;
  }

  private draw<T>(from: readonly T[], count: number): T[] {
    const left = new Set(from);
    return from.slice(0, count).map(() => {
      const drawn = this.pick([...left]);
      left.delete(drawn);
      return drawn;
    });
  }
}
