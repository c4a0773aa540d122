// Not a module: it has to run before the first paint, or a chosen theme would flash.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("settings") ?? "{}").theme ?? "system";
} catch {
  // Without storage, the system's theme applies.
}
document.documentElement.classList.add("has-script");
