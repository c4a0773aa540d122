// The server writes dates in UTC and in figures, as it does not know where its
// reader is.

const { lang } = document.documentElement;
/**
 * The reader's own kind of the page's language, if they have one: en-GB writes
 * a date otherwise than en-US.
 */
const locale =
  navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
/** A deadline or another moment within so long is told by its weekday and its time. */
const NEAR = 6 * 24 * 3600 * 1000;
/** @type {Intl.DateTimeFormatOptions} */
const DAY_AND_TIME = { weekday: "long", hour: "numeric", minute: "2-digit" };

/**
 * @param {Date} date
 * @param {string} [timeZone] the reader's, unless it is given
 */
export function inWords(date, timeZone) {
  return date.toLocaleDateString(locale, { dateStyle: "medium", timeZone });
}

/**
 * Tells the server when the reader's day begins, since the daily puzzle changes
 * then.
 * @param {string} root the path that the site is under
 * @returns whether the page was made for another day than the reader's
 */
export function tellOwnDay(root) {
  const offset = -new Date().getTimezoneOffset();
  const told = Number(document.cookie.match(/\butc_offset=(-?\d+)/)?.[1] ?? 0);
  if (offset === told) return false;
  document.cookie = `utc_offset=${offset}; path=${root}/; max-age=${400 * 24 * 3600}; samesite=lax`;
  const dayAt = (/** @type {number} */ minutes) =>
    Math.floor((Date.now() / 60_000 + minutes) / (24 * 60));
  return (
    document.cookie.includes(`utc_offset=${offset}`) &&
    dayAt(offset) !== dayAt(told)
  );
}

/** @param {ParentNode} [within] */
export function showOwnDates(within = document) {
  for (const element of within.querySelectorAll("[data-at]")) {
    const date = new Date(Number(element.getAttribute("data-at")));
    const isNear =
      element.closest(".deadline, .moment") &&
      Math.abs(date.getTime() - Date.now()) < NEAR;
    element.textContent = isNear
      ? date.toLocaleString(locale, DAY_AND_TIME)
      : inWords(date);
  }
}
