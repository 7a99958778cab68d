import { refuse } from '../../1-core/values/result';

export const SETTING_EXTENSION = '.json';
/** Room for the largest map image, written in base64. */
export const MAX_SETTING_BYTES = 80_000_000;

export function checkSettingSize(bytes: number, name: string): void {
  if (bytes > MAX_SETTING_BYTES) refuse(`${name} is too large: a setting can be ${MAX_SETTING_BYTES / 1e6} MB at most`);
}
