import { describe, expect, it } from 'vitest';
import { boundsWithin, readPlace } from './window-place';

const screen = { x: 0, y: 30, width: 1920, height: 1050 };

describe('a window opens', () => {
  it('in the middle at first', () => {
    expect(boundsWithin(screen, undefined)).toEqual({ x: 260, y: 115, width: 1400, height: 880 });
  });

  it('no larger than a small screen', () => {
    const laptop = { x: 0, y: 0, width: 1280, height: 680 };
    expect(boundsWithin(laptop, undefined)).toEqual(laptop);
  });

  it('where it was', () => {
    const last = { x: 40, y: 60, width: 1000, height: 700 };
    expect(boundsWithin(screen, last)).toEqual(last);
  });

  it('within reach when its screen has been unplugged', () => {
    const last = { x: 2500, y: -400, width: 1000, height: 700 };
    expect(boundsWithin(screen, last)).toEqual({ x: 920, y: 30, width: 1000, height: 700 });
  });

  it('as if for the first time when the remembered place is missing or unreadable', () => {
    expect(readPlace(`${import.meta.filename}.missing`)).toBeUndefined();
    expect(readPlace(import.meta.filename)).toBeUndefined();
  });
});
