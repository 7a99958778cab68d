/**
 * Each package's folders, from the ground up. A folder may import only itself and those that are listed before it.
 * The folders under a `*` stand side by side, and none of them imports another.
 */
export const FLOORS: Record<string, Record<string, string>> = {
  'shared/src': {
    '1-core': 'text values dice figures hexes images',
    '2-rules': 'model entries mass-combat pathfinder rule-sets troops catalogue figures engine forecast counsel',
    '3-war':
      'campaign calendar rule-tables polity treasury map forces realm exploring marches supply government sight commanders army battle conquest sieges meetings scenes aftermath auto-resolve standing-orders statecraft events custom-rules agenda map-editing turn upkeep chronicle',
    '4-time': 'schedule outlook',
    '5-papers': 'charts history roster json scenarios map reports gazette',
    '6-app': 'registry advice journal setting host sample',
  },
  'renderer/src': {
    '1-base': 'routes theme host',
    '2-kit': '',
    '3-session': 'mirror delivery index',
    '4-parts':
      'tags forms charts map table print files rules history units polity holdings sieges realm commanders army agenda roster scenes forecast battle events time map-tools map-editing sight display-tool gazette',
    '5-screens': '*',
    '6-app': '',
  },
  electron: { src: 'files host browser cli desktop preload bin' },
};

const ORDER = Object.entries(FLOORS).flatMap(([root, floors]) =>
  Object.entries(floors).flatMap(([floor, names]) =>
    names.split(' ').map((name) => ({
      root,
      pattern: new RegExp(`^${root}/${floor}${name && `/${name.replace('*', '[^/]+')}`}(?=/)`),
    })),
  ),
);

/** Why one file may not import another, or null if it may. Both paths are from the project's root. */
export function importFault(importer: string, imported: string): string | null {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  if (!from) return 'its folder is on no floor';
  if (!imported.startsWith(`${from.root}/`) || from.folder === to?.folder) return null;
  return to && to.height < from.height ? null : `${to?.folder ?? imported} is not below ${from.folder}`;
}

function placeOf(path: string): { root: string; folder: string; height: number } | undefined {
  for (const [height, { root, pattern }] of ORDER.entries()) {
    const [folder] = pattern.exec(path) ?? [];
    if (folder) return { root, folder, height };
  }
  return undefined;
}
