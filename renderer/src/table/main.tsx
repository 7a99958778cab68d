import '../theme/styles';
import type { TableView } from '@warledger/shared/reports/table-view';
import { createRoot } from 'react-dom/client';
import { Themed } from '../theme/Themed';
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

const send = joinChannel((message) => {
  if (message.type === 'call') send({ type: 'watching' });
  if (message.type === 'view') show(message.view);
});

show(null);
send({ type: 'watching' });
