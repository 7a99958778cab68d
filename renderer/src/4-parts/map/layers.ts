/** What may be left off a map. */
export interface Layers {
  grid: boolean;
  /** The hexes' names, once they are large enough to hold them. */
  numbers: boolean;
  borders: boolean;
  places: boolean;
  routes: boolean;
  supply: boolean;
  /** Painted terrain, roads and rivers over an image. */
  tint: boolean;
  /** The compass and the scale bar. */
  furniture: boolean;
}

export const USUAL_LAYERS: Layers = {
  grid: true,
  numbers: true,
  borders: true,
  places: true,
  routes: true,
  supply: false,
  tint: false,
  furniture: true,
};
