import '../../1-base/theme/styles';
import type { TableView } from '@warledger/shared/5-papers/reports/table-view';
import { createRoot } from 'react-dom/client';
import { Themed } from '../../1-base/theme/Themed';
import { joinChannel } from './channel';
import { Display } from './Display';

const root = createRoot(document.getElementById('root') as HTMLElement);

function show(view: TableView | null): void {
  root.render(
    <Themed>
      <Display view={view} />
    </Themed>,
  );
}

let latest = 0;

const send = joinChannel((message) => {
  if (message.type === 'call') send({ type: 'watching' });
  if (message.type !== 'view') return;
  // A slow tab's view can arrive after a newer one. A time in the future means only that the clock was set back.
  if (message.asOf < latest && latest <= Date.now()) return;
  latest = message.asOf;
  show(message.view);
});

show(null);
send({ type: 'watching' });
