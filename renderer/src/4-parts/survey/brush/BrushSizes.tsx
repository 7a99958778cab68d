import { Input, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BrushSize } from './brush';

const SIZES: BrushSize[] = [0, 1, 2, 4, 'fill'];

export function BrushSizes({ size, onChange }: { size: BrushSize; onChange: (size: BrushSize) => void }): ReactNode {
  return (
    <Input.Wrapper label="Hexes across" labelElement="div">
      <SegmentedControl
        fullWidth
        aria-label="Hexes across"
        data={SIZES.map((each) => ({ value: String(each), label: each === 'fill' ? 'Fill' : String(2 * each + 1) }))}
        value={String(size)}
        onChange={(chosen) => onChange(chosen === 'fill' ? chosen : Number(chosen))}
      />
    </Input.Wrapper>
  );
}
