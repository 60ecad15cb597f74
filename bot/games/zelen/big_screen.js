// Зелень: the market with the row of cards, and the harvest.

import { box, places } from "./dom.js";

function stall({ vegetable, price }, top) {
  const notches = Array.from({ length: top }, (_, at) => box(`notch ${top - at <= price ? "filled" : ""}`));
  return box("stall", box("price", price), box("notches", notches), box("vegetable", vegetable));
}

const stalls = (scene) => box("stalls", scene.prices.map((each) => stall(each, scene.top_price)));

export function market(scene) {
  const card = ({ vegetables, taker }) =>
    box(`card ${taker ? "taken" : ""}`, box("face", vegetables.map((each) => box("", each))), box("fitted name", taker));
  return [
    stalls(scene),
    box("row", box("cards", scene.cards.map(card)), box("fitted centred", box("large", scene.turn), scene.specials.map((each) => box("hint", each)))),
  ];
}

export const harvest = (scene) => [stalls(scene), box("fitted panel", places(scene.places))];
