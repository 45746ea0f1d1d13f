// Text that a page or a server might send in the hope that a report runs it.
import fc from "fast-check";

const PIECES = [
  ...["</script>", "<!--", "<img src=x onerror=alert(1)>", "<a href=//a.test>", "javascript:alert(1)//", "&lt;"],
  ...["=cmd()", "+1", "-1", "@SUM(A1)", "\uff1d1", '"', "'", ",", ";", "#", "&", "%", "/", " ", "\\"],
  ...["\t", "\r", "\n", "\0", "\x1b[31m", "\u202e", "\ud800", "\ufeff", "é", "__proto__"],
];

export const hostileText = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 8 });
