import { eachRecord, type OldRecord, type Rewrite } from '../rewrites';

/** Says whom each sentence of a scene's account is about, so that a hidden unit's can be kept from the players. */
export const sourceSceneDeeds: Rewrite = (steps) => {
  // An engine may leave or be renamed, so a sentence keeps what was found when it first appeared.
  const found = new Map<string, object>();
  return eachRecord(['scene'], (scene, { before, after }) => {
    const deedOf = (text: string): object => {
      const key = `${scene.id} ${text}`;
      if (!found.has(key)) {
        const pieces = [before, after].flatMap((state) =>
          ['combatant', 'siegeEngine', 'structure'].flatMap((kind) => state.all(kind)),
        );
        found.set(
          key,
          deedAmong(
            text,
            pieces.filter((piece) => piece.scene === scene.id),
          ),
        );
      }
      return found.get(key) as object;
    };
    const { departed, account } = scene as OldRecord & { departed: string[]; account?: string[] | null };
    return { ...scene, departed: departed.map(deedOf), ...(account && { account: account.map(deedOf) }) };
  })(steps);
};

function deedAmong(text: string, pieces: OldRecord[]): object {
  const [piece] = pieces
    .filter(({ name }) => text.startsWith(`${name} `))
    .sort((a, b) => String(b.name).length - String(a.name).length);
  return piece ? { text, name: piece.name, about: [piece.unit, piece.commander].filter(Boolean) } : { text, about: [] };
}
