import { POLITY_COLOURS, type PolityColour } from '@warledger/shared/3-war/polity/records';

/** In a box of 16 by 18.5. */
export const SHIELD = 'M1 1H15V9C15 13.5 11.5 16 8 17.5C4.5 16 1 13.5 1 9Z';

/** One charge for each colour, so that colour is never the only signal: cross, saltire, chevron and so on. */
const CHARGES = [
  'M8 1V17M1 7H15',
  'M2 2L12.5 14M14 2L3.5 14',
  'M2.5 12L8 6L13.5 12',
  'M1 7.5H15',
  'M2 2L12.5 14',
  'M8 1V17',
  'M8 4.5L11 8.5L8 12.5L5 8.5Z',
  'M1 5H15M1.5 10.5H14.5',
];

export function chargeOf(colour: PolityColour): string | undefined {
  return CHARGES[POLITY_COLOURS.indexOf(colour)];
}
