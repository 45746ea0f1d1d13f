import base from "./base.css?text";
import charts from "./charts.css?text";
import dialog from "./dialog.css?text";
import marks from "./marks.css?text";
import parts from "./parts.css?text";
import tables from "./tables.css?text";
import waterfall from "./waterfall.css?text";

/** With line feeds only, as a browser has it when it checks the policy's hash. */
export const STYLES = [base, marks, parts, tables, charts, waterfall, dialog].join("").replaceAll("\r\n", "\n");
