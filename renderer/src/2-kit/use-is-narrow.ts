import { useMediaQuery } from '@mantine/hooks';

/** Whether a list must fold its lesser columns under the name, to leave the name room. */
export function useIsNarrow(): boolean {
  return useMediaQuery('(max-width: 1259px)', false, { getInitialValueInEffect: false });
}
