import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { CounterView, MapView } from '@warledger/shared/5-papers/map/map-view';
import { deepEqual } from 'fast-equals';
import { type Box, boxOfMap, common, type Pen, scaled, sizeOf } from '../geometry';
import type { Pyramid } from '../image/pieces';
import type { Layers } from '../layers';
import { LOOKS, type LookName } from '../looks';
import { drawFrame, drawFurniture, furnitureIn } from '../marks/furniture';
import { layOut, type MarksLayout } from '../marks/layout';
import { drawMarks, drawNumbers } from '../marks/marks';
import { Stamper } from '../marks/stamper';
import { Camera } from './camera';
import { MovingCounters } from './counters';
import { Tiles } from './tiles';

interface MapScene {
  view: MapView;
  look: LookName;
  layers: Layers;
  selected: ReadonlySet<string>;
  /** Undefined while the image is being cut, and null if there is none to be had. */
  pyramid: Pyramid | null | undefined;
}

interface Parts {
  root: HTMLElement;
  ground: HTMLCanvasElement;
  marks: HTMLCanvasElement;
  overlays: SVGGElement[];
}

interface Options {
  /** The name under which the camera is remembered. */
  camera?: string;
  /** By how much a transform scales the canvases, which need that many more pixels to stay sharp. */
  enlarged: number;
  mayPan: () => boolean;
  onFault: (message: string) => void;
}

/** After this long without a change, the zoom is taken to have been chosen. */
const REST_MS = 160;

/** Keeps a map's canvases up with its scene and its camera, by drawing at most once a frame. */
export class Stage {
  readonly camera: Camera;
  private readonly tiles: Tiles;
  private readonly enlarged: number;
  private readonly watcher = new ResizeObserver(() => this.resize());
  private scene?: MapScene;
  private counters?: MovingCounters;
  private stamper?: Stamper;
  private layout?: MarksLayout;
  /** Kept until it changes, since asking makes the browser lay the page out. */
  private size?: [width: number, height: number];
  private readonly stale = { ground: true, marks: true };
  private frame = 0;
  private restTimer = 0;
  /** The zoom at which the camera last came to rest. */
  private restedAt?: number;

  constructor(
    private readonly parts: Parts,
    { camera, enlarged, mayPan, onFault }: Options,
  ) {
    this.enlarged = enlarged;
    this.camera = new Camera(parts.root, camera, mayPan, () => this.stir());
    this.tiles = new Tiles(() => this.redraw('ground'), onFault);
    this.watcher.observe(parts.root);
  }

  show(scene: MapScene): void {
    const before = this.scene;
    if (before && isSameScene(before, scene)) return;
    this.scene = scene;
    const { view, look, layers } = scene;
    const isSame = (part: keyof MapView): boolean => before?.view[part] === view[part];
    // A brush stroke changes only the ground, and must not cut a glide short.
    if (!isSame('counters') || !isSame('places') || !isSame('polities'))
      this.counters = new MovingCounters(view, this.counters);
    if (before?.look !== look) this.stamper = undefined;
    if (before?.view !== view || before.look !== look || !deepEqual(before.layers, layers)) this.layout = undefined;
    this.reframe();
  }

  /** For when a font has loaded. */
  letterAgain(): void {
    this.stamper?.clear();
    this.layout = undefined;
    this.redraw('marks');
  }

