import { customRuleSchema } from '../../2-rules/catalogue/custom-rule';
import { tableEditSchema } from './table-edits';

export const catalogueRecords = { present: { rule: customRuleSchema, tableEdit: tableEditSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    catalogue: typeof catalogueRecords;
  }
}
