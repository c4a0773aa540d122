// Asking the server without a socket.

import { root } from "./dom.js";
import { language, t } from "./words.js";

/**
 * A failure throws an error whose message is fit to be shown.
 * @param {string} path
 * @param {RequestInit} request
 */
async function call(path, request) {
  const answer = await fetch(
    `${root}/api/v1${path}${path.includes("?") ? "&" : "?"}lang=${language}`,
    request,
  )
    .then((response) => response.json())
    .catch(() => ({ type: "error", message: t("server-unreachable") }));
  if (answer.type === "error") throw new Error(answer.message);
  return answer;
}

/**
 * @template [Answer=unknown] which the caller names, from protocol.d.ts
 * @param {string} path
 * @returns {Promise<Answer>}
 */
export function get(path) {
  return call(path, { method: "GET" });
}

/**
 * @template [Answer=unknown]
 * @param {string} path
 * @param {object | string | Blob} [body] anything but text and files is sent as JSON
 * @returns {Promise<Answer>}
 */
export function post(path, body = {}) {
  const isRaw = typeof body === "string" || body instanceof Blob;
  return call(path, {
    method: "POST",
    body: isRaw ? body : JSON.stringify(body),
  });
}

/**
 * @template [Answer=unknown]
 * @param {string} path
 * @param {string} body
 * @returns {Promise<Answer>}
 */
export function put(path, body) {
  return call(path, { method: "PUT", body });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
