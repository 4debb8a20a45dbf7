// The controls for a touch screen. They press the game's own keys, so the game
// needs to know nothing of them.

const DEAD_ZONE = 0.22; // of the stick's radius
const DIAGONAL = 0.6; // the lesser axis counts too from this part of the greater: raid moves in eight directions

const held = new Set();

function press(code, down) {
  if (held.has(code) === down) {
    return;
  }
  if (down) {
    held.add(code);
  } else {
    held.delete(code);
  }
  document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
}

// follow calls move with each place of a finger that came down on element, and with null when it lifts.
function follow(element, move) {
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // keeps the keyboard's focus on the game
    element.setPointerCapture(event.pointerId);
    move(event);
  });
  element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && move(event));
  for (const end of ["pointerup", "pointercancel", "lostpointercapture"]) {
    element.addEventListener(end, () => move(null));
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

const stick = document.getElementById("stick");
const knob = document.getElementById("knob");

follow(stick, (finger) => {
  const box = stick.getBoundingClientRect();
  const radius = box.width / 2;
  const x = finger ? (finger.clientX - box.left) / radius - 1 : 0;
  const y = finger ? (finger.clientY - box.top) / radius - 1 : 0;
  const reach = radius / 2 / Math.max(1, Math.hypot(x, y));
  knob.style.transform = `translate(${x * reach}px, ${y * reach}px)`;

  // A tank that faces four ways follows the newest key, so there only the greater axis counts.
  const part = document.body.dataset.mode === "raid" ? DIAGONAL : 1;
  const least = Math.max(DEAD_ZONE, part * Math.max(Math.abs(x), Math.abs(y)));
  press("ArrowLeft", -x >= least);
  press("ArrowRight", x >= least);
  press("ArrowUp", -y >= least);
  press("ArrowDown", y >= least);
});

for (const button of document.querySelectorAll("#touch button")) {
  follow(button, (finger) => {
    button.classList.toggle("held", finger !== null);
    press(button.dataset.key, finger !== null);
  });
}

// A laptop may have both: the controls come with a touch and go with a real key.
document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
addEventListener("touchstart", () => document.body.classList.add("touch"), { capture: true, passive: true });
addEventListener("keydown", (event) => {
  if (event.isTrusted && event.target.tagName === "CANVAS") {
    document.body.classList.remove("touch");
  }
}, { capture: true });

// Ebitengine takes text only from the next key or touch that ends, because a
// phone opens its keyboard for nothing else. On a real keyboard that would lose
// the first letter, so there a key is made to end at once.
new MutationObserver(() => {
  if (document.body.dataset.typing === "true" && !document.body.classList.contains("touch")) {
    document.body.dispatchEvent(new KeyboardEvent("keyup"));
  }
}).observe(document.body, { attributeFilter: ["data-typing", "data-screen"] });
