import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { select } from 'd3-selection';
import { zoom as d3Zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type Box, clamp, grown, holds, middleOf, sizeOf } from '../geometry';
import type { Shot } from '../shot';

const CLOSEST = 110;
/** Fitting never comes closer than this, however small the map. */
const CLOSEST_FIT = 56;
const FIT_MARGIN = 20;
/** The Map screen, whose camera alone is named, has its tools over the map's side. */
const TOOLS_MARGIN = 54;
/** The most pixels of bare desk that centring leaves beyond the map's edge. */
const DESK = 70;

/** Where each named camera was left, and over which map. */
const remembered = new Map<string, Shot & { over: string }>();

/** What part of the plane an element shows. The wheel, a drag and a pinch move it. */
export class Camera {
  width = 0;
  height = 0;
  private map?: Box;
  /** Until it is moved, it keeps the whole map in view as the window changes. */
  private isFitted = true;
  private readonly behaviour = d3Zoom<HTMLElement, unknown>();

  constructor(
    private readonly element: HTMLElement,
    private readonly name: string | undefined,
    mayPan: () => boolean,
    onMove: () => void,
  ) {
    this.behaviour
      .filter((event: MouseEvent) => event.type === 'wheel' || mayPan())
      .wheelDelta(({ deltaY, deltaMode, ctrlKey }) =>
        clamp(-deltaY * (deltaMode ? 0.05 : ctrlKey ? 0.01 : 0.002), -0.5, 0.5),
      )
      // The middle of the element is what must stay over the map.
      .extent(() => [this.centre(), this.centre()])
      .on('zoom', () => {
        this.isFitted = false;
        onMove();
      });
    select(element).call(this.behaviour).on('dblclick.zoom', null);
  }

  /** CSS pixels in a unit of the plane. */
  get zoom(): number {
    return zoomTransform(this.element).k;
  }

  /** Where the plane's origin is in the element. */
  get origin(): Point {
    return zoomTransform(this.element);
  }

  get window(): Box {
    const [first, last] = [this.pointAt({ x: 0, y: 0 }), this.pointAt({ x: this.width, y: this.height })];
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  pointAt({ x, y }: Point): Point {
    const transform = zoomTransform(this.element);
    return { x: transform.invertX(x), y: transform.invertY(y) };
  }

  pixelOf({ x, y }: Point): Point {
    const transform = zoomTransform(this.element);
    return { x: transform.applyX(x), y: transform.applyY(y) };
  }

  /** To be told when the map or the element changes size. */
  frame(map: Box, width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const isSameMap = this.map !== undefined && nameOf(this.map) === nameOf(map);
    if (isSameMap && width === this.width && height === this.height) return;
    const left = this.map || !this.name ? undefined : remembered.get(this.name);
    const kept = isSameMap && !this.isFitted ? this.shot() : left?.over === nameOf(map) ? left : undefined;
    Object.assign(this, { map, width, height });
    this.behaviour.scaleExtent([0.7 * this.zoomToFit(map), CLOSEST]).translateExtent([
      [map.left, map.top],
      [map.right, map.bottom],
    ]);
    if (kept) this.take(kept);
    else this.fit();
  }

  fit(box = this.map): void {
    if (!box) return;
    this.take({ middle: middleOf(box), zoom: this.zoomToFit(box) });
    this.isFitted = box === this.map;
  }

  /** The whole map, in what is left of the element when so many pixels at its right are covered. */
  fitBeside(covered: number): void {
    if (!this.map) return;
    const [{ x, y }, zoom] = [middleOf(this.map), this.zoomToFit(this.map, this.width - covered)];
    this.take({ middle: { x: x + covered / 2 / zoom, y }, zoom });
    this.isFitted = covered === 0;
  }

  centreOn({ x, y }: Point): void {
    if (!this.map) return;
    const [{ left, top, right, bottom }, [across, down]] = [grown(this.map, DESK / this.zoom), sizeOf(this.window)];
    const kept = (at: number, from: number, to: number, span: number): number =>
      to - from < span ? (from + to) / 2 : clamp(at, from + span / 2, to - span / 2);
    this.take({ middle: { x: kept(x, left, right, across), y: kept(y, top, bottom, down) }, zoom: this.zoom });
  }

  /** Pans no further than it must to show a point, with room round it. */
  reveal(point: Point): void {
    const inner = grown(this.window, -Math.min(1.5 + 30 / this.zoom, Math.min(...sizeOf(this.window)) / 3));
    if (holds(inner, point)) return;
    const [x, y] = [clamp(point.x, inner.left, inner.right), clamp(point.y, inner.top, inner.bottom)];
    this.panBy((point.x - x) * this.zoom, (point.y - y) * this.zoom);
  }

  /** Looks so many pixels further right and further down. */
  panBy(across: number, down: number): void {
    this.behaviour.translateBy(select(this.element), -across / this.zoom, -down / this.zoom);
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.element), factor);
  }

  close(): void {
    if (this.name && this.map) {
      if (this.isFitted) remembered.delete(this.name);
      else remembered.set(this.name, { ...this.shot(), over: nameOf(this.map) });
    }
    select(this.element).on('.zoom', null);
  }

  private centre(): [number, number] {
    return [this.width / 2, this.height / 2];
  }

  private shot(): Shot {
    return { middle: middleOf(this.window), zoom: this.zoom };
  }

  take({ middle, zoom }: Shot): void {
    const transform = zoomIdentity
      .translate(...this.centre())
      .scale(zoom)
      .translate(-middle.x, -middle.y);
    this.behaviour.transform(select(this.element), transform);
  }

  private zoomToFit(box: Box, width = this.width): number {
    const [across, down] = sizeOf(box);
    const room = (length: number, margin: number): number => Math.max(length / 2, length - 2 * margin);
    return Math.min(
      CLOSEST_FIT,
      room(width, this.name ? TOOLS_MARGIN : FIT_MARGIN) / across,
      room(this.height, FIT_MARGIN) / down,
    );
  }
}

function nameOf({ left, top, right, bottom }: Box): string {
  return `${left} ${top} ${right} ${bottom}`;
}
