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

  // Returns a stream of a gzipped file's content. From a host, the browser has already inflated it.
  async function open(name) {
    const { folder, ending } = document.body.dataset;
    const response = await fetch(`${folder}/${name}${ending}`);
    if (!response.ok) {
      throw new Error(`${response.status} ${response.statusText}`);
    }
    return ending ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  }

  async function read(name) {
    return new Uint8Array(await new Response(await open(name)).arrayBuffer());
  }

  // The game calls this when it must draw a character that the common font lacks. It tries until it succeeds.
  function fetchWhole() {
    return read("whole.font").catch(() => new Promise((wake) => setTimeout(wake, 3000)).then(fetchWhole));
  }

  async function run() {
    const [game, common] = await Promise.all([open("tankwar.wasm"), read("common.font")]);
    window.gameFont = { common, fetchWhole };
    // The bar's max is the inflated size.
    const counted = game.pipeThrough(new TransformStream({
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
