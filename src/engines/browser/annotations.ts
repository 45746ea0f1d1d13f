/** What `--dom` adds to an element whose style sets `display` or `position`. page/document.ts writes them last in the tag. */
const ANNOTATIONS = /( data-display="[a-z -]+")?( data-position="[a-z-]+")?>/g;

/** A saved DOM as the page had it. */
export const withoutAnnotations = (html: string): string => html.replace(ANNOTATIONS, ">");
