// The `not`, `and` and `or` grammar that @media, @supports and @container share, and their range features.
import { isDelim, isParentheses, keywordOf, splitAt, type Value, withoutSpaces } from "./values.js";

/** Three-valued logic, in which `and` is the least, `or` the greatest, and `not` one minus. */
export type Truth = number;
export const UNKNOWN: Truth = 0.5;

/** Undefined if the words are no condition. `test` judges a function, or parentheses that hold no condition. */
export function evaluateCondition(words: Value[], test: (term: Value) => Truth): Truth | undefined {
  const evaluate = (term: Value | undefined): Truth => {
    if (isParentheses(term)) return evaluateCondition(withoutSpaces(term.children), test) ?? test(term);
    return term?.type === "function" ? test(term) : Number.NaN;
  };
  let truth: Truth;
  if (keywordOf(words[0]) === "not") truth = words.length === 2 ? 1 - evaluate(words[1]) : Number.NaN;
  else {
    const operator = keywordOf(words[1]);
    truth = evaluate(words[0]);
    for (let i = 1; i < words.length; i += 2) {
      if (keywordOf(words[i]) !== operator || (operator !== "and" && operator !== "or")) return undefined;
      truth = Math[operator === "and" ? "min" : "max"](truth, evaluate(words[i + 1]));
    }
  }
  return Number.isNaN(truth) ? undefined : truth;
}

/** A number with the way to read what it is compared with, or a keyword among those that the feature knows. */
export type Feature =
  { actual: number; read(words: Value[]): number | undefined } | { actual: string; known: string[] };

const FALSE_KEYWORDS = ["none", "no-preference", ""];

function compare(left: number | undefined, operator: string, right: number | undefined): Truth {
  if (left === undefined || right === undefined) return UNKNOWN;
  if (Math.abs(left - right) < 1e-6) return Number(operator.endsWith("="));
  return Number(operator.startsWith(left < right ? "<" : ">"));
}

/** `width >= 40em` or `400px < width <= 900px`. */
function evaluateRange(words: Value[], featureOf: (name: string) => Feature | undefined): Truth {
  const operands: Value[][] = [[]];
  const operators: string[] = [];
  for (const [i, word] of words.entries()) {
    if (isDelim(word, "=") && (isDelim(words[i - 1], "<") || isDelim(words[i - 1], ">")))
      operators.push(`${operators.pop()}=`);
    else if (word.type === "delim" && "<=>".includes(word.text)) {
      operators.push(word.text);
      operands.push([]);
    } else operands.at(-1)?.push(word);
  }
  const at = operands.findIndex((operand) => operand.length === 1 && operand[0]?.type === "ident");
  const feature = featureOf(keywordOf(operands[at]?.[0]));
  const [one = "", two] = operators;
  const isChain = two !== undefined && at === 1 && operators.length === 2 && one[0] === two[0] && one !== "=";
  if (!feature || !("read" in feature) || (operators.length !== 1 && !isChain)) return UNKNOWN;
  const numbers = operands.map((operand, i) => (i === at ? feature.actual : feature.read(operand)));
  if (numbers.includes(undefined)) return UNKNOWN;
  return Math.min(...operators.map((operator, i) => compare(numbers[i], operator, numbers[i + 1])));
}

/** `(hover)`, `(min-width: 40em)` or a range. */
export function evaluateFeature(term: Value, featureOf: (name: string) => Feature | undefined): Truth {
  if (!isParentheses(term)) return UNKNOWN;
  const words = withoutSpaces(term.children);
  const name = keywordOf(words[0]);
  if (words.length === 1) {
    const actual = featureOf(name)?.actual;
    return actual === undefined ? UNKNOWN : Number(actual !== 0 && !FALSE_KEYWORDS.includes(String(actual)));
  }
  if (!isDelim(words[1], ":")) return evaluateRange(words, featureOf);
  const [, vendor = "", bound, plainName] = /^(-webkit-)?(?:(min|max)-)?(.*)$/s.exec(name) ?? [];
  const feature = featureOf(vendor + plainName);
  const wanted = words.slice(2);
  if (feature && "read" in feature)
    return compare(feature.actual, bound === "min" ? ">=" : bound ? "<=" : "=", feature.read(wanted));
  const keyword = wanted.length === 1 && !bound ? keywordOf(wanted[0]) : "";
  return feature?.known.includes(keyword) ? Number(feature.actual === keyword) : UNKNOWN;
}

export const readOne =
  (read: (value: Value | undefined) => number | undefined) =>
  (words: Value[]): number | undefined =>
    words.length === 1 ? read(words[0]) : undefined;

export function readRatio(words: Value[], read: (value: Value | undefined) => number | undefined): number | undefined {
  const [above, below = 1, ...more] = splitAt(words, "/").map((part) => readOne(read)(part) ?? Number.NaN);
  const ratio = Number(above) / below;
  return more.length === 0 && ratio >= 0 ? ratio : undefined;
}
