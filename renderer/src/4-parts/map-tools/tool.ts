import type { Icon } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ComponentType } from 'react';
import type { Layers } from '../map/layers';

/** Where the mouse or the keyboard's cursor is. */
export interface MapPointer {
  hex: Hex;
  point: Point;
  /** Those of the counter under it, if any. */
  units: readonly Id<'unit'>[];
  shift: boolean;
}

/** A drag under way. It ends in either `drop` or `cancel`. */
export interface Drag {
  move: (to: MapPointer) => void;
  drop: (at: MapPointer) => unknown;
  /** On Escape, or when the press turns out to be a click. */
  cancel: () => void;
}

/**
 * One of the tools at the map's edge. The screen turns the mouse and the keyboard alike into `pick` and `grab`, and
 * sees to slips of the hand, Escape and panning. A tool keeps its own state, in a store that its parts share.
 */
export interface MapTool {
  id: string;
  label: string;
  icon: Icon;
  /** The letter that takes it up. */
  key: string;
  /** How to use it, in a line at the map's foot. */
  hint: string;
  /** For a tool that only some campaigns have. */
  isOffered?: (war: War) => boolean;
  /** Shown while the tool is in hand, whatever the GM has chosen. */
  layers?: Partial<Layers>;
  /** Fills the side panel while the tool is in hand. */
  Panel?: ComponentType;
  /** SVG in the map's coordinates, drawn while the tool is in hand. */
  Overlay?: ComponentType;
  /** A click, or Enter. */
  pick?: (at: MapPointer) => unknown;
  /** A press, or Space. Without a drag, the press pans the map. */
  grab?: (at: MapPointer) => Drag | null;
  /** Escape. False if there was nothing to take back, and the tool is then put down. */
  back?: () => boolean;
  /** Forgets what was half done, when another tool is taken up or the screen is left. */
  putDown?: () => void;
}
