import { ActionIcon, type ActionIconProps, Button, type ButtonProps, type ElementProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { MouseEvent, ReactNode, Ref } from 'react';
import { useTip } from './use-tip';

interface Availability {
  /** Why it cannot be used now. It stays focusable, so that the reason can be read from the keyboard. */
  unavailable?: string | null | false;
  ref?: Ref<HTMLButtonElement>;
}

const UNAVAILABLE = {
  'data-disabled': true,
  'aria-disabled': true,
  onClick: (event: MouseEvent): void => event.preventDefault(),
};

type CommandProps = ButtonProps &
  ElementProps<'button', keyof ButtonProps> &
  Availability & { icon?: Icon; hint?: string };

/** A button that says why it is unavailable. Quiet by default; a page's one main command is `variant="filled"`. */
export function Command({ icon: Emblem, unavailable, hint, ...button }: CommandProps): ReactNode {
  const [listening, tip] = useTip(unavailable || hint, { own: button, keyboardFocusOnly: true });
  return (
    <>
      <Button
        variant="default"
        leftSection={Emblem && <Emblem size={15} />}
        {...button}
        {...listening}
        {...(unavailable && UNAVAILABLE)}
      />
      {tip}
    </>
  );
}

type IconCommandProps = ActionIconProps &
  ElementProps<'button', keyof ActionIconProps> &
  Availability & { icon: Icon; label: string };

export function IconCommand({ icon: Emblem, label, unavailable, ...button }: IconCommandProps): ReactNode {
  const [listening, tip] = useTip(unavailable || label, { own: button, keyboardFocusOnly: true });
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={label}
        {...button}
        {...listening}
        {...(unavailable && UNAVAILABLE)}
      >
        <Emblem size={17} />
      </ActionIcon>
      {tip}
    </>
  );
}
