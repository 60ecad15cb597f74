// Requests to the sandbox, and the news from it.

import { text } from "./texts.js";

const RETRY_MS = 1000;

export function follow(onNews, onOnline) {
  const socket = new WebSocket(`ws://${location.host}/api/news`);
  socket.onopen = () => onOnline(true);
  socket.onmessage = ({ data }) => onNews(JSON.parse(data));
  socket.onclose = () => {
    onOnline(false);
    setTimeout(follow, RETRY_MS, onNews, onOnline);
  };
}

// Resolves to the answer, or to `{problem}` in words for the player.
export async function post(path, body) {
  try {
    const response = await fetch(`/api/${path}`, {
      method: "POST",
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    const answer = await response.json();
    return response.ok ? answer : { problem: text(answer.refusal) };
  } catch {
    return { problem: text("failed") };
  }
}
