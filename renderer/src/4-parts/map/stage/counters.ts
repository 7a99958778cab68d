import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { CounterView, MapView } from '@warledger/shared/5-papers/map/map-view';
import { boxAround, holds } from '../geometry';
import { type Glide, glidesBetween, standingOf } from '../marks/glides';
import type { StandingStack } from '../marks/marks';
import { counterSize, middleOfStack, type Stack, stacksOf } from '../marks/stacks';
import { isSameSheet } from './changes';

const GLIDE_MS = { least: 260, aHex: 70, most: 900 };

/** One view's counters, as they stand or on their way from where the last view had them. */
export class MovingCounters {
  readonly stacks: Stack[];
  private readonly glides: Glide[];
  private readonly still: Stack[];
  private readonly began = performance.now();
  private readonly lasts: number;

  constructor(
    private readonly view: MapView,
    before?: MovingCounters,
  ) {
    this.stacks = stacksOf(view);
    const mayGlide =
      before && isSameSheet(before.view, view) && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.glides = mayGlide ? glidesBetween(before.view, view) : [];
    const moving = new Set(this.glides.flatMap(({ stack }) => stack.counters));
    this.still =
      moving.size === 0
        ? this.stacks
        : stacksOf(
            view,
            view.counters.filter((counter) => !moving.has(counter)),
          );
    const steps = Math.max(0, ...this.glides.map(({ hexes }) => hexes.length - 1));
    this.lasts = steps && Math.min(GLIDE_MS.most, GLIDE_MS.least + GLIDE_MS.aHex * steps);
  }

  get areGliding(): boolean {
    return performance.now() < this.began + this.lasts;
  }

  /** From the back to the front, with the selected on top. */
  standing(zoom: number, selected: ReadonlySet<string>): StandingStack[] {
    const share = this.lasts ? (performance.now() - this.began) / this.lasts : 1;
    const placed = (stack: Stack): StandingStack => ({ stack, at: middleOfStack(this.view, stack, zoom) });
    const all =
      share < 1
        ? [...this.still.map(placed), ...this.glides.map((glide) => standingOf(this.view, glide, zoom, share))]
        : this.stacks.map(placed);
    for (const each of all) each.selected = each.stack.counters.some(({ id }) => selected.has(id));
    return all.sort((a, b) => Number(a.selected) - Number(b.selected) || a.at.y - b.at.y);
  }

  /** The topmost stack at a point of the plane. */
  under({ x, y }: Point, zoom: number, selected: ReadonlySet<string>): CounterView[] {
    const near = boxAround({ x: x * zoom, y: y * zoom }, 0.55 * counterSize(zoom));
    return this.standing(zoom, selected).findLast(({ at }) => holds(near, at))?.stack.counters ?? [];
  }
}
