// A message's buttons. An edit relabels them where they stand, so a click or the focus is not lost.

import { press } from "./acts.js";
import { arrange, element } from "./dom.js";

export function drawKeyboard(keyboard, message) {
  const rows = message.keyboard.map((buttons, line) => {
    const row = keyboard.children[line] ?? element("div", { class: "keys" });
    arrange(row, buttons.map((button, at) => drawKey(row.children[at] ?? element("button"), message, button)));
    return row;
  });
  arrange(keyboard, rows);
}

function drawKey(key, message, button) {
  key.className = button.url ? "clipped link" : "clipped";
  key.textContent = key.title = button.text;
  key.disabled = button.disabled;
  key.dataset.style = button.style ?? "";
  key.dataset.data = button.data ?? "";
  key.onclick = async () => {
    key.setAttribute("aria-busy", "true");
    await press(message, button);
    key.removeAttribute("aria-busy");
  };
  return key;
}
