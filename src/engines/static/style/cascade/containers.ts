// Container queries. A container's width is an estimate, and its height is known only where CSS states it.

import { remember } from "../../../../common/collections.js";
import { evaluateCondition, evaluateFeature, type Truth, UNKNOWN } from "../../../../css/conditions.js";
import { sizeFeature } from "../../../../css/media.js";
import type { Rule } from "../../../../css/parse.js";
import { CONTAINER_NAME, CONTAINER_TYPE } from "../../../../css/properties/boxes.js";
import {
  isDelim,
  isFunction,
  isParentheses,
  keywordOf,
  parseWords,
  someValue,
  splitAt,
  stringify,
  type Value,
  withoutSpaces,
} from "../../../../css/values.js";
import { type StyleNode, topDown } from "../tree.js";
import type { Cascade } from "./cascade.js";

interface ContainerQuery {
  name: string | undefined;
  condition: Value[];
  /** The values of `container-type` of which its container needs one. Empty if any element will do. */
  types: string[];
}

const parsed = new WeakMap<Rule, ContainerQuery[]>();

function queryOf(words: Value[]): ContainerQuery {
  const name = words[0]?.type === "ident" && keywordOf(words[0]) !== "not" ? words.shift()?.text : undefined;
  const mentions = (feature: RegExp): boolean => someValue(words, (value) => feature.test(keywordOf(value)));
  const needsHeight = mentions(/^(?:m..-)?(?:height|block-size|aspect-ratio|orientation)$/);
  const types = needsHeight ? ["size"] : mentions(/^(?:m..-)?(?:width|inline-size)$/) ? ["size", "inline-size"] : [];
  return { name, condition: words, types };
}

export class Containers {
  private readonly finders = new Map<string, (node: StyleNode) => StyleNode | null>();
  private readonly answers = new Map<ContainerQuery, Map<StyleNode, boolean>>();

  constructor(private readonly cascade: Cascade) {}

  holds(rule: Rule, { flatParent }: StyleNode): boolean {
    const queries = remember(parsed, rule, () => splitAt(parseWords(rule.prelude), ",").map(queryOf));
    return queries.some((query) => {
      const container = flatParent && this.finderFor(query)(flatParent);
      if (!container) return false;
      if (query.condition.length === 0) return query.name !== undefined;
      const answers = remember(this.answers, query, () => new Map<StyleNode, boolean>());
      return remember(
        answers,
        container,
        () => evaluateCondition(query.condition, (term) => this.test(term, container)) === 1,
      );
    });
  }

  private finderFor({ name, types }: ContainerQuery): (node: StyleNode) => StyleNode | null {
    const { cascade } = this;
    return remember(this.finders, `${types} ${name ?? ""}`, () =>
      topDown<StyleNode | null>((node, above = null) => {
        const hasType =
          types.length === 0 || cascade.valueOf(node, CONTAINER_TYPE).some((type) => types.includes(type));
        return hasType && (name === undefined || cascade.valueOf(node, CONTAINER_NAME).includes(name)) ? node : above;
      }),
    );
  }

  /** A size feature or `style()`. */
  test(term: Value, container: StyleNode): Truth {
    const { sizes, frame } = this.cascade;
    if (isFunction(term, "style")) {
      const test = (inner: Value): Truth => (isParentheses(inner) ? this.testStyle(inner, container) : UNKNOWN);
      return evaluateCondition(withoutSpaces(term.children), test) ?? this.testStyle(term, container);
    }
    const size = { width: sizes.roomIn(container), height: sizes.statedHeightOf(container) };
    return evaluateFeature(term, (name) =>
      sizeFeature(name.replace("inline-size", "width").replace("block-size", "height"), size, frame.viewport),
    );
  }

  private testStyle({ children }: Value, container: StyleNode): Truth {
    const { variables } = this.cascade;
    const [name, colon, ...wanted] = withoutSpaces(children);
    if (name?.type !== "ident" || !name.text.startsWith("--") || (colon && !isDelim(colon, ":"))) return UNKNOWN;
    const actual = variables.valueOf(container, name.text);
    if (!colon || !actual) return Number(actual !== null);
    return Number(stringify(actual) === stringify(variables.substitute(wanted, container) ?? []));
  }
}
