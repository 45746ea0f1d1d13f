import { holdAgainstChromium } from "../support/chromium.js";
import frames from "./markup/frames.js";
import http from "./markup/http.js";
import images from "./markup/images.js";
import scanner from "./markup/scanner.js";
import scripts from "./markup/scripts.js";

holdAgainstChromium({ ...images, ...frames, ...scripts, ...http, ...scanner });
