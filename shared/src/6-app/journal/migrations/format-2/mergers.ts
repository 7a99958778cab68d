import { eachStep, kindOfOld, type Rewrite } from '../rewrites';

const MERGER = / merge as .*, Size [IVX]+\./s;

/** Says which unit took in one that was merged away, so that restoring it cannot make its men twice. */
export const markMergedUnits: Rewrite = (steps) => {
  const heirs = new Map<string, string>();
  return eachStep(({ put, del }) => {
    for (const { id, topic, text, about } of put) {
      if (kindOfOld(id) !== 'entry' || topic !== 'army' || !MERGER.test(text as string)) continue;
      const [heir, ...merged] = (about as string[]).filter((subject) => kindOfOld(subject) === 'unit');
      if (heir) for (const unit of merged) heirs.set(unit, heir);
    }
    const marked = put.map((record) => {
      // One that the GM has restored is a unit of its own again.
      if (record.status !== 'disbanded') heirs.delete(record.id);
      return heirs.has(record.id) ? { ...record, mergedInto: heirs.get(record.id) } : record;
    });
    return { put: marked, del };
  })(steps);
};
