import type { FocusEvent, ReactNode } from 'react';
import classes from './forms.module.css';

/** Compact fields side by side, under a caption if they need one. A figure in one is typed over, not added to. */
export function FieldRow({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  const fields = (
    <div className={classes.fieldRow} onFocusCapture={selectFigure}>
      {children}
    </div>
  );
  return title ? <FieldSet title={title}>{fields}</FieldSet> : fields;
}

export function FieldSet({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.fieldset}>
      <legend className="caption">{title}</legend>
      {children}
    </fieldset>
  );
}

function selectFigure({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement && target.inputMode === 'decimal') target.select();
}
