// The live quiz: a round's card, a question with or without its answer, and the podium.

import { box, element, places, withCode } from "./dom.js";

export function card(scene) {
  return [
    scene.places.length > 0 && box("fitted panel", element("h2", "", scene.after), places(scene.places)),
    box("fitted centred", box("giant", scene.name || scene.round), box("hint", scene.about)),
  ];
}

export function question(scene) {
  const most = Math.max(1, ...scene.options.map(({ count }) => count || 0));
  const option = ({ letter, text, right, count }) => {
    const node = box(
      `option ${right ? "right" : right === false ? "wrong" : ""}`,
      box("letter", letter),
      box("text", withCode(text)),
      count !== undefined && box("count", count),
    );
    node.style.setProperty("--share", `${(100 * (count || 0)) / most}%`);
    return node;
  };
  const item = (text, at) => box("option item", box("letter", at + 1), box("text", withCode(text)));
  const options = box(`options ${scene.in_a_column || scene.items.length ? "column" : ""}`, scene.options.map(option));
  const image = scene.picture && element("img", "");
  if (image) image.src = `${location.pathname}/picture/${scene.picture}`;
  const asked = box(
    `fitted asked ${scene.options.length || scene.answer ? "" : "alone"}`,
    scene.lead && box("hint", scene.lead),
    box("wording", withCode(scene.text)),
    scene.items.length ? box("pairs", box("options column", scene.items.map(item)), options) : options,
    scene.answer && box("answer", scene.answer),
    scene.explanation && box("explanation", withCode(scene.explanation)),
    box("hint", scene.notes.join(" · ")),
  );
  // A long question takes room from its picture.
  asked.style.flexGrow = 3 + asked.textContent.length / 300;
  return [
    box("sides", image && box("picture", image), asked),
    scene.places.length > 0 && box("fitted leaders", places(scene.places)),
  ];
}

export function podium(scene) {
  const step = ({ place, name, points }, at) =>
    box(`winner winner-${at} place-${place}`, box("fitted name", name), box("step", box("rank", place), box("points", points)));
  const rest = scene.places.slice(3);
  return [
    box("podium", scene.places.slice(0, 3).map(step), !scene.places.length && box("large", scene.nobody)),
    rest.length > 0 && box("fitted panel", places(rest)),
  ];
}
