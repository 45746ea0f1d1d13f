// Consent dialogs, trackers and their beacons.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { root } from "../../support/cli.js";
import { ARTICLE, LOADER, loadedBy, mapValues, measurePages, resourceOf } from "./support.js";

const ANALYTICS = "http://www.google-analytics.com:{port}";
const TRACK = `load('${ANALYTICS}/analytics.js')`;
const WORDS = {
  en: ["We use cookies to measure how this site is used.", "Accept all", "Accept only necessary cookies", "Settings"],
  de: ["Wir verwenden Cookies, um unsere Website zu verbessern.", "Alle akzeptieren", "Ablehnen", "Einstellungen"],
  fr: [
    "Nous utilisons des cookies pour mesurer l’audience.",
    "Tout accepter",
    "Continuer sans accepter",
    "Personnaliser",
  ],
};
const BAR = "position:fixed;left:0;right:0;bottom:0;padding:20px;background:#fff";

const buttons = ([, accept, reject, settings], onAccept = TRACK) =>
  `<a href=/privacy.html>Privacy</a> <button onclick="load('settings.js')">${settings}</button>
    <button onclick="load('refused.js')">${reject}</button> <button onclick="${onAccept}">${accept}</button>`;
const banner = (words, onAccept?) => `<div style="${BAR}">${words[0]} ${buttons(words, onAccept)}</div>`;
const DECOY = `<button onclick="load('decoy.js')">Accept all</button>`;
const page = (markup) => LOADER + DECOY + ARTICLE + markup;

const OWN_DIALOGS = {
  ...mapValues(WORDS, (words) => page(banner(words))),
  framed: page(`<iframe src="http://cmp.test:{port}/dialog.html" style="${BAR};width:90%;height:200px"></iframe>`),
  shadow: page(`<div><template shadowrootmode=open>${banner(WORDS.en)}</template></div>`),
};
const DIALOG_FILES = { "/dialog.html": LOADER + WORDS.en[0] + buttons(WORDS.en) };
const outcomeOf = (page) => [page.behaviour.consent, page.metrics.trackers, page.metrics["trackers.before-consent"]];

for (const [consent, outcome, loaded] of [
  ["accept", ["accepted", 1, 0], ["analytics.js"]],
  ["reject", ["rejected", 0, 0], ["refused.js"]],
  ["ignore", ["ignored", 0, 0], []],
])
  browserTest(`consent: ${consent}, in English, German and French, in a frame and in a shadow tree`, async () => {
    const { pages } = await measurePages(OWN_DIALOGS, DIALOG_FILES, {
      config: consent === "accept" ? {} : { consent },
    });
    const scriptsOf = (page) => loadedBy(page).filter((name) => name.endsWith(".js"));
    expect(mapValues(pages, (page) => [outcomeOf(page), scriptsOf(page), page.metrics.popovers])).toEqual(
      mapValues(OWN_DIALOGS, () => [outcome, loaded, 1]),
    );
  });

browserTest("only a consent dialog is answered, and what follows the answer is after consent", async () => {
  const { pages } = await measurePages({
    eager: page(`<script src="http://static.hotjar.com:{port}/c/hotjar.js"></script>${banner(WORDS.en)}`),
    reloading: page(
      `<script>if (document.cookie) ${TRACK}; else document.write(${JSON.stringify(banner(WORDS.en, "document.cookie = 'ok=1'; location.reload()"))})</script>`,
    ),
    "no-word-of-cookies": page(
      banner(["Nous traitons vos informations personnelles.", "Volontiers", "Refuser", "Configurer"]),
    ),
    terms: page(`<div style="${BAR}">Our terms of sale have changed since your last order. ${DECOY}</div>`),
    "in-the-text": page(`<p>${WORDS.en[0]} ${DECOY}`),
  });
  expect(mapValues(pages, outcomeOf)).toEqual({
    eager: ["accepted", 2, 1],
    reloading: ["accepted", 1, 0],
    "no-word-of-cookies": ["accepted", 1, 0],
    terms: [undefined, 0, 0],
    "in-the-text": [undefined, 0, 0],
  });
  expect(Object.values(pages).flatMap(loadedBy)).not.toContain("decoy.js");
  expect(pages.eager.companies).toEqual([
    { name: "Google", kind: "tracker", beforeConsent: false },
    { name: "Hotjar", kind: "tracker", beforeConsent: true },
  ]);
  expect(resourceOf(pages.eager, "analytics.js").afterConsent).toBe(true);
});

