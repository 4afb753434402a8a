// Plays a web export of .ci/coins in Chromium, as a new player would.
//
//   node .ci/play-web.js FOLDER
"use strict";
const assert = require("assert");
const { execSync } = require("child_process");
const fs = require("fs");
const http = require("http");
const path = require("path");
const { chromium } = require("playwright-core");

const folder = process.argv[2];
const patience = 120_000; // a timeout for a busy machine with no GPU, not a test of speed

// A plain static host, which can cut one file short.
let cutShort = null;
const host = http.createServer((request, response) => {
  const name = path.basename(request.url) || "index.html";
  fs.readFile(path.join(folder, name), (error, data) => {
    response.writeHead(error ? 404 : 200, { "Cache-Control": "no-store" });
    response.end(name === cutShort ? data.subarray(0, data.length / 2) : data);
  });
});

class Player {
  static async open(browser, options = {}, beforePage = () => {}) {
    const player = new Player();
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    context.setDefaultTimeout(patience);
    await context.addInitScript(beforePage);
    player.page = await context.newPage();
    player.printed = [];
    player.page.on("console", message => player.printed.push(message.text()));
    await player.page.goto(`http://127.0.0.1:${host.address().port}/`);
    return player;
  }

  async starts() {
    await this.page.waitForSelector("#status[hidden], #status.failed", { state: "attached" });
    assert(await this.page.isHidden("#status"), [await this.page.textContent("#message"), ...this.printed].join("\n"));
    await this.frames();
  }

  // Keys and taps are read once a frame.
  frames() {
    return this.page.evaluate(async () => {
      for (let i = 0; i < 8; i++) await new Promise(requestAnimationFrame);
    });
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames();
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.frames();
  }

  async reload() {
    this.printed = [];
    await this.page.reload();
    await this.starts();
  }

  async prints(line) {
    for (const deadline = Date.now() + patience; !this.printed.includes(line); await this.frames()) {
      assert(Date.now() < deadline, `the game did not print "${line}", only: ${this.printed.join(" | ")}`);
    }
  }

  async isTold(words) {
    await this.page.waitForSelector("#status.failed");
    assert.match(await this.page.textContent("#message"), words);
  }
}

const trials = {
  async "keys play, and Continue goes on after a reload"(open) {
    const player = await open();
    await player.starts();
    await player.press("Space");
    await player.press("Space");
    await player.prints("coins 2");
    await player.reload();
    await player.press("Enter");
    await player.prints("loaded 2");
    const keptFromTheBrowser = code => player.page.evaluate(code =>
      !document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true, cancelable: true })), code);
    assert.deepEqual([await keptFromTheBrowser("F5"), await keptFromTheBrowser("KeyX")], [false, true]);
    assert(!player.printed.includes("new game"), "the game was restarted");
  },

  async "a finger plays, and the picture follows the pixel density"(open) {
    const player = await open({ hasTouch: true, isMobile: true });
    await player.starts();
    await player.tap(320, 180);
    await player.prints("coins 1");
    await player.reload();
    await player.tap(220, 155); // Continue
    await player.prints("loaded 1");
    const tools = await player.page.context().newCDPSession(player.page);
    await tools.send("Emulation.setDeviceMetricsOverride", { width: 640, height: 360, deviceScaleFactor: 2, mobile: true });
    await player.page.waitForFunction(() => document.querySelector("canvas").width === 1280);
    await player.frames();
    await player.tap(300, 200);
    await player.prints("pointer 300 200");
  },

  async "blocked storage plays on with a notice"(open) {
    const player = await open({}, () => Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } }));
    await player.page.waitForSelector("#notice");
    await player.starts();
    await player.press("Space");
    await player.prints("coins 1");
  },

  async "no WebGL says so"(open) {
    const player = await open({}, () => { HTMLCanvasElement.prototype.getContext = () => null; });
    await player.isTold(/needs WebGL 2/);
  },

  async "a damaged download says so"(open) {
    for (cutShort of ["game.wasm", "game.perigee"]) {
      await (await open()).isTold(new RegExp(`${cutShort}.*damaged`));
    }
    cutShort = null;
  },
};

async function main() {
  await new Promise(listening => host.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
  try {
    for (const [name, trial] of Object.entries(trials)) {
      await trial((...how) => Player.open(browser, ...how));
      await Promise.all(browser.contexts().map(context => context.close()));
      console.log("ok  ", name);
    }
  } finally {
    await browser.close();
    host.close();
  }
}
main().catch(error => {
  console.error(error);
  process.exitCode = 1;
});
