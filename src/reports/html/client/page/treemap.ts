// Bytes by type and resource, as areas.
import { type HierarchyRectangularNode, hierarchy, treemap, treemapSquarify } from "d3-hierarchy";
import { groupBy, sum } from "../../../../common/collections.js";
import { formatBytes, plural, shorten } from "../../../../common/format.js";
import type { ResourceType } from "../../../../model/http.js";
import type { Resource } from "../../../../model/page.js";
import { type Child, div, fill, h, span } from "../dom.js";
import { breakdown, section, splitUrl } from "../widgets.js";
import type { PageContext } from "./context.js";

interface Area {
  type?: ResourceType;
  name?: string;
  bytes?: number;
  /** Absent from the one tile that stands for all of a type's smallest resources. */
  resource?: Resource;
  children?: Area[];
}

/** In square pixels. A smaller tile could be neither read nor tapped. */
const LEAST_TILE = 1200;
/** In pixels, for a tile's label. */
const ROOM = { forName: 54, forType: 130, forLine: 17, margin: 6 };
const bytesOf = ({ bytes = 0 }: Area): number => bytes;

function tilesOf(type: ResourceType, resources: Resource[], leastBytes: number): Area[] {
  const tiles = resources.map((resource) => ({
    type,
    name: splitUrl(resource.url)[1],
    bytes: resource.bytes,
    resource,
  }));
  const small = tiles.filter(({ bytes }) => bytes < leastBytes);
  if (small.length < 2) return tiles;
  const rest = { type, name: plural(small.length, "small file"), bytes: sum(small, bytesOf) };
  return [...tiles.filter(({ bytes }) => bytes >= leastBytes), rest];
}

const breakable = (name: string): Child =>
  shorten(name, 100)
    .split(/(?=[._?])/)
    .map((part) => [part, h("wbr")]);

function drawTile({ data, x0, y0, x1, y1 }: HierarchyRectangularNode<Area>, { open }: PageContext): Child {
  const { type, name = "", bytes = 0, resource } = data;
  const [width, height] = [x1 - x0, y1 - y0];
  const title = `${name}, ${formatBytes(bytes)}, ${type}`;
  const box = { "--x": `${x0}px`, "--y": `${y0}px`, "--width": `${width}px`, "--height": `${height}px` };
  const { pixels } = resource ?? {};
  const room = Math.floor((height - ROOM.margin) / ROOM.forLine);
  const lines = [
    h("b", { "--lines": Math.max(1, Math.min(3, room - 2)) }, breakable(name)),
    span("", formatBytes(bytes), width >= ROOM.forType && ` · ${type}`),
    pixels && width >= ROOM.forType && span("", `${pixels.width}×${pixels.height}`),
  ];
  const label = width >= ROOM.forName && lines.slice(0, Math.max(0, room));
  const attributes = { ...box, class: `hue-${type}`, title };
  if (!resource) return h("div", attributes, label);
  return h("button", { ...attributes, type: "button", onclick: () => open(resource) }, label);
}

export function treemapSection(context: PageContext): Child {
  const resources = context.page.resources.filter(({ bytes }) => bytes > 0);
  const total = sum(resources, bytesOf);
  const types = [...groupBy(resources, ({ type }) => type)]
    .map(([name, group]) => ({ name, group, size: sum(group, bytesOf) }))
    .sort((a, b) => b.size - a.size);

  const map = div("treemap");
  new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = map;
    if (width === 0) return;
    const leastBytes = (total * LEAST_TILE) / (width * height);
    const children = types.map(({ name, group }) => ({ children: tilesOf(name, group, leastBytes) }));
    const root = hierarchy<Area>({ children })
      .sum(bytesOf)
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
    const layout = treemap<Area>().tile(treemapSquarify.ratio(1.3)).size([width, height]).round(true);
    const leaves = layout
      .paddingInner(({ depth }) => (depth === 0 ? 4 : 2))(root)
      .leaves();
    fill(
      map,
      leaves.map((leaf) => drawTile(leaf, context)),
    );
  }).observe(map);

  const parts = types.map(({ name, size }) => ({ name, size, detail: formatBytes(size) }));
  const about = "Area is bytes on the wire. Choose a resource to see what loads it.";
  return total > 0 && section("Where the weight is", about, map, breakdown(parts));
}
