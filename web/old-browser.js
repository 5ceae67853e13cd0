// Speaks up in a browser that could not even run start.js. So it is a classic script, in ES5.
/* global OLD_BROWSER */
document.addEventListener("DOMContentLoaded", function () {
  var message = document.getElementById("message");
  var progress = document.getElementById("progress");
  // Modules have run by now, and start.js says something at once.
  if (!message || !progress || message.textContent) return;
  var asked = (navigator.language || "").slice(0, 2).toLowerCase();
  var language = OLD_BROWSER[asked] ? asked : "en";
  message.lang = language;
  message.textContent = OLD_BROWSER[language];
  progress.setAttribute("hidden", "");
});
