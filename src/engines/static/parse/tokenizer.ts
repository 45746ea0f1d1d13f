// parse5's tokenizer takes one character at a time, and its own source locations double that cost. This one takes
// plain runs and plain tags whole, leaves all else to parse5, and notes only where the current token began.
import { html, Token, Tokenizer } from "parse5";

const { CHARACTER, WHITESPACE_CHARACTER, START_TAG, END_TAG } = Token.TokenType;
const [QUOTE, APOSTROPHE, SLASH, LESS_THAN, EQUALS, GREATER_THAN] = [0x22, 0x27, 0x2f, 0x3c, 0x3d, 0x3e];

// Each kind of run stops at NUL and CR, which the standard replaces.
const SPACE = 1;
const TEXT = 2;
const WORD = 4;
const NAME = 8;
const QUOTED = 16;
const COMMENT = 32;
const SINGLE_QUOTED = 64;
const UNQUOTED = 128;
const STOPS = {
  [TEXT]: "<&",
  [WORD]: "<& \t\n\f",
  [NAME]: " \t\n\f/>=ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  [QUOTED]: '"&',
  [COMMENT]: "<-",
  [SINGLE_QUOTED]: "'&",
  [UNQUOTED]: "& \t\n\f>",
};
const RUNS = new Uint8Array(0x10000).fill(0xff & ~SPACE);
for (const [run, stops] of Object.entries(STOPS))
  for (const stop of `${stops}\0\r`) (RUNS[stop.charCodeAt(0)] as number) &= ~Number(run);
for (const space of " \t\n\f") (RUNS[space.charCodeAt(0)] as number) |= SPACE;

function endOfRun(source: string, start: number, run: number): number {
  let end = start;
  while (end < source.length && (RUNS[source.charCodeAt(end)] as number) & run) end++;
  return end;
}

/** Up to this many attributes, searching the list for a repeated name is quicker than a set. */
const FEW_ATTRIBUTES = 16;

export class RunTokenizer extends Tokenizer {
  /** Where the latest tag or comment began. */
  tokenStart = 0;
  /** In some places the tree keeps spaces and drops words, so one token must not hold both. */
  wordByWord = false;
  private names = new WeakMap<Token.Attribute[], Set<string>>();

  /** Just past the latest tag or comment. */
  get tokenEnd(): number {
    return Math.min(this.preprocessor.pos + 1, this.preprocessor.html.length);
  }

  tokenize(source: string): void {
    // Positions stay offsets into the source as long as nothing is dropped.
    this.preprocessor.bufferWaterline = Number.POSITIVE_INFINITY;
    this.write(source, true);
  }

  protected override _stateData(cp: number): void {
    if (!(cp === LESS_THAN ? this.takeTag() : this.takeText(cp))) super._stateData(cp);
  }

  protected override _stateRcdata(cp: number): void {
    if (!this.takeText(cp)) super._stateRcdata(cp);
  }

  protected override _stateRawtext(cp: number): void {
    if (!this.takeText(cp)) super._stateRawtext(cp);
  }

  protected override _stateScriptData(cp: number): void {
    if (!this.takeText(cp)) super._stateScriptData(cp);
  }

  protected override _stateAttributeValueDoubleQuoted(cp: number): void {
    const run = this.take(cp, QUOTED);
    if (run) this.currentAttr.value += run;
    else super._stateAttributeValueDoubleQuoted(cp);
  }

  protected override _stateComment(cp: number): void {
    const run = this.take(cp, COMMENT);
    if (run) (this.currentToken as Token.CommentToken).data += run;
    else super._stateComment(cp);
  }

  protected override getCurrentLocation(): null {
    return null;
  }

  protected override _createStartTagToken(): void {
    this.tokenStart = this.preprocessor.pos - 1;
    super._createStartTagToken();
  }

  protected override _createEndTagToken(): void {
    this.tokenStart = this.preprocessor.pos - 2;
    super._createEndTagToken();
  }

  protected override _createCommentToken(offset: number): void {
    this.tokenStart = this.preprocessor.html.lastIndexOf("<", this.preprocessor.pos - offset);
    super._createCommentToken(offset);
  }

  protected override _leaveAttrName(): void {
    this.addAttribute((this.currentToken as Token.TagToken).attrs, this.currentAttr);
  }

  /** The first of a name wins. */
  private addAttribute(attrs: Token.Attribute[], attribute: Token.Attribute): void {
    if (attrs.length < FEW_ATTRIBUTES) {
      for (const { name } of attrs) if (name === attribute.name) return;
    } else {
      const names = this.names.get(attrs) ?? new Set(attrs.map(({ name }) => name));
      if (names.has(attribute.name)) return;
      this.names.set(attrs, names.add(attribute.name));
    }
    attrs.push(attribute);
  }

  /** Consumes the run that begins with the current character, or nothing. */
  private take(cp: number, run: number): string {
    const { html: source, pos } = this.preprocessor;
    if (source.charCodeAt(pos) !== cp) return "";
    const end = endOfRun(source, pos, run);
    if (end > pos) this.preprocessor.pos = end - 1;
    return source.slice(pos, end);
  }

  private takeText(cp: number): boolean {
    const isSpace = cp > 0 && cp <= 0x20 && (RUNS[cp] as number) & SPACE;
    const run = this.take(cp, isSpace ? SPACE : this.wordByWord ? WORD : TEXT);
    if (run) this._appendCharToCurrentCharacterToken(isSpace ? WHITESPACE_CHARACTER : CHARACTER, run);
    return run !== "";
  }

  /** Takes a whole tag, if its names are in lower case and its values hold no character references. */
  private takeTag(): boolean {
    const { html: source, pos: start } = this.preprocessor;
    const isEnd = source.charCodeAt(start + 1) === SLASH;
    const nameStart = start + (isEnd ? 2 : 1);
    const first = source.charCodeAt(nameStart);
    if (!(first >= 0x61 && first <= 0x7a)) return false;
    let at = endOfRun(source, nameStart, NAME);
    const tagName = source.slice(nameStart, at);
    const attrs: Token.Attribute[] = [];
    for (let next = endOfRun(source, at, SPACE); next > at; next = endOfRun(source, at, SPACE)) {
      at = endOfRun(source, next, NAME);
      if (at === next) break;
      const attribute = { name: source.slice(next, at), value: "" };
      if (source.charCodeAt(at) === EQUALS) {
        const mark = source.charCodeAt(at + 1);
        const run = mark === QUOTE ? QUOTED : mark === APOSTROPHE ? SINGLE_QUOTED : UNQUOTED;
        const marks = run === UNQUOTED ? 0 : 1;
        const from = at + 1 + marks;
        const to = endOfRun(source, from, run);
        if (marks ? source.charCodeAt(to) !== mark : to === from) return false;
        attribute.value = source.slice(from, to);
        at = to + marks;
      }
      this.addAttribute(attrs, attribute);
    }
    const selfClosing = source.charCodeAt(at) === SLASH;
    if (selfClosing) at++;
    if (source.charCodeAt(at) !== GREATER_THAN) return false;

    const type = isEnd ? END_TAG : START_TAG;
    const tagID = html.TAG_ID.UNKNOWN;
    this.currentToken = { type, tagName, tagID, selfClosing, ackSelfClosing: false, attrs, location: null };
    this.tokenStart = start;
    this.preprocessor.pos = at;
    this.emitCurrentTagToken();
    return true;
  }
}
