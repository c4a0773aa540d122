// The server writes dates in UTC and in figures, as it does not know where its reader is.

const { lang } = document.documentElement;
/** The reader's own kind of the page's language, if they have one: en-GB writes a date otherwise than en-US. */
const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;

/**
 * @param {Date} date
 * @param {string} [timeZone] the reader's, unless it is given
 */
export function inWords(date, timeZone) {
  return date.toLocaleDateString(locale, { dateStyle: "medium", timeZone });
}

export function showOwnDates() {
  for (const date of document.querySelectorAll("[data-at]")) {
    date.textContent = inWords(new Date(Number(date.getAttribute("data-at"))));
  }
}
