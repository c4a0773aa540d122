// The server writes dates in UTC, as it does not know where its reader is.

export function showOwnDates() {
  for (const date of document.querySelectorAll("[data-at]")) {
    const at = new Date(Number(date.getAttribute("data-at")));
    const parts = [at.getFullYear(), at.getMonth() + 1, at.getDate()];
    date.textContent = parts.map((part) => String(part).padStart(2, "0")).join("-");
  }
}
