// css-tree ships no types for the two entry points that spare us loading its grammar data.
declare module "css-tree/tokenizer" {
  export function tokenize(source: string, onToken: (type: number, start: number, end: number) => void): void;
  export function consumeNumber(source: string, offset: number): number;
  export const Ident: number;
  const FunctionToken: number;
  export const AtKeyword: number;
  export const Hash: number;
  const StringToken: number;
  export const BadString: number;
  export const Url: number;
  export const BadUrl: number;
  export const Delim: number;
  const NumberToken: number;
  export const Percentage: number;
  export const Dimension: number;
  export const WhiteSpace: number;
  export const CDO: number;
  export const CDC: number;
  export const Colon: number;
  export const Semicolon: number;
  export const Comma: number;
  export const LeftSquareBracket: number;
  export const RightSquareBracket: number;
  export const LeftParenthesis: number;
  export const RightParenthesis: number;
  export const LeftCurlyBracket: number;
  export const RightCurlyBracket: number;
  export const Comment: number;
  export { FunctionToken as Function, NumberToken as Number, StringToken as String };
}

declare module "css-tree/utils" {
  export const ident: { decode(text: string): string };
  export const string: { decode(text: string): string };
  export const url: { decode(text: string): string };
}
