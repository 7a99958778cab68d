import type { Paper } from '@warledger/shared/6-app/host/contract';
import { host } from '../../1-base/host/host';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO'];

let locale = navigator.language;

/** A page knows only the language of the system, but its region is what Excel and the printer go by. */
export async function learnRegion(): Promise<void> {
  const told = await host.call('system.locale', {});
  if (told.ok && told.value) locale = told.value;
}

export function systemLocale(): string {
  return locale;
}

export function localPaper(): Paper {
  return LETTER_REGIONS.includes(new Intl.Locale(locale).region ?? '') ? 'Letter' : 'A4';
}
