// Fetches the game, showing how far it has come, and runs it.
"use strict";

// Another invite's link differs only in its fragment, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

(async () => {
  const bar = document.querySelector("progress");
  const status = document.querySelector("#loading p");
  const words = navigator.language.startsWith("zh") ? {
    stopped: "游戏已停止。请刷新页面重试。",
    onDisk: "浏览器不能直接从磁盘运行本游戏。请把这个文件夹放到任意网页服务器上。",
    tooOld: "本游戏需要 WebAssembly 和 WebGL 2。请更新浏览器，或开启硬件加速。",
  } : {
    stopped: "The game has stopped. Reload the page to try again.",
    onDisk: "A browser cannot run the game straight from the disk. Put this folder on any web server.",
    tooOld: "The game needs WebAssembly and WebGL 2. Update the browser, or switch its graphics acceleration on.",
  };

  async function run() {
    const game = document.body.dataset.game;
    const response = await fetch(game);
    if (!response.ok) {
      throw new Error(`${response.status} ${response.statusText}`);
    }
    // From a host the browser has already inflated the game. The bar's max is the inflated size.
    const inflated = game.endsWith(".wasm") ? response.body : response.body.pipeThrough(new DecompressionStream("gzip"));
    const counted = inflated.pipeThrough(new TransformStream({
      transform(chunk, out) {
        bar.value += chunk.length;
        status.textContent = `${Math.floor(100 * bar.position)}%`;
        out.enqueue(chunk);
      },
    }));
    const go = new Go();
    const wasm = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
    await go.run(instance);
  }

  if (location.protocol === "file:") {
    status.textContent = words.onDisk;
  } else if (!window.WebAssembly || !document.createElement("canvas").getContext("webgl2")) {
    status.textContent = words.tooOld;
  } else {
    const cause = await run().then(() => "", (error) => error.message);
    status.textContent = `${words.stopped}\n${cause}`;
    delete document.body.dataset.screen;
  }
})();
