// Sizes as far as the cascade gives them. With no layout, a box is taken to fill all the width that it may.
import { lengthOf } from "../../../css/lengths.js";
import { HEIGHT, MAX_WIDTH, MIN_WIDTH, WIDTH } from "../../../css/properties/boxes.js";
import type { Longhand } from "../../../css/properties/longhand.js";
import { someValue, type Value } from "../../../css/values.js";
import type { Cascade } from "./cascade/cascade.js";
import { type StyleNode, topDown } from "./tree.js";

export class Sizes {
  /** The most width that the node has for its content. */
  readonly roomIn: (node: StyleNode) => number = topDown<number>((node, above) => {
    const room = above ?? this.cascade.frame.viewport.width;
    return this.bounded(node, this.length(node, WIDTH, () => room) ?? room, () => room);
  });

  /** 0 where CSS states none. */
  readonly statedHeightOf: (node: StyleNode) => number = topDown(
    (node) => this.length(node, HEIGHT, () => undefined) ?? 0,
  );

  constructor(private readonly cascade: Cascade) {}

  of(node: StyleNode): { width?: number; height?: number } {
    const room = (): number => (node.flatParent ? this.roomIn(node.flatParent) : this.cascade.frame.viewport.width);
    const width = this.length(node, WIDTH, room);
    return { width: width && this.bounded(node, width, room), height: this.length(node, HEIGHT, () => undefined) };
  }

  private bounded(node: StyleNode, width: number, room: () => number): number {
    return Math.max(
      Math.min(width, this.length(node, MAX_WIDTH, room) ?? width),
      this.length(node, MIN_WIDTH, room) ?? 0,
    );
  }

  private length(
    node: StyleNode,
    longhand: Longhand<Value | null>,
    whole: () => number | undefined,
  ): number | undefined {
    const value = this.cascade.valueOf(node, longhand);
    if (!value) return undefined;
    const isRelative = someValue([value], ({ text }) => text === "%");
    const length = lengthOf(value, this.cascade.frame.viewport, isRelative ? whole() : undefined);
    return length && Math.max(0, length);
  }
}
