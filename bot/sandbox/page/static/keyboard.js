// A message's buttons. An edit relabels them where they stand, so a click or the focus is not lost.

import { press } from "./acts.js";
import { arrange, element } from "./dom.js";

export function drawKeyboard(keyboard, message) {
  const old = [...keyboard.children];
  const purposes = message.keyboard.map(([first]) => first.data ?? first.url ?? first.text);
  const rows = message.keyboard.map((buttons, line) => {
    // A row that is still wanted keeps its node, or one added above it would hand its focus to another button.
    const fits = (row, at) => {
      const purpose = row?.dataset.purpose;
      return row && (purpose === purposes[line] || (at === line && !purposes.includes(purpose)));
    };
    const at = old.findIndex(fits);
    const row = old[at] ?? element("div", { class: "keys" });
    if (at >= 0) old[at] = null;
    row.dataset.purpose = purposes[line];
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
