import { eachStep, kindOfOld, type OldRecord, type OldState, type Rewrite, serialOfOld } from '../rewrites';

type Named = { id: string; name: string };
type Force = { commander: { id: string | null; fate?: string; captor?: Captor } | null };
type Report = OldRecord & {
  forces: Force[];
  sides: { polities: Named[] }[];
  aftermath: { force: number; text: string }[];
};
type Entry = OldRecord & { topic: string; text: string; about: string[] };
type Captor = string | null;

const CAPTURE = / is taken captive( by .*)?, and held for [^ ]+ BP\.$/s;
const END_OF_CAPTIVITY = / is (put to death in captivity|released without ransom|rescued from captivity)\.$/;

/** Names the captor in a battle's report, and in the entry that ends a captivity. It decides what the players are told. */
export const nameCaptors: Rewrite = (steps) => {
  const reported = new Map<string, Captor[]>();
  return eachStep(({ put, del }, { before, after }) => {
    // One step of an export is a whole week, in which a commander can be both taken and freed.
    const taken = new Map<string | null | undefined, Captor>();

    const inReport = (report: Report): Report => {
      const captors = reported.get(report.id) ?? report.forces.map((_, force) => captorIn(report, force, after));
      const isNew = !reported.has(report.id);
      reported.set(report.id, captors);
      const forces = report.forces.map((force, index) => {
        const captor = captors[index] ?? null;
        if (force.commander?.fate !== 'captured') return force;
        if (isNew) taken.set(force.commander.id, captor);
        return { ...force, commander: { ...force.commander, captor } };
      });
      return { ...report, forces };
    };

    const inEntry = (entry: Entry): Entry => {
      if (entry.topic !== 'commanders') return entry;
      const captive = entry.about.find((id) => kindOfOld(id) === 'commander');
      if (!captive) return entry;
      if (CAPTURE.test(entry.text))
        taken.set(captive, entry.text.includes(' captive by ') ? (entry.about.at(-1) ?? null) : null);
      if (!END_OF_CAPTIVITY.test(entry.text)) return entry;
      const captor = taken.has(captive) ? taken.get(captive) : captorOf(before.find(captive));
      return captor && !entry.about.includes(captor) ? { ...entry, about: [...entry.about, captor] } : entry;
    };

    const rewritten = new Map<string, OldRecord>();
    for (const record of put.toSorted((a, b) => serialOfOld(a.id) - serialOfOld(b.id))) {
      if (kindOfOld(record.id) === 'report') rewritten.set(record.id, inReport(record as Report));
      if (kindOfOld(record.id) === 'entry') rewritten.set(record.id, inEntry(record as Entry));
    }
    return { put: put.map((record) => rewritten.get(record.id) ?? record), del };
  })(steps);
};

function captorIn({ forces, sides, aftermath }: Report, force: number, after: OldState): Captor {
  const { id, fate } = forces[force]?.commander ?? {};
  if (!id || fate !== 'captured') return null;
  const held = captorOf(after.find(id));
  const told = aftermath.filter((line) => line.force === force).map(({ text }) => text);
  if (told.some((text) => text.includes(' is taken captive, and held'))) return null;
  const named = [...sides.flatMap(({ polities }) => polities), ...(after.all('polity') as (OldRecord & Named)[])]
    .filter(({ name }) => told.some((text) => text.includes(` is taken captive by ${name}, and held`)))
    .map((polity) => polity.id);
  return held && named.includes(held) ? held : (named[0] ?? held);
}

function captorOf(commander: OldRecord | undefined): Captor {
  return (commander?.captivity as { captor: Captor } | null | undefined)?.captor ?? null;
}
