// The page's own wording, in the bot's default language.

const { language, texts } = await (await fetch("/api/texts")).json();

export { language };
export const text = (key) => texts[key];

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-text]")) node.textContent = text(node.dataset.text);
for (const node of document.querySelectorAll("[data-label]")) {
  node.setAttribute("aria-label", text(node.dataset.label));
  if (node.matches("button")) node.title = text(node.dataset.label);
}
