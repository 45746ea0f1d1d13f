/** Nothing but our own client reaches the network: what the Fetch domain cannot pause meets a proxy with no address. */
const NO_WAY_OUT = [
  "--proxy-server=http://proxy.invalid:1",
  "--proxy-bypass-list=<-loopback>",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
];

const SAME_ON_EVERY_MACHINE = [
  // With all its frames in one process, a page has one clock and one stream of events.
  "--disable-site-isolation-trials",
  "--disable-field-trial-config",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-ipc-flooding-protection",
  "--disable-hang-monitor",
  // A runner has no mouse and no graphics card, and visitors have both. A phone's emulation overrides the mouse.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
  "--disable-gpu",
  "--enable-unsafe-swiftshader",
  "--force-effective-connection-type=4G",
  "--hide-scrollbars",
  "--lang=en-US",
];

const NO_NEEDLESS_WORK = [
  "--no-startup-window",
  // Only what falls within the window is painted. The page gets its size from the emulation.
  "--window-size=100,100",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-breakpad",
  "--disable-component-extensions-with-background-pages",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-extensions",
  "--disable-sync",
  "--disable-dev-shm-usage",
  "--mute-audio",
  "--password-store=basic",
  "--use-mock-keychain",
];

const FEATURES_ON = [
  // Pages that isolate themselves count on it, and their headers for that are dropped.
  "SharedArrayBuffer",
  // It has no network to serve, and needs no process of its own.
  "NetworkServiceInProcess2",
];

const FEATURES_OFF = [
  // These would change what is requested, or when.
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "IsolateSandboxedIframes",
  "OriginKeyedProcessesByDefault",
  "LocalNetworkAccessChecks",
  "Prerender2",
  "ScriptStreaming",
  "BackForwardCache",
  "PaintHolding",
  // These cost a process or more for each window.
  "SpareRendererForSitePerProcess",
  "ProactivelySwapBrowsingInstance",
  "RenderDocument",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIReloadButton",
  "MediaRouter",
  "OptimizationHints",
  "Translate",
];

/** Chrome refuses to sandbox itself as root, which is how most containers run it. */
export const flagsFor = (profile: string, asRoot: boolean): string[] => [
  "--headless",
  "--remote-debugging-pipe",
  `--user-data-dir=${profile}`,
  ...(asRoot ? ["--no-sandbox"] : []),
  ...NO_WAY_OUT,
  ...SAME_ON_EVERY_MACHINE,
  ...NO_NEEDLESS_WORK,
  `--enable-features=${FEATURES_ON.join(",")}`,
  `--disable-features=${FEATURES_OFF.join(",")}`,
];
