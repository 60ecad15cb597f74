// Toasts and alerts.

import { byId } from "./dom.js";

let fading;

export function toast(words) {
  clearTimeout(fading);
  byId("toast").textContent = words;
  if (words) fading = setTimeout(toast, 2500 + 30 * words.length, "");
}

export function showAlert(words) {
  byId("alert-text").textContent = words;
  if (!byId("alert").open) byId("alert").showModal();
}
