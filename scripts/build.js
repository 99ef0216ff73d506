// Builds the phone app into pwa/dist, and copies other people's fonts and pictures from their
// pinned packages, with their licences.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { cardPicture } from "../pwa/js/game/words.js";

const DIST = "pwa/dist";
const PICTURES = "@iconify-json/fluent-emoji-flat";
const COPIES = [
  [
    "dejavu-fonts-ttf",
    "printables/fonts",
    ["ttf/DejaVuSans.ttf", "ttf/DejaVuSans-Bold.ttf", "LICENSE"],
  ],
  [
    "@expo-google-fonts/oswald",
    "printables/fonts",
    ["400Regular/Oswald_400Regular.ttf", "600SemiBold/Oswald_600SemiBold.ttf", "LICENSE_FONT"],
  ],
  [PICTURES, "printables/pictures", ["icons.json", "chars.json", "info.json"]],
];
const LICENCES = [
  "qr/LICENSE-MIT",
  "@noble/hashes/LICENSE",
  "@fontsource/oswald/LICENSE",
  `${PICTURES}/info.json`,
];

const read = (path) => readFileSync(path, "utf8");

function bundle(entryPoints, options = {}) {
  const target = ["ios15", "safari15", "chrome94", "firefox92"];
  const common = { bundle: true, minify: true, charset: "utf8", metafile: true, outdir: DIST };
  return buildSync({ ...common, target, entryPoints, ...options }).metafile.outputs;
}

function buildScripts() {
  const outputs = bundle(
    { "js/main": "pwa/js/main.js" },
    { format: "esm", splitting: true, chunkNames: "js/[name]-[hash]" },
  );
  // All of main.js lands in one shared chunk. The page names that, which saves a key a round trip.
  const [{ path: chunk }] = outputs[`${DIST}/js/main.js`].imports;
  const page = read("pwa/index.html").replace("js/main.js", `js/${basename(chunk)}`);
  writeFileSync(`${DIST}/index.html`, page.replace(/<!--.*?-->|^ +/gms, ""));
  // Not a module: Firefox runs none in a worker before version 114.
  bundle({ "js/advisor-worker": "pwa/js/platform/advisor-worker.js" });
}

function buildStyles() {
  const sheets = {
    "css/key": "pwa/css/bundles/key.css",
    "css/screens": "pwa/css/bundles/screens.css",
    "css/app": "pwa/css/app.css",
    "css/parts": "pwa/css/parts.css",
  };
  bundle(sheets, { loader: { ".woff2": "file" }, assetNames: "fonts/[name]", external: ["*.svg"] });
}

/** One file with the art of every picture in the built-in lists, each under its emoji. */
function buildPictures() {
  const [{ icons, aliases }, names] = ["icons", "chars"].map((file) =>
    JSON.parse(read(`node_modules/${PICTURES}/${file}.json`)),
  );
  const cards = readdirSync("pwa/data/lists").flatMap((name) =>
    read(`pwa/data/lists/${name}`).split("\n"),
  );
  const emoji = new Set(
    cards.map((card) => cardPicture(card)?.replace("\ufe0f", "")).filter(Boolean),
  );
  const drawings = [...emoji].map((each) => {
    const name =
      names[[...each].map((sign) => sign.codePointAt(0).toString(16).padStart(4, "0")).join("-")];
    return `<svg id="${each}" viewBox="0 0 32 32">${icons[aliases[name]?.parent ?? name].body}</svg>`;
  });
  mkdirSync(`${DIST}/data`);
  writeFileSync(
    `${DIST}/data/pictures.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg">${drawings.join("")}</svg>`,
  );
}

rmSync(DIST, { recursive: true, force: true });
buildScripts();
buildStyles();
buildPictures();
writeFileSync(
  `${DIST}/licences.txt`,
  LICENCES.map((path) => `${path}\n\n${read(`node_modules/${path}`)}`).join("\n\n"),
);
for (const [from, to, files] of COPIES) {
  for (const file of files) cpSync(`node_modules/${from}/${file}`, `${to}/${basename(file)}`);
}
