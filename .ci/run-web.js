// Runs a web export that was made with --workbench under node, for commands that open no window.
//
//   node .ci/run-web.js FOLDER ARGUMENTS...
"use strict";
const fs = require("fs");
const path = require("path");
const zlib = require("zlib");

const [folder, ...commandLine] = process.argv.slice(2);
const file = name => path.resolve(folder, name);

// Ebitengine sets up its page as it loads. This stands for any part of a page: each field and each call gives it again.
const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything, set: () => true });
globalThis.window = globalThis.document = anything;
globalThis.navigator ??= {};
globalThis.Document = class { get hidden() { return true; } };

globalThis.perigeeBundle = new Uint8Array(fs.readFileSync(file("game.perigee")));
require(file("wasm_exec.js"));

const go = new Go();
go.argv = ["game.wasm", ...commandLine];
go.exit = code => process.exit(code);
const program = zlib.gunzipSync(fs.readFileSync(file("game.wasm")));
WebAssembly.instantiate(program, go.importObject).then(({ instance }) => go.run(instance));
