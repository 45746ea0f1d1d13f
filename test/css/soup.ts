import fc from "fast-check";

const PIECES = [
  ..."{}{}()[];;::,,.#*&>+~|=!@/'\" \n-0é",
  ...`p p{ .a{ .a #b :is( :not( :has( :nth-child( of 2n+1 ::before :host( ::slotted( ::part( :scope :checked :valid :dir( [a= to
    background: background:url(a.png); font: font-family:f; font-weight: display: content: width: container: src: unicode-range:
    list-style: cursor: animation: all: --a: --b: var(--a) var(--b, if( style( else: url( url(a.png) image-set( calc( 1x 50% 1e999px
    U+0-7F none inherit revert-layer constructor __proto__ important @media @supports @layer @container @scope @import @namespace
    @property @keyframes @font-face{ selector( not and /* */ \\41`.split(/\s+/),
];

/** Pieces of CSS in any order. */
export const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" })
  .map((pieces) => pieces.join(""));
