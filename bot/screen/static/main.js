// Follows the bot's frames, and draws each one's scene. `bot/screen/frames.py` says what a frame has.

import { between, title } from "./between.js";
import { byId, fit } from "./dom.js";
import { GAMES } from "./games.js";

// The bot sends something every five seconds.
const SILENCE = 12_000;
const RETRY = 1_000;

let frame = null;
let arrived = 0;
let drawn = "";
let trouble = "";

const now = () => frame.now + (performance.now() - arrived) / 1000;
const fitAll = () => document.querySelectorAll(".fitted").forEach(fit);

function put(id, text) {
  byId(id).hidden = !text;
  if (byId(id).textContent !== (text || "")) byId(id).textContent = text || "";
}

function draw(scene) {
  const key = JSON.stringify(scene);
  if (key === drawn) return;
  drawn = key;
  document.title = scene.title;
  put("title", scene.heading && scene.scene !== "between" ? scene.heading : scene.title);
  const redraw = () => {
    drawn = "";
  };
  byId("stage").className = `scene-${scene.scene}`;
  const painter = { between, ...GAMES[scene.game] }[scene.scene] || title;
  byId("stage").replaceChildren(...painter(scene, redraw).filter(Boolean));
  fitAll();
}

function tick() {
  if (!frame) return;
  const { show, until, clock } = frame;
  put("note", trouble ? frame[trouble] : frame.note);
  if (trouble === "gone") return;
  draw(show && !(now() > until) ? show : frame.between);
  put("count", frame.count);
  const left = clock && Math.max(0, clock.left - (clock.started === null ? 0 : now() - clock.started));
  put("clock", clock && `${Math.ceil(left)}`);
  byId("fuse").hidden = !clock;
  if (clock) byId("fuse").style.transform = `scaleX(${Math.min(1, left / clock.seconds)})`;
  document.body.classList.toggle("hurry", Boolean(clock) && left <= 5);
}

function blank() {
  trouble = "gone";
  drawn = "";
  byId("stage").replaceChildren();
  for (const id of ["title", "count", "clock", "fuse"]) byId(id).hidden = true;
}

// A browser gives up on a stream that a proxy has refused, and does not notice one that has gone silent.
function follow() {
  const source = new EventSource(`${location.pathname}/events`);
  let timer;
  const again = (after) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      source.close();
      trouble = trouble || "offline";
      follow();
    }, after);
  };
  again(SILENCE);
  source.addEventListener("beat", () => again(SILENCE));
  source.addEventListener("gone", blank);
  source.onerror = async () => {
    source.close();
    again(trouble === "gone" ? SILENCE : RETRY);
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    if (page && page.status === 404) blank();
  };
  source.onmessage = ({ data }) => {
    again(SILENCE);
    [frame, arrived, trouble] = [JSON.parse(data), performance.now(), ""];
    document.documentElement.lang = frame.language;
    tick();
  };
}

follow();
setInterval(tick, 100);
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
