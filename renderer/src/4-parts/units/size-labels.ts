import { counted } from '@warledger/shared/1-core/text/format';
import type { Size } from '@warledger/shared/2-rules/model/sizes';
import { SIZE_TABLE } from '@warledger/shared/2-rules/troops/sizes';

export function sizeLabel(size: Size, called: string = size): string {
  const { men, names } = SIZE_TABLE[size];
  return [called, counted(men, 'man', 'men'), ...names.slice(0, 1)].join(' · ');
}

export function sizeOptions(sizes: readonly Size[]): { value: Size; label: string }[] {
  return sizes.map((size) => ({ value: size, label: sizeLabel(size) }));
}
