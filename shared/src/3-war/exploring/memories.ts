import { columnOfHex, type Hex, hexIn, rowOfHex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { derived } from '../campaign/derived';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { layerOf, MARKS, ROAD_SIDES } from '../map/chunks';
import { CHUNK_SIDE } from '../map/records';
import type { Explored } from './records';

/** An explored hex, as the players last saw it. */
interface Memory {
  roads: number;
  holder: Id<'polity'> | null;
}

/** One chunk's memories, in the order of its layers. Null is unexplored. */
type Memories = (Memory | null)[];

const unpacked = new WeakMap<Explored, Memories>();

const chunksByCorner = derived(
  (war) => [war.all('explored')],
  (war) => new Map(war.all('explored').map((chunk) => [chunk.corner, chunk])),
);

export function isExplored(war: War, hex: Hex): boolean {
  return chunksByCorner(war).get(cornerOf(hex))?.hexes[indexOf(hex)] === MARKS[1];
}

/** Every explored hex, chunk by chunk. */
export function memoriesOf(war: War): [Hex, Memory][] {
  const all: [Hex, Memory][] = [];
  for (const chunk of war.all('explored').toSorted((one, other) => one.corner - other.corner)) {
    memoriesIn(chunk).forEach((memory, index) => {
      if (memory) all.push([chunk.corner + hexIn(index % CHUNK_SIDE, Math.floor(index / CHUNK_SIDE)), memory]);
    });
  }
  return all;
}

/** Writes only the chunks in which something is new, since most looks find nothing. */
export function storeMemories(war: Draft, hexes: Iterable<Hex>, memoryOf: (hex: Hex) => Memory | null): void {
  const chunks = chunksByCorner(war);
  const changed = new Map<Hex, Memories>();
  for (const hex of hexes) {
    const corner = cornerOf(hex);
    const index = indexOf(hex);
    const memory = memoryOf(hex);
    const memories = changed.get(corner) ?? memoriesIn(chunks.get(corner));
    if (memories[index]?.roads === memory?.roads && memories[index]?.holder === memory?.holder) continue;
    const own = changed.has(corner) ? memories : [...memories];
    own[index] = memory;
    changed.set(corner, own);
  }
  for (const [corner, memories] of changed) {
    const id = chunks.get(corner)?.id ?? war.newId('explored');
    if (memories.some(Boolean)) unpacked.set(war.put({ id, corner, ...pack(memories) }), memories);
    else war.remove(id);
  }
}

function cornerOf(hex: Hex): Hex {
  return hex - hexIn((columnOfHex(hex) - 1) % CHUNK_SIDE, (rowOfHex(hex) - 1) % CHUNK_SIDE);
}

function indexOf(hex: Hex): number {
  return ((rowOfHex(hex) - 1) % CHUNK_SIDE) * CHUNK_SIDE + ((columnOfHex(hex) - 1) % CHUNK_SIDE);
}

const BLANK: Memories = Array(CHUNK_SIDE ** 2).fill(null);

function memoriesIn(chunk: Explored | undefined): Memories {
  if (!chunk) return BLANK;
  const memories = unpacked.get(chunk) ?? unpack(chunk);
  unpacked.set(chunk, memories);
  return memories;
}

function unpack({ hexes, roads, claims }: Explored): Memories {
  return BLANK.map((_, index) => {
    if (hexes[index] !== MARKS[1]) return null;
    const holder = claims.find((claim) => claim.hexes[index] === MARKS[1])?.polity ?? null;
    return { roads: Math.max(0, ROAD_SIDES.indexOf(roads.charAt(index))), holder };
  });
}

function pack(memories: Memories): Pick<Explored, 'hexes' | 'roads' | 'claims'> {
  const layer = (alphabet: string, valueIn: (memory: Memory) => number): string =>
    layerOf(
      alphabet,
      memories.map((memory) => (memory ? valueIn(memory) : 0)),
    );
  const holders = new Set(memories.flatMap((memory) => memory?.holder ?? []));
  return {
    hexes: layer(MARKS, () => 1),
    roads: layer(ROAD_SIDES, ({ roads }) => roads),
    claims: [...holders].map((polity) => ({ polity, hexes: layer(MARKS, ({ holder }) => Number(holder === polity)) })),
  };
}