const LIBRARIES = {
  "vanilla-cookieconsent": ([description, acceptAllBtn, acceptNecessaryBtn, showPreferencesBtn], language) => `
    <link rel=stylesheet href=/npm/vanilla-cookieconsent/dist/cookieconsent.css>
    <script src=/npm/vanilla-cookieconsent/dist/cookieconsent.umd.js></script>
    <script type=text/plain data-category=analytics data-src="${ANALYTICS}/analytics.js"></script>
    <script>CookieConsent.run(${JSON.stringify({
      categories: { necessary: { enabled: true, readOnly: true }, analytics: {} },
      language: {
        default: language,
        translations: {
          [language]: {
            consentModal: { description, acceptAllBtn, acceptNecessaryBtn, showPreferencesBtn },
            preferencesModal: { sections: [] },
          },
        },
      },
    })})</script>`,
  cookieconsent: ([message, allow, deny]) => `
    <link rel=stylesheet href=/npm/cookieconsent/build/cookieconsent.min.css>
    <script src=/npm/cookieconsent/build/cookieconsent.min.js></script>
    <script>cookieconsent.initialise({ type: "opt-in", palette: { popup: { background: "#eee" } },
      content: ${JSON.stringify({ message, allow, deny })}, onStatusChange(status) { if (status === "allow") ${TRACK} } })</script>`,
  // It brings its own words.
  tarteaucitronjs: (_, language) => `
    <script>tarteaucitronForceLanguage = "${language}"</script>
    <script src=/npm/tarteaucitronjs/tarteaucitron.js></script>
    <script>tarteaucitron.init({ highPrivacy: true, AcceptAllCta: true, DenyAllCta: true, orientation: "middle" });
      tarteaucitron.services.counter = { key: "counter", type: "analytic", name: "Counter", needConsent: true, cookies: [], js() { ${TRACK} } };
      tarteaucitron.job = ["counter"]</script>`,
};
const LIBRARY_FILES = [
  "vanilla-cookieconsent/dist/cookieconsent.css",
  "vanilla-cookieconsent/dist/cookieconsent.umd.js",
  "cookieconsent/build/cookieconsent.min.css",
  "cookieconsent/build/cookieconsent.min.js",
  "tarteaucitronjs/tarteaucitron.js",
  "tarteaucitronjs/tarteaucitron.services.js",
  "tarteaucitronjs/css/tarteaucitron.css",
  ...Object.keys(WORDS).map((language) => `tarteaucitronjs/lang/tarteaucitron.${language}.js`),
];

for (const [consent, outcome] of [
  ["accept", ["accepted", 1, 0]],
  ["reject", ["rejected", 0, 0]],
])
  browserTest(`consent: ${consent}, with three real libraries in three languages`, async () => {
    const sites = Object.entries(LIBRARIES).flatMap(([library, markupFor]) =>
      Object.entries(WORDS).map(([language, words]) => [`${library}-${language}`, page(markupFor(words, language))]),
    );
    const files = LIBRARY_FILES.map((file) => [`/npm/${file}`, readFileSync(join(root, "node_modules", file))]);
    const { pages } = await measurePages(Object.fromEntries(sites), Object.fromEntries(files), { config: { consent } });
    expect(mapValues(pages, (page) => [...outcomeOf(page), page.metrics.popovers])).toEqual(
      Object.fromEntries(sites.map(([name]) => [name, [...outcome, 1]])),
    );
  });

browserTest("beacons are counted and not sent, while a tracker's script is weighed", async () => {
  const { pages, asked } = await measurePages({
    beacons: `<link rel=stylesheet href=a.css><p>Text<script src="${ANALYTICS}/analytics.js"></script><script>
      navigator.sendBeacon("${ANALYTICS}/g/collect?id=" + Math.random(), "a");
      fetch("http://api.mixpanel.com:{port}/engage", { method: "POST", headers: { "content-type": "application/json" }, body: "{}" })
        .then(() => new Image().src = "told.png");
      new Image().src = "http://www.facebook.com:{port}/tr?ev=PageView";
      new Image().src = "http://ad.doubleclick.net:{port}/activity;src=1?ord=2";
      navigator.sendBeacon("/own", "a");
      onpagehide = () => navigator.sendBeacon("${ANALYTICS}/g/collect?leaving")</script>`,
  });
  expect(asked().sort()).toEqual(["/a.css", "/analytics.js", "/beacons.html", "/own", "/told.png"]);
  expect(pages.beacons.uncounted.map(({ reason }) => reason)).toEqual(Array(4).fill("beacon"));
  expect(pages.beacons).toMatchObject({
    complete: true,
    metrics: { trackers: 3, ads: 1, "trackers.before-consent": 3 },
  });
});
