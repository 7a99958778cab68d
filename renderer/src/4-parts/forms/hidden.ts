/** The fields that do not apply just now, by path, each with the value that is sent in place of whatever was typed. */
export type Hidden = Record<string, unknown>;

export function hiddenIf(condition: unknown, fields: Hidden): Hidden {
  return condition ? fields : {};
}

/** A form's values as the GM sees them. */
export function withoutHidden<Values>(values: Values, hidden: Hidden): Values {
  return Object.entries(hidden).reduce(
    (all, [path, value]) => withValue(all, path.split('.'), value) as Values,
    values,
  );
}

function withValue(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const parts = whole as Record<string, unknown>;
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...parts }, { [key]: withValue(parts[key], rest, value) });
}
