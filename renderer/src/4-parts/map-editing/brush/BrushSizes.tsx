import { Input, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BrushSize } from './brush';

interface Props<Size> {
  sizes: readonly Size[];
  size: Size;
  onChange: (size: Size) => void;
}

export function BrushSizes<Size extends BrushSize | number>({ sizes, size, onChange }: Props<Size>): ReactNode {
  return (
    <Input.Wrapper label="Hexes across" labelElement="div">
      <SegmentedControl
        fullWidth
        aria-label="Hexes across"
        data={sizes.map((each) => ({
          value: String(each),
          label: each === 'fill' ? 'Fill' : String(2 * Number(each) + 1),
        }))}
        value={String(size)}
        onChange={(chosen) => onChange(sizes.find((each) => String(each) === chosen) ?? size)}
      />
    </Input.Wrapper>
  );
}
