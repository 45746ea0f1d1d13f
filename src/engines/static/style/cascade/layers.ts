import { remember } from "../../../../common/collections.js";

export class Layer {
  /** Of normal declarations, those in the layer with the higher rank win. */
  rank = 0;
  private readonly layers = new Map<unknown, Layer>();

  /** Declares it, if this is its first mention. An empty path makes a new layer with no name. */
  at(path: string[]): Layer {
    const names: unknown[] = path.length > 0 ? path : [Symbol()];
    return names.reduce<Layer>((outer, name) => remember(outer.layers, name, () => new Layer()), this);
  }

  /** A layer's own rules come after those of the layers in it. */
  assignRanks(): void {
    const strongestFirst: Layer[] = [];
    const pending: Layer[] = [this];
    for (let layer = pending.pop(); layer; layer = pending.pop()) {
      strongestFirst.push(layer);
      for (const inner of layer.layers.values()) pending.push(inner);
    }
    for (const [rank, layer] of strongestFirst.reverse().entries()) layer.rank = rank;
  }
}
