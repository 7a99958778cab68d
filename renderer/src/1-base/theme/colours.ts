import type { MantineColorsTuple } from '@mantine/core';
import type { PolityColour } from '@warledger/shared/3-war/polity/records';

/** Ten shades of an ink. `lightness` is that of shade 6, chosen to be legible on paper and under white text. */
function ink(hue: number, saturation: number, lightness: number): MantineColorsTuple {
  const steps = [96, 90, 82, 74, 66, 54, lightness, lightness - 5, lightness - 9, lightness - 13];
  return steps.map((step) => `hsl(${hue}, ${saturation}%, ${step}%)`) as unknown as MantineColorsTuple;
}

const POLITY_INKS: Record<PolityColour, MantineColorsTuple> = {
  azure: ink(212, 55, 40),
  crimson: ink(352, 60, 42),
  forest: ink(135, 36, 31),
  amber: ink(36, 80, 31),
  violet: ink(272, 36, 46),
  teal: ink(184, 55, 28),
  rose: ink(325, 45, 43),
  slate: ink(215, 12, 39),
};

const brass = ink(42, 62, 29);

/** Mantine's own names are mapped to inks too, so that no stock colour strays onto the page. */
export const COLOURS: Record<string, MantineColorsTuple> = {
  ...POLITY_INKS,
  oxblood: ink(6, 56, 34),
  brass,
  red: ink(4, 66, 42),
  orange: ink(24, 78, 36),
  yellow: brass,
  green: POLITY_INKS.forest,
  blue: POLITY_INKS.azure,
  grape: POLITY_INKS.violet,
  gray: ['#f6f1e5', '#efe8d8', '#e6ddc9', '#dbd0b8', '#c2b59a', '#7b705c', '#675d4b', '#524939', '#3d3529', '#2a231a'],
  dark: ['#ebe3d2', '#cfc5b0', '#b0a58f', '#998e7a', '#4a4238', '#38312a', '#2c2722', '#231f1b', '#1a1714', '#12100e'],
};

/** A polity's colour for text, lines and bars, right for the present theme. */
export function polityInk(colour: PolityColour | undefined): string {
  return colour ? `var(--mantine-color-${colour}-text)` : 'var(--ink-soft)';
}
