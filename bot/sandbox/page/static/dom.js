// Strings only ever become text nodes and attribute values here, never markup.

const SVG = "http://www.w3.org/2000/svg";
const HUES = [300, 90, 4, 28, 262, 150, 212, 186, 332];

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value != null) made.setAttribute(name, value);
  }
  made.append(...children.filter(Boolean));
  return made;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#i-${name}`);
  return svg;
}

export function coloured(node, id) {
  node.style.setProperty("--hue", HUES[Math.abs(id) % HUES.length]);
  return node;
}

export function avatar({ id, name }, face) {
  const initial = (name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0]).toUpperCase();
  return coloured(element("span", { class: "avatar", "aria-hidden": "true" }, face ?? initial), id);
}

export function twoLines(first, second) {
  return [element("b", { class: "clipped" }, first), element("small", { class: "clipped" }, second)];
}

// Moves only what is out of place: a node that is put back loses its focus and a click in progress.
export function arrange(parent, wanted) {
  const nodes = wanted.filter(Boolean);
  for (const child of [...parent.childNodes]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}
