// Поле Чудес: the board, the drum and the players.

import { box, byId, svg } from "./dom.js";

const TURNS = 3;
const SOLVED_STAYS = 5_000;

let last = null;
let heldUntil = 0;
let angle = 0;

export function wonder(scene, redraw) {
  const before = last && last.table === scene.table ? last : null;
  // A round's last move opens the next round too, so the room is first shown the word.
  const word = before && before.round !== scene.round && scene.solved[before.round - 1];
  if (word && before.cells !== word) {
    scene = { ...before, cells: word, status: "", banner: scene.round_won };
    heldUntil = performance.now() + SOLVED_STAYS;
    setTimeout(redraw, SOLVED_STAYS);
  } else if (word && performance.now() < heldUntil && scene.spins === before.spins) {
    scene = before;
  }
  last = scene;
  byId("title").textContent = scene.heading;
  const player = ({ name, points, money, leading }) =>
    box(`player ${leading ? "leading" : ""}`, box("name", name), box("points", points), money && box("money", money));
  return [
    box("fitted board", board(scene.cells, before && before.round === scene.round ? before.cells : scene.cells)),
    box(
      "sides",
      box(
        "set",
        box("fitted clue", box("wording", scene.question), box(scene.banner ? "answer" : "hint", scene.banner || scene.status)),
        box(`fitted players ${scene.players.length > 3 ? "many" : ""}`, scene.players.map(player)),
      ),
      box("drum", drum(scene, before)),
    ),
  ];
}

function board(cells, before) {
  let [at, turned] = [-1, 0];
  const cell = (sign) => {
    const isNew = sign !== before[++at];
    const node = box(`cell ${sign === "_" ? "closed" : ""} ${isNew ? "turning" : ""}`, sign !== "_" && sign);
    node.style.animationDelay = `${isNew ? 0.12 * turned++ : 0}s`;
    return node;
  };
  return cells.split(" ").map((word) => {
    const row = box("word", [...word].map(cell));
    at++;
    return row;
  });
}

function drum({ sectors, sector, spins }, before) {
  const width = 360 / sectors.length;
  const rim = (degrees) => `${46 * Math.sin((degrees * Math.PI) / 180)} ${-46 * Math.cos((degrees * Math.PI) / 180)}`;
  const slice = (label, at) =>
    svg(
      "g",
      { class: `slice ${/^\d/.test(label) ? `stripe-${at % 2}` : `special-${at % 2}`}`, transform: `rotate(${at * width})` },
      svg("path", { d: `M0 0L${rim(-width / 2)}A46 46 0 0 1 ${rim(width / 2)}z` }),
      svg("text", { transform: "translate(0 -33) rotate(-90)" }, label),
    );
  const wheel = svg("g", { class: "wheel" }, ...sectors.map(slice));
  const [from, isSpun] = [angle % 360, before && before.spins !== spins && sector !== null];
  if (sector !== null) angle = 360 * (TURNS + 1) - sector * width;
  wheel.style.transform = `rotate(${angle}deg)`;
  const hub = svg("text", { class: "hub-text" }, sector === null ? "" : sectors[sector]);
  if (isSpun) {
    wheel.animate([{ transform: `rotate(${from}deg)` }, {}], { duration: 2200, easing: "cubic-bezier(.15, .7, .2, 1)" });
    hub.animate([{ opacity: 0 }, { opacity: 0, offset: 0.9 }, { opacity: 1 }], 2200);
  }
  return svg(
    "svg",
    { viewBox: "-50 -52 100 102" },
    svg("circle", { class: "rim", r: 48.5 }),
    wheel,
    svg("circle", { class: "hub", r: 18 }),
    hub,
    svg("path", { class: "arrow", d: "M-5 -52h10L0 -41z" }),
  );
}
