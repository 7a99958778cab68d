export const TERRAINS = [
  { id: 'plains', name: 'Plains', letter: 'p' },
  { id: 'hills', name: 'Hills', letter: 'h' },
  { id: 'forest', name: 'Forest', letter: 'f' },
  { id: 'desert', name: 'Desert', letter: 'd' },
  { id: 'jungle', name: 'Jungle', letter: 'j' },
  { id: 'marsh', name: 'Marsh', letter: 's' },
  { id: 'mountains', name: 'Mountains', letter: 'm' },
  { id: 'water', name: 'Water', letter: 'w' },
] as const;
export type Terrain = (typeof TERRAINS)[number]['id'];

/** How `Ground` holds each terrain: as its place in `TERRAINS`. */
export const TERRAIN_CODE = Object.fromEntries(TERRAINS.map(({ id }, code) => [id, code])) as Record<Terrain, number>;
