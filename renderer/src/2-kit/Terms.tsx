import type { Figure } from '@warledger/shared/1-core/figures/figure';
import { plain, signed } from '@warledger/shared/1-core/text/format';
import type { ReactNode } from 'react';
import classes from './kit.module.css';

interface Props {
  label: string;
  figure: Figure;
  format?: (value: number) => string;
}

/** A figure set out as a sum, with the terms that were cancelled and why. */
export function Terms({ label, figure, format = plain }: Props): ReactNode {
  return (
    <table className={classes.terms}>
      <tbody>
        {figure.terms.map((term, place) => (
          <tr key={place} data-cancelled={term.cancelled ? true : undefined}>
            <td>
              {term.label}
              {term.cancelled && <em> ({term.cancelled})</em>}
            </td>
            <td>{place === 0 ? plain(term.amount) : signed(term.amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{label}</th>
          <td>{format(figure.value)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
