// The pseudo-classes that markup alone decides, on a page that nobody has touched.
import { type Element, isTag, isText } from "domhandler";
import { remember, setOf } from "../../../../common/collections.js";
import { keyword } from "../../attributes.js";
import { childText, following, isHtml } from "../../parse/tree.js";
import { type StyleNode, type Tree, topDown } from "../tree.js";

const TYPED_INPUTS = setOf("text search url tel email password number");
const DATE_INPUTS = setOf("date month week time datetime-local");
const OTHER_INPUTS = setOf("hidden checkbox radio file submit image reset button range color");
const CONTROLS = setOf("button input select textarea optgroup option fieldset");
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Empty for an element that is no `<input>`. */
export function inputType(element: Element): string {
  if (element.name !== "input") return "";
  const type = keyword(element, "type") ?? "";
  return TYPED_INPUTS.has(type) || DATE_INPUTS.has(type) || OTHER_INPUTS.has(type) ? type : "text";
}

export const takesText = (element: Element): boolean =>
  element.name === "textarea" || TYPED_INPUTS.has(inputType(element));

export const controlValue = (element: Element): string =>
  element.name === "textarea" ? childText(element) : (element.attribs.value ?? "");

const has = ({ element }: StyleNode, attribute: string): boolean => attribute in element.attribs;
const isEditableControl = (element: Element): boolean => takesText(element) || DATE_INPUTS.has(inputType(element));
const isField = ({ element }: StyleNode): boolean => /^(input|select|textarea)$/.test(element.name);
const isRequired = (node: StyleNode): boolean =>
  isField(node) &&
  has(node, "required") &&
  !/^(hidden|submit|image|reset|button|range|color)$/.test(inputType(node.element));

/** For a number with a `min` or a `max`. */
function isInRange({ element }: StyleNode): boolean | undefined {
  const type = inputType(element);
  const [least, value, most] = ["min", "value", "max"].map((name) => Number.parseFloat(element.attribs[name] ?? ""));
  if (type === "range") return true;
  if (type !== "number" || (Number.isNaN(least) && Number.isNaN(most))) return undefined;
  return !(Number(value) < Number(least) || Number(value) > Number(most));
}

const SEARCHED_NODES = 100;

function firstLetterIn(element: Element): string {
  const end = following(element, true);
  let at = following(element);
  for (let left = SEARCHED_NODES; at && at !== end && left > 0; left--, at = following(at)) {
    const letter = isText(at) && /\p{L}/u.exec(at.data)?.[0];
    if (letter) return letter;
  }
  return "";
}

const selectOf = ({ parent }: StyleNode): StyleNode | undefined =>
  [parent, parent?.parent].find((above) => above?.element.name === "select");

const isSubmitButton = (element: Element): boolean =>
  element.name === "button"
    ? !/^(button|reset)$/.test(keyword(element, "type") ?? "")
    : /^(submit|image)$/.test(inputType(element));

export class States {
  private readonly focusPath = new Set<StyleNode>();
  private focused: StyleNode | undefined;
  /** For each group of radio buttons, each `<select>` and each form's buttons: the one that is chosen. */
  private readonly choices = new Map<Tree, Map<unknown, StyleNode>>();
  private readonly invalidHolders = new Map<Tree, Set<StyleNode>>();

  readonly languageOf = topDown<string>(
    ({ element: { attribs } }, above) => (attribs["xml:lang"] ?? attribs.lang)?.toLowerCase() ?? above ?? "",
  );

  readonly directionOf = topDown<string>(({ element }, above) => {
    const dir = keyword(element, "dir");
    if (dir === "auto") return RIGHT_TO_LEFT.test(firstLetterIn(element)) ? "rtl" : "ltr";
    return dir === "rtl" || dir === "ltr" ? dir : (above ?? "ltr");
  });

  private readonly isEditable = topDown<boolean>(({ element }, above = false) => {
    const value = keyword(element, "contenteditable");
    return value === "" || value === "true" || value === "plaintext-only" || (above && value !== "false");
  });

  private readonly inDisabledSet = topDown<boolean>(({ element, parent }, above = false) => {
    return above || (parent?.element.name === "fieldset" && has(parent, "disabled") && element.name !== "legend");
  });

  private readonly formOf = topDown<StyleNode | null>((node, above = null) =>
    node.element.name === "form" ? node : above,
  );

  focus(node: StyleNode): void {
    this.focused = node;
    for (let at: StyleNode | null | undefined = node; at; at = at.flatParent) this.focusPath.add(at);
  }

