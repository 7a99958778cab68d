/** Each rule set adds, under its id, the types of its `size` and of the fields that only its `troops` and `leader` have. */
// biome-ignore lint/suspicious/noEmptyInterface: the rule sets fill it in
export interface Shapes {}

export type RuleSetId = keyof Shapes;

/** The fields that only some rule sets have, each of them optional. */
export type OwnFields<Holder extends 'troops' | 'leader'> = Partial<Merged<Shapes[RuleSetId][Holder]>>;

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
