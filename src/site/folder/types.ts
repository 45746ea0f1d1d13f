import { extname } from "node:path";
import { mimes } from "mrmime";

/** mrmime leaves out the vendor and `x-` types. */
const TYPES = new Map(
  Object.entries({
    ...mimes,
    ico: "image/x-icon",
    cur: "image/x-icon",
    eot: "application/vnd.ms-fontobject",
    flac: "audio/flac",
    m4v: "video/mp4",
    mkv: "video/x-matroska",
    avi: "video/x-msvideo",
    swf: "application/x-shockwave-flash",
  }),
);

/** By the name's extension, if that is a known one. */
export const typeOfName = (name: string): string | undefined => TYPES.get(extname(name).slice(1).toLowerCase());

export const isHtmlType = (type: string | undefined): boolean =>
  type === "text/html" || type === "application/xhtml+xml";

export const isTextType = (type: string): boolean => /^text\/|[/+](json|xml|javascript|node|yaml|toml)$/.test(type);
