import { eachRecord, type OldRecord } from '../rewrites';
import { type OldRule, type OldTerm, packTerm, sourceOfLabel } from './labels';

/** The causes of a ledger line gain their sources. */
export const sourceLedgerCauses = eachRecord(['posting'], (posting, { after }) => {
  const rules = after.all('rule') as (OldRecord & OldRule)[];
  const lines = (posting.lines as { causes?: OldTerm[] }[]).map((line) =>
    line.causes ? { ...line, causes: line.causes.map((term) => packTerm(term, sourceOfLabel(term[0], rules))) } : line,
  );
  return { ...posting, lines };
});
