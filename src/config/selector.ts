import { compile } from "css-select";
import { isTraversal, parse, type Selector } from "css-what";

/** css-select knows these from jQuery. A browser does not, and both engines must read `expect` alike. */
const NOT_CSS =
  /^(i?contains|matches|parent|header|selected|button|input|text|checkbox|file|password|radio|reset|image|submit)$/;

const isStandard = (selectors: Selector[][]): boolean =>
  selectors.every(
    (tokens) =>
      !isTraversal(tokens.at(-1) as Selector) &&
      tokens.every((token) => {
        if (token.type === "pseudo")
          return !NOT_CSS.test(token.name) && (!Array.isArray(token.data) || isStandard(token.data));
        return token.type !== "parent" && !(token.type === "attribute" && token.action === "not");
      }),
  );

/** Whether both engines can look for it. */
export function isSelector(text: string): boolean {
  try {
    compile(text, { relativeSelector: false });
    // The parser lets a class or an id be empty, or start with a digit.
    return isStandard(parse(text)) && !/[.#](?!-?[-A-Za-z_\P{ASCII}])/u.test(text.replace(/\[[^[\]]*\]|\\./g, "_"));
  } catch {
    return false;
  }
}
