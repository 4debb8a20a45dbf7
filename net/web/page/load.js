// Fetches the game, showing how far it has come, and runs it.

const bar = document.querySelector("progress");
const status = document.querySelector("#loading p");

const words = navigator.language.startsWith("zh")
  ? { stopped: "游戏已停止。请刷新页面重试。" }
  : { stopped: "The game has stopped. Reload the page to try again." };

async function run() {
  const response = await fetch(new URL("tankwar.wasm", import.meta.url));
  if (!response.ok) {
    throw new Error(`${response.status} ${response.statusText}`);
  }
  // The browser has already inflated these bytes, and the bar's max is the inflated size.
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      status.textContent = `${Math.floor(100 * bar.position)}%`;
      out.enqueue(chunk);
    },
  }));
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(new Response(counted, { headers: response.headers }), go.importObject);
  await go.run(instance);
}

let cause = "";
try {
  await run();
} catch (error) {
  cause = error.message;
}
status.textContent = `${words.stopped}\n${cause}`;
delete document.body.dataset.screen;
