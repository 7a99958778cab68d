import { bp, plain, signed } from '@warledger/shared/1-core/text/format';
import type { FigureName } from '@warledger/shared/2-rules/model/rule-set';

export const FIGURES: Record<FigureName, { label: string; format: (value: number) => string }> = {
  rating: { label: 'Unit HD', format: plain },
  hp: { label: 'hp', format: plain },
  ac: { label: 'AC', format: plain },
  om: { label: 'OM', format: signed },
  morale: { label: 'Morale', format: plain },
  speed: { label: 'Speed', format: plain },
  consumption: { label: 'Consumption', format: bp },
  price: { label: 'Price', format: bp },
};
