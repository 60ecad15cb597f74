// What the server has told, and where this tab is looking. Each tab can be another player.

const kept = JSON.parse(sessionStorage.getItem("sandbox")) ?? {};
const chats = new Map();
const listeners = [];
const read = kept.read ?? {};

export const state = { scene: null, player: kept.player, inGroup: kept.inGroup ?? true };

export const onChange = (listener) => listeners.push(listener);
export const chatId = () => (state.inGroup ? state.scene.group.id : state.player);
export const me = () => state.scene.players.find((player) => player.id === state.player);
export const messagesOf = (chat) => [...messages(chat).values()];
export const isFromBot = (message) => message.sender.id === state.scene.bot.id;

function messages(chat) {
  if (!chats.has(chat)) chats.set(chat, new Map());
  return chats.get(chat);
}

export function hear({ scene, players, message, deleted }) {
  if (scene) {
    state.scene = scene;
    chats.clear();
    for (const each of scene.messages) messages(each.chat).set(each.id, each);
    if (!me()) state.player = scene.players[0].id;
  }
  if (players) state.scene.players = players;
  if (message) messages(message.chat).set(message.id, message);
  if (deleted) messages(deleted.chat).delete(deleted.id);
  changed();
}

export function look(where) {
  Object.assign(state, where);
  // A player just added may not have been announced yet; the announcement then draws the page.
  if (me()) changed();
}

// One person plays everyone, so what they have seen in the group counts as read by all.
export function unread(chat) {
  return messagesOf(chat).filter((message) => message.id > (read[chat] ?? 0)).length;
}

export function isMentioned(player) {
  const board = messagesOf(state.scene.group.id).findLast((message) => message.keyboard.length);
  return board?.entities.some((entity) => entity.user_id === player) ?? false;
}

function changed() {
  if (!me()) return;
  read[chatId()] = messagesOf(chatId()).at(-1)?.id;
  sessionStorage.setItem("sandbox", JSON.stringify({ player: state.player, inGroup: state.inGroup, read }));
  for (const listener of listeners) listener();
}
