import { useElementSize } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import classes from './controls.module.css';
import { Display } from './display/Display';
import { useFed, watchFeed } from './feed';
import { sheetFor } from './picture';
import { useShowing } from './showing';

/** The display itself, drawn small from what it was sent. */
export function Miniature(): ReactNode {
  const { picture, size } = useFed();
  const aim = useShowing((showing) => showing.aim);
  const { ref, width } = useElementSize();
  useEffect(watchFeed, []);
  return (
    <div
      ref={ref}
      className={classes.miniature}
      role="img"
      aria-label="What the players see"
      style={{ aspectRatio: size.x / size.y }}
    >
      <div aria-hidden>
        {width > 0 && <Display picture={picture} aim={aim} size={size} scale={width / sheetFor(size).x} />}
      </div>
    </div>
  );
}
