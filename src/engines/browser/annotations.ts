// `--dom` marks an element whose style sets `display` or `position`. page/document.ts puts the marks last in the tag.
const DISPLAY =
  / data-display="(?:block|contents|flex|flow|grid|inline|list-item|math|none|ruby|table|-webkit-)[a-z -]*"/;
const POSITION = / data-position="(?:absolute|fixed|relative|static|sticky)"/;
const ANNOTATIONS = new RegExp(`(?:${DISPLAY.source})?(?:${POSITION.source})?>`, "g");

/** A saved DOM as the page had it. */
export const withoutAnnotations = (html: string): string => html.replace(ANNOTATIONS, ">");
