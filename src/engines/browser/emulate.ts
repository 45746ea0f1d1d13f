// Makes a new tab the chosen device, with the visitor's stored state, before anything is loaded.
import type { Protocol } from "devtools-protocol";
import type { StorageState } from "../../model/config.js";
import { CHROME_VERSION, type Device } from "../../model/device.js";
import { LIMITS } from "../../model/limits.js";
import type { BrowserVisitRequest } from "../../model/visit.js";
import pins from "./page/pins.ts?script";
import { type Session, unlessRefused } from "./protocol.js";
import type { Tab } from "./tab.js";

/** Every visit begins at this moment, so that time stamps in URLs and text are the same on every run. */
export const PINNED_TIME = Date.UTC(2026, 5, 17, 12);

/** Enough to reach from an image's or a timer's request back to the script that started it. */
const ASYNC_STACK_DEPTH = 2;

/** A script that calls one function of page/pins.ts, and leaves no name behind. */
export const pinning = (call: string): string => `(() => { ${pins}; return exports.${call}; })()`;

function identity({ userAgent, mobile }: Device): Protocol.Emulation.SetUserAgentOverrideRequest {
  const brands = [
    { brand: "Chromium", version: CHROME_VERSION },
    { brand: "Not_A Brand", version: "24" },
  ];
  return {
    userAgent,
    acceptLanguage: "en-US,en",
    platform: mobile ? "Linux armv81" : "Win32",
    userAgentMetadata: {
      brands,
      fullVersionList: brands.map(({ brand, version }) => ({ brand, version: `${version}.0.0.0` })),
      platform: mobile ? "Android" : "Windows",
      platformVersion: "10.0.0",
      architecture: "",
      model: "",
      mobile,
    },
  };
}

/** Only those that scripts can read: `send` adds all of them to requests. */
function setCookies(session: Session, { cookies }: StorageState, url: string): Promise<unknown>[] {
  return cookies
    .filter(({ httpOnly }) => !httpOnly)
    .map(({ name, value, domain, path, secure }) =>
      session
        .send("Network.setCookie", { name, value, path, secure, ...(domain ? { domain } : { url }) })
        .catch(unlessRefused),
    );
}

/**
 * Chrome sets the deadline of each frame by real time and waits for it by the page's, so a page whose clock is behind
 * draws nothing. The clock therefore gets a lead that real time cannot make up within a visit.
 */
async function startClock(session: Session): Promise<void> {
  const lead = LIMITS.browserVisitSeconds * 1000;
  const ahead = new Promise((done) => session.on("Emulation.virtualTimeBudgetExpired", () => done(undefined)));
  const initialVirtualTime = (PINNED_TIME - lead) / 1000;
  await session.send("Emulation.setVirtualTimePolicy", { policy: "advance", budget: lead, initialVirtualTime });
  await ahead;
}

export async function emulate({ session }: Tab, { device, storage, url }: BrowserVisitRequest): Promise<void> {
  const { width, height, mobile, pixelRatio } = device;
  const settings = { clockLag: Date.now() - PINNED_TIME, origins: storage.origins };
  await Promise.all([
    session.send("Page.enable"),
    session.send("Runtime.enable"),
    session.send("Runtime.setAsyncCallStackDepth", { maxDepth: ASYNC_STACK_DEPTH }),
    session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      deviceScaleFactor: pixelRatio,
      mobile,
      dontSetVisibleSize: true,
    }),
    // Turning it off would take the mouse away too.
    mobile && session.send("Emulation.setTouchEmulationEnabled", { enabled: true }),
    session.send("Emulation.setUserAgentOverride", identity(device)),
    session.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
    session.send("Emulation.setTimezoneOverride", { timezoneId: "UTC" }),
    session.send("Emulation.setLocaleOverride", { locale: "en-US" }),
    session.send("Emulation.setHardwareConcurrencyOverride", { hardwareConcurrency: 4 }),
    session.send("Emulation.setEmulatedMedia", {
      features: [
        { name: "prefers-color-scheme", value: "light" },
        { name: "prefers-reduced-motion", value: "no-preference" },
      ],
    }),
    session.send("Page.addScriptToEvaluateOnNewDocument", {
      source: pinning(`pinWindow(${JSON.stringify(settings)})`),
    }),
    startClock(session),
    ...setCookies(session, storage, url),
  ]);
}
