import type { Id } from '@warledger/shared/1-core/values/ids';
import { askInDialog, openDialog } from '../../2-kit/dialogs';
import { Preview } from '../print/Preview';
import { Editor } from './Editor';
import { readGazette } from './read-history';

export async function endEvening(): Promise<void> {
  const gazette = await askInDialog<Id<'gazette'>>({ title: 'End the evening', size: 1240 }, (answer) => (
    <Editor onEnded={answer} />
  ));
  if (gazette) printGazette(gazette);
}

export function printGazette(id: Id<'gazette'>): void {
  void openDialog({ title: 'Print the gazette', size: 1140 }, <Preview compose={() => readGazette(id)} open />);
}
