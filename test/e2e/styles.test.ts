import { holdAgainstChromium } from "../support/chromium.js";
import cascade from "./styles/cascade.js";
import fonts from "./styles/fonts.js";
import sheets from "./styles/sheets.js";

holdAgainstChromium({ ...sheets, ...cascade, ...fonts });
