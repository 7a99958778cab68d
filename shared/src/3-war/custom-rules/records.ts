import { customRuleSchema } from '../../2-rules/catalogue/custom-rule';

export const catalogueRecords = { present: { rule: customRuleSchema }, history: {} };

declare module '../campaign/records' {
  interface Features {
    catalogue: typeof catalogueRecords;
  }
}
