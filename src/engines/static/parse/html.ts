// parse5's tree construction, with source offsets, limits, and the two places where Chromium builds another tree.
import type { Comment, Element, ParentNode } from "domhandler";
import { html, Parser, type Token } from "parse5";
import { enforce } from "../../../common/enforce.js";
import { PreloadScanner } from "./scanner.js";
import { RunTokenizer } from "./tokenizer.js";
import { appendChild, emptyMarkup, type Markup, type Nodes, treeAdapterFor } from "./tree.js";

const { TAG_ID } = html;

/** Chromium makes deeper elements the siblings of their parents. */
const TREE_DEPTH = 512;

const hasRawContent = ({ name }: Element): boolean => name === "script" || name === "style";

class MarkupParser extends Parser<Nodes> {
  declare tokenizer: RunTokenizer;
  private readonly markup: Markup;
  private readonly scanner = new PreloadScanner();
  /** Never fewer than there are. */
  private openParagraphs = 0;
  private endsSeen = 0;
  private searches = 0;

  constructor(markup: Markup, scriptingEnabled: boolean) {
    super({ treeAdapter: treeAdapterFor(markup), scriptingEnabled }, markup.root);
    this.markup = markup;
    markup.scanned = this.scanner.found;
    this.tokenizer = new RunTokenizer(this.options, this);
    // Every block's start tag looks for an open <p>, which would search the whole stack when there is none.
    const stack = this.openElements;
    const search = stack.hasInButtonScope.bind(stack);
    stack.hasInButtonScope = (tag) => (tag !== TAG_ID.P || this.openParagraphs > 0) && search(tag);
  }

  override onStartTag(token: Token.TagToken): void {
    const { tagID } = token;
    this.scanner.startTag(token, this.tokenizer.tokenStart, this.currentNotInHTML);
    enforce("loadingTags", this.scanner.found.length);
    if (tagID === TAG_ID.FRAMESET || (tagID === TAG_ID.COL && this.openElements.tmplCount > 0))
      this.tokenizer.wordByWord = true;
    const before = this.markup.elementCount;
    super.onStartTag(token);
    // The standard has let images into <select> since parse5 was written.
    if (
      tagID === TAG_ID.IMG &&
      this.markup.elementCount === before &&
      this.openElements.hasInSelectScope(TAG_ID.SELECT)
    )
      this._appendElement(token, html.NS.HTML);
  }

  override onEndTag(token: Token.TagToken): void {
    // parse5 hands some tokens to itself a second time.
    if (token !== this.currentToken) this.scanner.endTag(token);
    const depth = this.openElements.stackTop;
    super.onEndTag(token);
    if (this.openElements.stackTop < depth) return;
    this.searches += depth;
    enforce("strayTagSearches", this.searches);
  }

  override onItemPush(node: ParentNode, tagID: number, isTop: boolean): void {
    enforce("markupDepth", this.openElements.stackTop);
    if (tagID === TAG_ID.P) this.openParagraphs++;
    else if (tagID === TAG_ID.SCRIPT || tagID === TAG_ID.STYLE) {
      const { length } = this.markup.source;
      this.markup.endTags.set(node as Element, { start: length, end: length });
    }
    super.onItemPush(node, tagID, isTop);
  }

  override onItemPop(node: ParentNode, isTop: boolean): void {
    const element = node as Element;
    if (element.name === "p") this.openParagraphs--;
    else if (hasRawContent(element) && this.endsSeen === 0) {
      const { tokenStart: start, tokenEnd } = this.tokenizer;
      const isOwn = (this.currentToken as Token.TagToken).tagName === element.name;
      this.markup.endTags.set(element, { start, end: isOwn ? tokenEnd : start });
    }
    super.onItemPop(node, isTop);
  }

  /** parse5 calls this again for each element that the end closes, which would overflow the stack. */
  override onEof(token: Token.EOFToken): void {
    if (this.endsSeen++ > 0) return;
    for (let handled = 0; handled < this.endsSeen; handled++) super.onEof(token);
  }

  override _attachElementToTree(element: Element): void {
    enforce("elementsPerPage", ++this.markup.elementCount);
    element.startIndex = this.tokenizer.tokenStart;
    element.endIndex = this.tokenizer.tokenEnd;
    const { stackTop, currentTmplContentOrNode: parent } = this.openElements;
    if (stackTop >= TREE_DEPTH && parent.parent && !this._shouldFosterParentOnInsertion())
      appendChild(parent.parent, element);
    else super._attachElementToTree(element, null);
  }

  override _appendCommentNode(token: Token.CommentToken, parent: ParentNode): void {
    super._appendCommentNode(token, parent);
    const { tokenStart, tokenEnd } = this.tokenizer;
    const text = this.markup.source.slice(tokenStart, tokenEnd);
    // `<?xml …>` and the like are comments only to the parser.
    if (!text.startsWith("<!--")) return;
    const comment = parent.children.at(-1) as Comment;
    comment.startIndex = tokenStart + 4;
    comment.endIndex = Math.max(comment.startIndex, tokenEnd - (/--!?>$/.exec(text.slice(-4))?.[0].length ?? 0));
  }

  /** All at once: one by one is quadratic. */
  override _adoptNodes(donor: ParentNode, recipient: ParentNode): void {
    for (const child of donor.children.splice(0)) appendChild(recipient, child);
  }
}

/** Without `scripting`, as in a sandboxed frame, `<noscript>` holds markup. */
export function parseHtml(source: string, scripting = true): Markup {
  const markup = emptyMarkup(source);
  new MarkupParser(markup, scripting).tokenizer.tokenize(source);
  return markup;
}
