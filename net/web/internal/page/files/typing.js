// Hands the keyboard to the game's text fields. Ebitengine takes text through a
// hidden textarea, and the game says in data-typing when a field wants some.
"use strict";

// Ebitengine focuses the textarea only when the next key or touch ends. That would
// lose the first letter, or need a second tap, so a key is made to end at once.
new MutationObserver(() => {
  if (document.body.dataset.typing === "true") {
    document.body.dispatchEvent(new KeyboardEvent("keyup"));
  }
}).observe(document.body, { attributeFilter: ["data-typing", "data-screen"] });

// Some phones open their keyboard only for a focus that a touch asks for, and the
// player may have put the keyboard away.
addEventListener("touchend", () => {
  if (document.body.dataset.typing === "true") {
    document.getElementById("ebitengine-textinput").focus();
  }
});
