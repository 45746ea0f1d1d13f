// Finds what lies over the page's content, by looking at what is on top at points all over the window.
import { asksConsent } from "./consent-words.js";
import { excerpt, findAll, isVisible, lineOf, textOf } from "./tree.js";

const COLUMNS = 9;
const ROW_PX = 36;
const DIALOG = "dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], :popover-open";
const FURNITURE = "header, nav, footer, [role=banner], [role=navigation], [role=toolbar], [role=tablist]";
const PICTURE = "img, picture, video, iframe, canvas, svg";
/** A chat bubble or a button that leads back to the top is smaller. */
const SMALLEST_AREA = 12_000;
const SENTENCE_LENGTH = 30;
/** Below this, an absolutely positioned box is part of the layout, such as a caption on a picture. */
const RAISED_Z_INDEX = 100;

type Point = [x: number, y: number];

/** The popovers so far. An index into it stands for one outside the page. */
export const known: Element[] = [];

function points(): Point[] {
  const all: Point[] = [];
  for (let y = innerHeight - ROW_PX / 3; y > 0; y -= ROW_PX)
    for (let column = 0.5; column < COLUMNS; column++) all.push([(column * innerWidth) / COLUMNS, y]);
  return all;
}

function topmostAt([x, y]: Point): Element | null {
  let element = document.elementFromPoint(x, y);
  for (let inner = element; inner; ) {
    element = inner;
    inner = element.shadowRoot?.elementFromPoint(x, y) ?? null;
    if (inner === element) break;
  }
  return element;
}

function floats(element: Element): boolean {
  if (element === document.body || element === document.documentElement) return false;
  const { position, zIndex } = getComputedStyle(element);
  if (position === "fixed") return !(Number(zIndex) < 0);
  if (position === "absolute")
    return Number(zIndex) >= RAISED_Z_INDEX || element.matches(DIALOG) || isConsentBox(element);
  return position === "sticky" && isConsentBox(element);
}

const isConsentBox = (element: Element): boolean => {
  const text = element.textContent ?? "";
  return text.length < 2000 && asksConsent(text) && element.querySelector("button, [role=button]") !== null;
};

const hasOwnText = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");

const isOutside = (element: Element, box: Element): boolean => !lineOf(element).includes(box);

const coversContent = (box: Element, at: Point[]): boolean =>
  at.some(([x, y]) =>
    document
      .elementsFromPoint(x, y)
      .some((under) => isOutside(under, box) && (hasOwnText(under) || under.matches(PICTURE))),
  );

/** An app that is laid out in fixed boxes has next to nothing outside the largest. */
function hasPageBehind(box: Element): boolean {
  const walker = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const element = walker.currentNode as Element;
    if (!(hasOwnText(element) || element.matches("img")) || !isVisible(element) || element.clientWidth === 1) continue;
    if (lineOf(element).every((outer) => outer !== box && getComputedStyle(outer).position !== "fixed")) return true;
  }
  return false;
}

function isPopover(box: Element, at: Point[]): boolean {
  const { top, left, right, bottom, width, height } = box.getBoundingClientRect();
  const text = textOf(box);
  const shows = (selector: string): boolean => box.matches(selector) || findAll(box, selector).some(isVisible);
  // A backdrop has nothing to show, and its dialog is counted.
  if (text === "" && !shows("img, video, iframe, input")) return false;
  if (box.matches(DIALOG)) return true;
  const inLinks = findAll(box, "a").reduce((length, link) => length + textOf(link).length + 1, 0);
  const isNavigation = box.matches(FURNITURE) || inLinks > 0.7 * text.length;
  const fills = width >= innerWidth * 0.9 && height >= innerHeight * 0.9;
  if (fills)
    return (
      shows(DIALOG) ||
      (!box.matches(FURNITURE) && getComputedStyle(box).position === "fixed"
        ? hasPageBehind(box)
        : coversContent(box, at))
    );
  if (!box.matches(FURNITURE) && text.length - inLinks > 0 && asksConsent(text) && !shows("nav")) return true;
  if (shows(DIALOG)) return true;
  if ((isNavigation && text !== "") || width * height < SMALLEST_AREA) return false;

  const isBar = width >= innerWidth * 0.8 && height < innerHeight * 0.3;
  if (isBar && top < innerHeight * 0.15) return false;
  if (
    isBar &&
    bottom >= innerHeight - 1 &&
    text.length - inLinks < SENTENCE_LENGTH &&
    !shows("input[type=email], iframe")
  )
    return false;
  const isSidebar = height >= innerHeight * 0.8 && (left <= 0 || right >= innerWidth - 1);
  if (isSidebar || getComputedStyle(box).position !== "fixed") return coversContent(box, at);
  return hasPageBehind(box);
}

/** Finding what is on top takes a pass over the page for each point, so only those in a floating box are tried. */
function pointsWorthTrying(): Point[] {
  const rectangles = findAll(document)
    .filter((element) => isVisible(element) && floats(element))
    .flatMap((box) => [box, ...(box.shadowRoot ?? box).children].map((part) => part.getBoundingClientRect()));
  return points().filter(([x, y]) =>
    rectangles.some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom),
  );
}

function selectorOf({ localName, id, classList }: Element): string {
  return excerpt([localName, id && `#${id}`, ...[...classList].slice(0, 2).map((name) => `.${name}`)].join(""));
}

export function findPopovers(): { id: number; element: string; text: string }[] {
  const floating = new Map<Element, boolean>();
  const boxes = new Map<Element, Point[]>();
  for (const point of pointsWorthTrying()) {
    const hit = topmostAt(point);
    for (const element of hit ? lineOf(hit) : []) {
      if (!floating.has(element)) floating.set(element, floats(element));
      if (floating.get(element)) boxes.set(element, [...(boxes.get(element) ?? []), point]);
    }
  }
  const found = [...boxes].filter(([box, at]) => isVisible(box) && isPopover(box, at)).map(([box]) => box);
  // A dialog and the wrapper around it are one.
  const outermost = found.filter((box) => found.every((other) => other === box || isOutside(box, other)));
  return outermost.map((box) => {
    const index = known.findIndex((other) => !isOutside(box, other) || !isOutside(other, box));
    return { id: index >= 0 ? index : known.push(box) - 1, element: selectorOf(box), text: excerpt(textOf(box)) };
  });
}

export function frameIn(popover: number): Element | undefined {
  const box = known[popover];
  return box?.matches("iframe") ? box : box && findAll(box, "iframe").find(isVisible);
}
