// Copies other people's code, fonts and pictures from their pinned packages, with their licences.

import { cpSync } from "node:fs";
import { basename } from "node:path";

const COPIES = [
  [
    "qr",
    "pwa/vendor/qr",
    ["index.js", "index.d.ts", "decode.js", "decode.d.ts", "dom.js", "dom.d.ts", "LICENSE-MIT"],
  ],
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
  [
    "@iconify-json/fluent-emoji-flat",
    "printables/pictures",
    ["icons.json", "chars.json", "info.json"],
  ],
];
for (const [from, to, files] of COPIES) {
  for (const file of files) cpSync(`node_modules/${from}/${file}`, `${to}/${basename(file)}`);
}