  countersAt(point: Point): CounterView[] {
    return (this.scene && this.counters?.under(point, this.camera.zoom, this.scene.selected)) ?? [];
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.restTimer);
    this.watcher.disconnect();
    this.camera.close();
    this.tiles.close();
    this.stamper?.clear();
    this.scene = undefined;
    for (const canvas of [this.parts.ground, this.parts.marks]) canvas.width = 0;
  }

  private get density(): number {
    return devicePixelRatio * this.enlarged;
  }

  private reframe(): void {
    if (!this.scene) return;
    const { view, pyramid, look, layers } = this.scene;
    const { grid, borders, tint } = layers;
    const style = { look, layers: { grid, borders, tint }, density: this.density };
    this.size ??= [this.parts.root.clientWidth, this.parts.root.clientHeight];
    this.camera.frame(boxOfMap(view), ...this.size);
    if (pyramid !== undefined) this.tiles.show({ view, pyramid, style });
    this.stir();
  }

  private resize(): void {
    this.size = undefined;
    this.reframe();
    // A canvas that waited for the next frame would be seen stretched.
    this.draw();
  }

  private stir(): void {
    this.parts.root.removeAttribute('data-drawn');
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.restTimer = 0;
      this.restedAt = this.camera.zoom;
      this.redraw('ground');
    }, REST_MS);
    this.redraw('ground', 'marks');
  }

  private redraw(...layers: ('ground' | 'marks')[]): void {
    for (const layer of layers) this.stale[layer] = true;
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const { scene, camera, parts, stale } = this;
    if (!scene || camera.width === 0) return;
    if (this.stamper && this.stamper.density !== this.density) {
      this.stamper = undefined;
      this.reframe();
    }
    // Tiles are sharp only on whole pixels.
    const snapped = (length: number): number => Math.round(length * this.density) / this.density;
    const [x, y] = [snapped(camera.origin.x), snapped(camera.origin.y)];
    const window = { left: -x, top: -y, right: camera.width - x, bottom: camera.height - y };
    if (stale.ground) this.drawGround(scene, this.cleared(parts.ground, window), window);
    const wasGliding = this.counters?.areGliding;
    if (stale.marks) this.drawMarks(scene, this.cleared(parts.marks, window), window);
    for (const overlay of parts.overlays) {
      overlay.setAttribute('transform', `translate(${x} ${y}) scale(${camera.zoom})`);
      overlay.style.setProperty('--zoom', String(camera.zoom));
    }
    parts.root.toggleAttribute('data-drawn', scene.pyramid !== undefined && !this.restTimer && this.tiles.isWhole);
    Object.assign(stale, { ground: false, marks: false });
    if (wasGliding) this.redraw('marks');
  }

  /** Its pen then draws in CSS pixels from the plane's origin. */
  private cleared(canvas: HTMLCanvasElement, window: Box): Pen {
    const [width, height] = sizeOf(scaled(window, this.density)).map(Math.round);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('There is not enough memory to draw the map');
    pen.reset();
    pen.lineJoin = 'round';
    pen.lineCap = 'round';
    pen.scale(this.density, this.density);
    pen.translate(-window.left, -window.top);
    return pen;
  }

  private drawGround({ view, look, pyramid }: MapScene, pen: Pen, window: Box): void {
    const { zoom } = this.camera;
    const map = scaled(boxOfMap(view), zoom);
    const seen = common(map, window);
    pen.fillStyle = LOOKS[look].washes.plains;
    pen.fillRect(seen.left, seen.top, ...sizeOf(seen));
    if (pyramid !== undefined) {
      const plane = scaled(window, 1 / zoom);
      this.restedAt ??= zoom;
      // While the zoom changes, tiles are drawn at the few sizes that it passes through.
      this.tiles.want(plane, zoom === this.restedAt ? zoom : 2 ** Math.floor(Math.log2(zoom)), !this.restTimer);
      pen.save();
      pen.setTransform(1, 0, 0, 1, Math.round(-window.left * this.density), Math.round(-window.top * this.density));
      this.tiles.draw(pen, plane, zoom * this.density);
      pen.restore();
    }
    drawFrame(pen, LOOKS[look], map, zoom, window);
  }

  private drawMarks({ view, look, layers, selected }: MapScene, pen: Pen, window: Box): void {
    if (!this.counters) return;
    const { zoom } = this.camera;
    this.stamper ??= new Stamper(pen, LOOKS[look], this.density);
    if (this.layout?.zoom !== zoom)
      this.layout = layOut(view, this.counters.stacks, { look: LOOKS[look], layers, zoom });
    if (layers.numbers) drawNumbers(this.stamper, view, zoom, window);
    if (layers.furniture) {
      const box = furnished(scaled(boxOfMap(view), zoom), window);
      drawFurniture(this.stamper, furnitureIn(box, view, zoom));
    }
    drawMarks(this.stamper, this.layout, this.counters.standing(zoom, selected), window);
  }
}

/** The compass and the scale stand in the corners of the map, unless too little of it shows. */
function furnished(map: Box, window: Box): Box {
  const seen = common(map, window);
  return Math.min(...sizeOf(seen)) > 320 ? seen : window;
}

function isSameScene(one: MapScene, other: MapScene): boolean {
  const isSameSetting = one.look === other.look && deepEqual(one.layers, other.layers);
  return (
    one.view === other.view && one.pyramid === other.pyramid && isSameSetting && deepEqual(one.selected, other.selected)
  );
}
