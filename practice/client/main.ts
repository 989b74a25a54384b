import { installDataLayer } from "../data-layer.ts";
import { installDocuments, localizeDataModels } from "./config.ts";
import { Connection } from "./connection.ts";
import { installGame, loadDocuments } from "./game.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import {
  createSheet,
  installInterface,
  placeableFor,
  renderMessage,
  startInterface,
} from "./interface.ts";
import { presentation } from "./presentation.ts";
import "./loading.css";

const connection = new Connection();
const welcome = await connection.welcome;
const { manifest, scenario } = welcome;

installDataLayer();
installDocuments(manifest);
await installGame(connection, welcome);
Object.assign(presentation, { createSheet, placeableFor, renderMessage });
installInterface();
for (const path of manifest.esmodules) {
  // A host may redirect the script or add a query, so its chunks cannot count on its address.
  await import(new URL(`systems/${manifest.id}/${path}?v=${manifest.version}`, location.href).href);
}

Hooks.callAll("init");
game.i18n.initialize();
localizeDataModels();
Hooks.callAll("i18nInit");
loadDocuments(welcome);
Hooks.callAll("setup");
await startInterface();
connection.startReceiving();
game.ready = true;
Hooks.callAll("ready");

if (scenario) await game.system.api?.startScenario?.(scenario);
