import '../../1-base/theme/styles';
import type { Point } from '@warledger/shared/1-core/hexes/plane';
import { createRoot } from 'react-dom/client';
import { Themed } from '../../1-base/theme/Themed';
import { joinChannel } from './channel';
import { Display } from './display/Display';
import { NO_AIM, NO_PICTURE, sheetFor } from './picture';

const root = createRoot(document.getElementById('root') as HTMLElement);
let picture = NO_PICTURE;
let aim = NO_AIM;

function size(): Point {
  return { x: Math.max(1, innerWidth), y: Math.max(1, innerHeight) };
}

function show(): void {
  root.render(
    <Themed>
      <main>
        <Display picture={picture} aim={aim} size={size()} scale={sheetFor(size()).scale} />
      </main>
    </Themed>,
  );
}

function answer(): void {
  send({ type: 'size', size: size() });
  send({ type: 'watching' });
}

const send = joinChannel((message) => {
  if (message.type === 'call') answer();
  if (message.type === 'aim') aim = message.aim;
  // A slow tab's view can arrive after a newer one. A time in the future means only that the clock was set back.
  if (message.type === 'view' && (message.asOf >= picture.asOf || picture.asOf > Date.now())) picture = message;
  show();
});

addEventListener('resize', () => {
  send({ type: 'size', size: size() });
  show();
});
show();
answer();
