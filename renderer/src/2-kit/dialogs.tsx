import { Modal, type ModalProps } from '@mantine/core';
import { createContext, type ReactNode, useContext } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { create } from 'zustand';
import { catchFocus, focusedControl, startInFirstField, startWhereFocused } from './focus';
import { Mishap } from './Mishap';
import { clearFailures } from './notices';
import { noteDialogOpened } from './second-press';

export type Frame = Pick<ModalProps, 'title' | 'size'>;

interface Dialog extends Frame {
  key: number;
  content: ReactNode;
  close: () => void;
}

const useDialogs = create<{ open: Dialog[] }>(() => ({ open: [] }));
const CloseDialog = createContext<(() => void) | null>(null);
let nextKey = 0;

/** Dialogs stack, and each keeps what was typed while another is over it. Resolves when it closes. */
export function openDialog(frame: Frame, content: ReactNode): Promise<unknown> {
  return askInDialog(frame, () => content);
}

/** Resolves with the answer, or with undefined if the GM backs out. */
export function askInDialog<T>(
  frame: Frame,
  content: (answer: (value: T) => void) => ReactNode,
): Promise<T | undefined> {
  const key = nextKey++;
  const opener = focusedControl();
  clearFailures();
  noteDialogOpened();
  return new Promise((resolve) => {
    const answer = (value?: T): void => {
      useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.key !== key) }));
      // Once it is off the page, and whatever was beneath it is no longer inert.
      requestAnimationFrame(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
        catchFocus();
      });
      resolve(value);
    };
    const dialog = { ...frame, key, content: content(answer), close: () => answer() };
    useDialogs.setState(({ open }) => ({ open: [...open, dialog] }));
  });
}

export function closeDialogs(): void {
  for (const dialog of useDialogs.getState().open) dialog.close();
}

export function isDialogOpen(): boolean {
  return useDialogs.getState().open.length > 0;
}

/** Closes the dialog that the caller is in. Null outside one. */
export function useCloseDialog(): (() => void) | null {
  return useContext(CloseDialog);
}

/** Whether the caller is in the topmost dialog, or on a screen with no dialog over it. */
export function useIsOnTop(): boolean {
  const close = useCloseDialog();
  return useDialogs(({ open }) => (open.at(-1)?.close ?? null) === close);
}

export function Dialogs(): ReactNode {
  const { open } = useDialogs();
  return open.map(({ key, content, close, ...frame }, depth) => {
    const onTop = depth === open.length - 1;
    return (
      <Modal
        key={key}
        {...frame}
        opened
        onClose={close}
        zIndex={200 + depth}
        closeOnEscape={onTop}
        closeOnClickOutside={false}
        trapFocus={onTop}
        returnFocus={false}
        inert={!onTop}
      >
        <ErrorBoundary FallbackComponent={Mishap}>
          <CloseDialog value={close}>
            <div ref={startInFirstField} onFocusCapture={startWhereFocused} style={{ display: 'contents' }}>
              {content}
            </div>
          </CloseDialog>
        </ErrorBoundary>
      </Modal>
    );
  });
}
