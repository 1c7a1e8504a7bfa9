// The line on which the server says that a game has moved on. It reconnects by itself.

const RECONNECT_AFTER = 1500;

/** @param {string} address The game's.
 * @param {(revision: number) => void} onNews With Infinity, anything may have been missed. */
export function listen(address, onNews) {
  // A phone that has been locked may come back with a line that is dead, and has not said so.
  document.addEventListener("visibilitychange", () => document.hidden || onNews(Infinity));
  connect(address, onNews);
}

/** @type {typeof listen} */
function connect(address, onNews) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${address}/live`);
  socket.onopen = () => onNews(Infinity);
  socket.onmessage = ({ data }) => onNews(JSON.parse(data).revision);
  socket.onclose = () => setTimeout(() => connect(address, onNews), RECONNECT_AFTER);
}
