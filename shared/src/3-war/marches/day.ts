import type Fraction from 'fraction.js';
import type { Draft } from '../campaign/draft';
import type { Unit } from '../forces/unit-records';
import type { March, Spot } from '../realm/records';
import { isPlace } from '../realm/spots';
import { areHostile, columnOf, spotOfMarch, unitsBySpot } from '../realm/whereabouts';
import { stoppingPlace } from './camps';
import { battleHolding } from './column';
import { ONE, ZERO } from './exact';
import { isOnlyBesieged, meetingHolding, noteApproach, oppositionAt, tellOfMeeting } from './meetings';
import { type MarchProgress, progressOf } from './progress';
import { pointOfMarch, type RoadStretch, shareAlong, stretchOf } from './roads';

/** A column during one day. */
interface Walker {
  /** Its march's place in the order of making. */
  order: number;
  march: March;
  column: Unit[];
  /** Null for one that is held all day. */
  progress: MarchProgress | null;
  taken: number;
  spot: Spot | null;
  /** The moment at which its day ended. */
  stopped: Fraction | null;
  /** Off the map: its point on the road at dawn, and the share of the road that it covers in a day. */
  road: { stretch: RoadStretch; point: Fraction; rate: Fraction } | null;
}

interface TimedStep {
  moment: Fraction;
  /** Settles a tie. */
  order: number;
  happen(): void;
}

/** Hears of each step as it is taken. Null is a road off the map. */
export type OnStep = (column: readonly Unit[], from: Spot | null, to: Spot | null) => void;

/** Something in a day's march that the GM should see, with its spot if it is a meeting. */
export interface MarchNews {
  sentence: string;
  meeting?: Spot;
}

/** Takes a day's steps in the order of the moments at which they end. Tells of each meeting. */
export function marchInTurn(war: Draft, onStep?: OnStep): MarchNews[] {
  const marches = war.all('march').filter(({ arrived }) => !arrived);
  return marches.length > 0 ? new Day(war, marches, onStep).pass() : [];
}

class Day {
  private readonly walkers: Walker[];
  /** Who is where at this moment. Asking the draft after every step would cost too much. */
  private readonly present: Map<Spot, readonly Unit[]>;
  private readonly ahead: TimedStep[] = [];
  private readonly news: MarchNews[] = [];

  constructor(
    private readonly war: Draft,
    marches: readonly March[],
    private readonly onStep?: OnStep,
  ) {
    this.present = new Map(unitsBySpot(war));
    this.walkers = marches.map((march, order) => walkerOf(war, march, order));
  }

  pass(): MarchNews[] {
    for (const walker of this.walkers) this.setOut(walker);
    this.expectCrossings();
    const spots = new Set([...this.present.keys(), ...this.walkers.map(({ march }) => march.to)]);
    for (const spot of spots) this.expectPassersBy(spot, ZERO);
    this.sort();
    for (let next = this.ahead.pop(); next; next = this.ahead.pop()) next.happen();
    for (const walker of this.walkers) this.stop(walker, ONE);
    return this.news;
  }

  private setOut(walker: Walker): void {
    const { march, progress } = walker;
    for (const moment of progress?.moments ?? []) {
      this.ahead.push({ moment, order: walker.order, happen: () => this.step(walker, moment) });
    }
    // Off the map, a column is on the road from the moment that it moves.
    if (!march.course && progress?.stride?.gt(0)) this.move(walker, null);
  }

  /** Every step of every column passes through here, and leaves the draft as it stands at that moment. */
  private step(walker: Walker, moment: Fraction): void {
    if (walker.stopped) return;
    const from = walker.march.course?.hex ?? walker.march.from;
    walker.taken++;
    this.bringUpTo(walker, moment);
    const spot = spotOfMarch(this.war, walker.march);
    const arrives = walker.march.covered >= walker.march.hexes;
    if (arrives) walker.stopped = moment;
    this.move(walker, spot);
    const opposition = spot && oppositionAt(this.war, walker.column, spot, this.present.get(spot));
    if (!spot || !opposition || (arrives && isOnlyBesieged(this.war, spot, opposition))) return;
    this.meet(walker, spot, from, moment);
  }

  /** Stops a column that has come to a spot, and each hostile column that is there. */
  private meet(walker: Walker, spot: Spot, from: Spot | null, moment: Fraction): void {
    const { war } = this;
    const opposition = oppositionAt(war, walker.column, spot, this.present.get(spot));
    if (!opposition) return;
    for (const each of this.walkers) {
      if (each === walker || (each.spot === spot && this.areFoes(walker, each))) this.stop(each, moment);
    }
    noteApproach(war, spot, { units: walker.column.map(({ id }) => id), from });
    this.news.push({ sentence: tellOfMeeting(war, spot, walker.column, opposition), meeting: spot });
  }

