// A parsed selector.

export interface AttributeTest {
  type: "attribute";
  name: string;
  /** `=`, or the character before it. Empty if the attribute only has to be there. */
  operator: string;
  value: string;
  ignoresCase: boolean;
}

export interface NthTest {
  type: "nth";
  fromEnd: boolean;
  ofType: boolean;
  /** Counting from 0. */
  holds(position: number): boolean;
  list?: Selector[];
}

export type Simple =
  | AttributeTest
  | NthTest
  | { type: "tag" | "class" | "id"; name: string; lower: string }
  | { type: "namespace" | "state" | "lang" | "dir"; name: string }
  | { type: "is" | "not" | "has" | "host" | "host-context"; list: Selector[] }
  | { type: "scope" };

export interface Compound {
  simples: Simple[];
  /** What joins it to the compound on its left, or in `:has()` to the element that has it. */
  combinator: string;
  left: Compound | undefined;
  right: Compound | undefined;
}

export interface Selector {
  first: Compound;
  last: Compound;
  specificity: number;
  /** The pseudo-element that it styles, or "". */
  pseudo: string;
  /** It reaches into another tree: by the argument of `::slotted()`, or by the names in `::part()`. */
  slotted: Selector[] | undefined;
  parts: string[] | undefined;
  /** How deep matching it can recurse. */
  depth: number;
}
