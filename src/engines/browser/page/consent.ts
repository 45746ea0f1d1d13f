import { isHttp } from "../../../model/http.js";
import { asksConsent, concernsPrivacy, type Meaning, meaningOf } from "./consent-words.js";
import { known } from "./popovers.js";
import { excerpt, findAll, isVisible, textOf } from "./tree.js";

const BUTTON =
  "button, input[type=button], input[type=submit], a, [role=button], [onclick], [class*=button i], [class*=btn i]";
const LONGEST_LABEL = 80;
/** Where a label is in a language that the patterns lack, the button's id and classes are still in English. */
const NAMES: [Meaning, RegExp][] = [
  ["reject", /reject|decline|deny|refuse|disagree|disallow|necessary|essential/i],
  ["settings", /setting|preference|manage|custom|select|save|more/i],
  ["accept", /accept|agree|allow/i],
];
const ALL = /\b(all|alle[ns]?|tou[st]|tod[oa]s?|tutt[io]|everything)\b/i;

/** A popover of this document, or for null the whole document, which is then a frame inside a popover. */
const scopeOf = (popover: number | null): Element => (popover !== null && known[popover]) || document.documentElement;

const labelOf = (button: Element): string =>
  textOf(button) || (button instanceof HTMLInputElement ? button.value : (button.getAttribute("aria-label") ?? ""));

/** A link to another page, such as the privacy policy, is no answer. */
const leadsAway = (element: Element): boolean =>
  element instanceof HTMLAnchorElement && isHttp(element.href) && !element.getAttribute("href")?.startsWith("#");

function buttonsIn(scope: Element): { button: Element; label: string; meaning?: Meaning }[] {
  const all = findAll(scope, BUTTON).filter(
    (button) => isVisible(button) && !button.matches(":disabled") && labelOf(button),
  );
  return all
    .filter((button) => !all.some((inner) => inner !== button && button.contains(inner)))
    .map((button) => {
      const label = labelOf(button).slice(0, LONGEST_LABEL);
      const names = [...button.attributes].flatMap(({ name, value }) =>
        /^(id|class|name|data-)/.test(name) ? value : [],
      );
      const byName = leadsAway(button) ? undefined : NAMES.find(([, pattern]) => pattern.test(names.join(" ")))?.[0];
      return { button, label, meaning: meaningOf(label) ?? byName };
    });
}

function buttonFor(scope: Element, choice: "accept" | "reject"): Element | undefined {
  const buttons = buttonsIn(scope);
  const meaning = (meant: Meaning | undefined): typeof buttons => buttons.filter((one) => one.meaning === meant);
  const chosen = meaning(choice).find(({ label }) => ALL.test(label)) ?? meaning(choice)[0];
  if (chosen || choice === "reject") return chosen?.button;
  // Beside a refusal, the only other button is the consent, whatever it says.
  const others =
    meaning("reject").length > 0 ? meaning(undefined).filter(({ button }) => button.matches("button")) : [];
  return (meaning("acknowledge")[0] ?? (others.length === 1 ? others[0] : undefined))?.button;
}

export function readDialog(popover: number | null): { text: string; asksConsent: boolean } {
  const scope = scopeOf(popover);
  const text = textOf(scope);
  const namedSo = /cookie|consent|gdpr|\bcmp/i.test(`${scope.id} ${scope.getAttribute("class")}`);
  const offersChoice = (): boolean =>
    buttonFor(scope, "accept") !== undefined && buttonFor(scope, "reject") !== undefined;
  return {
    text: excerpt(text),
    asksConsent: namedSo || asksConsent(text) || (concernsPrivacy(text) && offersChoice()),
  };
}

/** Clicks the button for the choice, if the dialog has one. */
export function answerDialog(popover: number | null, choice: "accept" | "reject"): boolean {
  const chosen = buttonFor(scopeOf(popover), choice);
  chosen?.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true, composed: true }));
  return chosen !== undefined;
}