  /** Hostile columns on one road meet where the one comes up with the other, from ahead or from behind. */
  private expectCrossings(): void {
    const onRoads = this.walkers.filter(({ road }) => road);
    for (const [index, one] of onRoads.entries()) {
      for (const other of onRoads.slice(index + 1)) {
        const moment = crossingOf(one, other);
        if (!moment || !this.areFoes(one, other)) continue;
        this.ahead.push({ moment, order: one.order, happen: () => this.cross(one, other, moment) });
      }
    }
  }

  private cross(one: Walker, other: Walker, moment: Fraction): void {
    const isStill = ({ stopped, road }: Walker): boolean => Boolean(stopped || road?.rate.equals(0));
    const [walker, foe] = isStill(one) ? [other, one] : [one, other];
    // One that stopped earlier is not where it was expected, and its camp bars the road instead.
    if (walker.stopped || foe.stopped?.lt(moment)) return;
    const foeComes = !isStill(foe);
    this.stop(foe, moment);
    const spot = stoppingPlace(this.war, foe.march);
    if (!spot) return;
    this.encamp(foe, spot, moment);
    this.encamp(walker, spot, moment);
    this.meet(walker, spot, walker.march.from, moment);
    if (foeComes) noteApproach(this.war, spot, { units: foe.march.units, from: foe.march.from });
    this.expectPassersBy(spot, moment);
    this.sort();
  }

  /** Those in a camp bar its road to their foes. */
  private expectPassersBy(camp: Spot, since: Fraction): void {
    if (!isPlace(camp) || !this.war.get(camp).road) return;
    for (const walker of this.walkers) {
      const moment = passingOf(walker, walker.road && shareAlong(this.war, walker.road.stretch, camp));
      if (!moment || moment.lt(since)) continue;
      const happen = (): void => {
        if (walker.stopped || !oppositionAt(this.war, walker.column, camp, this.present.get(camp) ?? [])) return;
        this.encamp(walker, camp, moment);
        this.meet(walker, camp, walker.march.from, moment);
      };
      // After any column that comes to the camp at the same moment.
      this.ahead.push({ moment, order: this.walkers.length + walker.order, happen });
    }
  }

  private encamp(walker: Walker, spot: Spot, moment: Fraction): void {
    this.stop(walker, moment);
    if (isPlace(spot)) walker.march = this.war.patch(walker.march.id, { camp: spot });
    this.move(walker, spot);
  }

  private stop(walker: Walker, moment: Fraction): void {
    if (!walker.stopped) this.bringUpTo(walker, moment);
    walker.stopped ??= moment;
  }

  private bringUpTo(walker: Walker, moment: Fraction): void {
    if (walker.progress) walker.march = this.war.put(walker.progress.at(moment, walker.taken));
  }

  private move(walker: Walker, to: Spot | null): void {
    const { spot: from, column, march } = walker;
    const others = (spot: Spot): Unit[] => this.present.get(spot)?.filter(({ id }) => !march.units.includes(id)) ?? [];
    if (from) this.present.set(from, others(from));
    if (to) this.present.set(to, [...others(to), ...column]);
    walker.spot = to;
    this.onStep?.(column, from, to);
  }

  private areFoes(one: Walker, other: Walker): boolean {
    return one.column.some(({ polity }) => other.column.some((unit) => areHostile(this.war, polity, unit.polity)));
  }

  /** The soonest last, where it is cheap to take. */
  private sort(): void {
    this.ahead.sort((a, b) => b.moment.compare(a.moment) || b.order - a.order);
  }
}

function walkerOf(war: Draft, march: March, order: number): Walker {
  const progress = battleHolding(war, march) || meetingHolding(war, march) ? null : progressOf(war, march, 1);
  const stretch = progress && !progress.stride ? null : stretchOf(war, march);
  const road = stretch && {
    stretch,
    point: pointOfMarch(war, stretch, march),
    rate: stretch.end
      .sub(stretch.start)
      .mul(progress?.stride ?? 0)
      .div(march.hexes),
  };
  const spot = spotOfMarch(war, march);
  return { order, march, column: columnOf(war, march), progress, taken: 0, spot, stopped: null, road };
}

function crossingOf(one: Walker, other: Walker): Fraction | null {
  if (!one.road || !other.road || `${one.road.stretch.ends}` !== `${other.road.stretch.ends}`) return null;
  const closing = one.road.rate.sub(other.road.rate);
  if (closing.equals(0)) return null;
  const moment = other.road.point.sub(one.road.point).div(closing);
  return isOnTheRoad(one, moment) && isOnTheRoad(other, moment) ? moment : null;
}

function passingOf(walker: Walker, point: Fraction | null): Fraction | null {
  if (!point || !walker.road || walker.road.rate.equals(0)) return null;
  const moment = point.sub(walker.road.point).div(walker.road.rate);
  return isOnTheRoad(walker, moment) ? moment : null;
}

/** Not at dawn, when those who were let pass still stand together, nor on arrival, which is a step. */
function isOnTheRoad({ progress }: Walker, moment: Fraction): boolean {
  return moment.gt(0) && moment.lte(1) && !progress?.moments[0]?.lte(moment);
}
