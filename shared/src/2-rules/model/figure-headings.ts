import { bp, plain, signed } from '../../1-core/text/format';
import type { FigureHeading, FigureName } from './rule-set';
import type { Words } from './words';

export function figureHeadings(
  words: Words,
  { rating = plain, morale = plain }: Partial<Record<'rating' | 'morale', FigureHeading['format']>> = {},
): Record<FigureName, FigureHeading> {
  return {
    rating: { label: words.rating, format: rating },
    hp: { label: 'hp', format: plain },
    ac: { label: words.ac, format: plain },
    om: { label: 'OM', format: signed },
    morale: { label: 'Morale', format: morale },
    speed: { label: 'Speed', format: plain },
    consumption: { label: 'Consumption', format: bp },
    price: { label: 'Price', format: bp },
  };
}
