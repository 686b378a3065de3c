// The server makes a repeated form harmless. This also keeps a second click off whatever has taken the button's place.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button, .button")) event.preventDefault();
}, true);

// Back and reload then ask for the page, and not for the form to be sent again.
if ("posted" in document.documentElement.dataset) history.replaceState(null, "", location.href);
