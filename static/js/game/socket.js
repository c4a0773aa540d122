// The line to the server. It mends itself, and never claims to be live when it may not be.

/** The server is never silent for more than twenty seconds. */
const SILENCE = 25_000;
/** How long an answer may take, when one is due, before the line counts as dead. */
const ANSWER = 4000;
const LONGEST_WAIT = 8000;

/**
 * `blocked` means that the server answers plain requests, but something in between refuses WebSockets.
 * @typedef {"connecting" | "live" | "offline" | "blocked"} Link
 */

/**
 * @param {string} path the game's address in the API
 * @param {boolean} isSpectator which the address then says, so that a proxy can pass the socket to a relay
 * @param {(message: import("./state.js").Message) => void} onMessage
 * @param {(link: Link) => void} onLink
 */
export function connect(path, isSpectator, onMessage, onLink) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let timer = 0;
  /** @type {Link} */
  let link = "connecting";

  /** @param {Link} now */
  function tell(now) {
    if (now !== link) onLink((link = now));
  }

  /**
   * @param {() => void} action
   * @param {number} delay
   */
  function later(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function close() {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  }

  function open() {
    close();
    socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${path}/socket${isSpectator ? "?spectator=1" : ""}`,
    );
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      later(lost, SILENCE);
      onMessage(message);
      if (message.type !== "state") return;
      failures = 0;
      tell("live");
    };
    later(lost, 2 * ANSWER);
  }

  async function lost() {
    close();
    if (link !== "blocked") tell("offline");
    // The jitter keeps a crowd from coming back all in the same instant.
    later(open, Math.min(LONGEST_WAIT, 300 * 2 ** failures++) * (0.5 + Math.random() / 2));
    if (failures < 3) return;
    const response = await fetch(path).catch(() => null);
    if (!socket) tell(response?.ok ? "blocked" : "offline");
  }

  /**
   * @param {object} action
   * @returns whether it could be sent
   */
  function send(action) {
    const line = socket;
    if (!line || link === "offline" || link === "blocked") return false;
    const write = () => line.send(JSON.stringify(action));
    // A quick player can move before a slow socket has opened.
    if (line.readyState === WebSocket.CONNECTING) line.addEventListener("open", write);
    else write();
    return true;
  }

  /** Makes sure of the line at once: a sleeping tab's may have died without a word. */
  function wake() {
    if (document.hidden) return;
    if (!send({ type: "sync" })) return open();
    later(lost, ANSWER);
    tell("connecting");
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", lost);
  addEventListener("pagehide", close);
  addEventListener("pageshow", ({ persisted }) => persisted && (tell("connecting"), open()));
  open();

  return {
    send,
    /** @param {object} action one that the server always answers */
    ask(action) {
      const isSent = send(action);
      if (isSent) later(lost, ANSWER);
      return isSent;
    },
  };
}
