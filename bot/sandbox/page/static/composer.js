// The message being written: its text, what it answers and its file.

import { addressed, say } from "./acts.js";
import { CommandMenu } from "./commands.js";
import { arrange, byId, twoLines } from "./dom.js";
import { chatId, state } from "./state.js";
import { text } from "./texts.js";

const input = byId("input");
const menu = new CommandMenu((command) => {
  if (input.value.startsWith("/") || !input.value) {
    input.value = addressed(command);
    return send();
  }
  menu.close();
  return say(addressed(command));
});
let draft = {};
let seat;

export function replyTo(message) {
  redraft({ replyTo: message });
  input.focus();
}

// A reply belongs to its chat and its author. The text stays, for one who began as the wrong player.
export function drawComposer() {
  const now = `${state.player} ${chatId()}`;
  if (seat === now) return;
  seat = now;
  menu.close();
  redraft({ replyTo: null });
}

function redraft(change) {
  draft = { ...draft, ...change };
  const { replyTo, file } = draft;
  strip("replying", replyTo && twoLines(replyTo.sender.name, replyTo.text || replyTo.file.name));
  strip("attached", file && twoLines(file.name, `${Math.ceil(file.size / 1024)} ${text("kilobytes")}`));
  input.placeholder = text(file ? "caption" : "message");
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight}px`;
}

function strip(id, lines) {
  byId(id).hidden = !lines;
  arrange(byId(id).querySelector(".quote"), lines || []);
}

async function send() {
  const [words, sent] = [input.value, draft];
  if (!words.trim() && !sent.file) return;
  input.value = "";
  menu.close();
  redraft({ replyTo: null, file: null });
  if (!(await say(words, sent)) && !input.value) {
    input.value = words;
    redraft(sent);
  }
}

function attach(file) {
  if (!file) return;
  redraft({ file });
  input.focus();
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  send();
};
input.oninput = () => {
  menu.suggest(input.value);
  redraft({});
};
input.onkeydown = (event) => {
  if (event.isComposing) return;
  if (menu.handles(event.key)) event.preventDefault();
  else if (event.key === "Escape") redraft({ replyTo: null });
  else if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    send();
  }
};
byId("replying").querySelector("button").onclick = () => redraft({ replyTo: null });
byId("attached").querySelector("button").onclick = () => redraft({ file: null });
byId("attach").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  attach(target.files[0]);
  // Or picking the same file again would not count as a change.
  target.value = "";
};
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  attach(event.dataTransfer.files[0]);
});