  has(node: StyleNode, state: string): boolean {
    const { element } = node;
    const { name } = element;
    switch (state) {
      case "root":
        return node.parent === undefined;
      case "empty":
        return !element.children.some((child) => isTag(child) || isText(child));
      case "link":
      case "any-link":
      case "-webkit-any-link":
        return (name === "a" || name === "area") && (has(node, "href") || has(node, "xlink:href"));
      case "defined":
        return !isHtml(element) || !(name.includes("-") || has(node, "is"));
      case "open":
        return (name === "details" || name === "dialog") && has(node, "open");
      case "checked":
        return this.isChecked(node);
      case "focus":
      case "focus-visible":
        return node === this.focused;
      case "focus-within":
        return this.focusPath.has(node);
      case "default":
        if (isSubmitButton(element)) return this.chosenBeside(node) === node && this.formOf(node) !== null;
        return has(node, name === "option" ? "selected" : "checked") && (name === "option" || name === "input");
      case "indeterminate":
        return name === "progress" ? !has(node, "value") : inputType(element) === "radio" && !this.chosenBeside(node);
      case "disabled":
      case "enabled":
        return CONTROLS.has(name) && this.isDisabled(node) === (state === "disabled");
      case "required":
        return isRequired(node);
      case "optional":
        return (isField(node) || name === "button") && !isRequired(node);
      case "read-write":
      case "read-only":
        return isHtml(element) && this.isWritable(node) === (state === "read-write");
      case "placeholder-shown":
        return takesText(element) && has(node, "placeholder") && controlValue(element) === "";
      case "in-range":
      case "out-of-range":
        return isInRange(node) === (state === "in-range");
      case "valid":
      case "invalid":
        return this.isValid(node) === (state === "valid");
      default:
        return false;
    }
  }

  private isDisabled(node: StyleNode): boolean {
    const { element, parent } = node;
    if (has(node, "disabled")) return true;
    if (!element.name.startsWith("opt")) return this.inDisabledSet(node);
    return [parent, selectOf(node)].some(
      (above) => above && CONTROLS.has(above.element.name) && has(above, "disabled"),
    );
  }

  private isWritable(node: StyleNode): boolean {
    if (node.element.name !== "input" && node.element.name !== "textarea") return this.isEditable(node);
    return isEditableControl(node.element) && !has(node, "readonly") && !this.isDisabled(node);
  }

  private groupOf(node: StyleNode): unknown {
    const { name, attribs } = node.element;
    if (name === "select") return node;
    if (isSubmitButton(node.element)) return this.formOf(node);
    if (name === "option") return selectOf(node) ?? node;
    return attribs.name ? `${this.formOf(node)?.id} ${attribs.name}` : node;
  }

  /** The last that the markup marks. A drop-down list with none marked takes its first option. */
  private chosenBeside(member: StyleNode): StyleNode | undefined {
    const chosen = remember(this.choices, member.tree, () => {
      const groups = new Map<unknown, StyleNode>();
      for (const node of member.tree.nodes) {
        const isOption = node.element.name === "option";
        if (isSubmitButton(node.element)) remember(groups, this.groupOf(node), () => node);
        if (!isOption && inputType(node.element) !== "radio") continue;
        const [group, select] = [this.groupOf(node), isOption ? selectOf(node) : undefined];
        const isFirst = select && !isListBox(select.element) && !groups.has(group) && !has(node, "disabled");
        if (isFirst || has(node, isOption ? "selected" : "checked")) groups.set(group, node);
      }
      return groups;
    });
    return chosen.get(this.groupOf(member));
  }

  private isChecked(node: StyleNode): boolean {
    const type = inputType(node.element);
    if (type === "checkbox") return has(node, "checked");
    if (type !== "radio" && node.element.name !== "option") return false;
    const select = selectOf(node);
    return select && has(select, "multiple") ? has(node, "selected") : this.chosenBeside(node) === node;
  }

  /** Undefined for an element that is neither valid nor invalid. */
  private isValid(node: StyleNode): boolean | undefined {
    const { element } = node;
    const { name } = element;
    if (name === "form" || name === "fieldset") return !this.holdersOfInvalid(node.tree).has(node);
    const type = name === "button" ? (keyword(element, "type") ?? "") : inputType(element);
    const isBarred = /^(hidden|reset|button)$/.test(type) || has(node, "readonly");
    if (!(isField(node) || name === "button") || isBarred || this.isDisabled(node)) return undefined;
    if (type === "checkbox") return !isRequired(node) || has(node, "checked");
    if (type === "radio") return !isRequired(node) || this.chosenBeside(node) !== undefined;
    if (name === "select") {
      const option = this.chosenBeside(node)?.element;
      return !isRequired(node) || (option !== undefined && (option.attribs.value ?? childText(option).trim()) !== "");
    }
    const value = controlValue(element);
    if (value === "") return !isRequired(node);
    if (type === "email") return /^[^@\s]+@[^@\s]+$/.test(value.trim());
    return type === "url" ? URL.canParse(value) : isInRange(node) !== false;
  }

  private holdersOfInvalid(tree: Tree): Set<StyleNode> {
    return remember(this.invalidHolders, tree, () => {
      const holders = new Set<StyleNode>();
      for (const node of tree.nodes)
        if (isField(node) && this.isValid(node) === false)
          for (let at = node.parent; at && !holders.has(at); at = at.parent) holders.add(at);
      return holders;
    });
  }
}

export const isListBox = ({ attribs }: Element): boolean => "multiple" in attribs || Number(attribs.size) > 1;
