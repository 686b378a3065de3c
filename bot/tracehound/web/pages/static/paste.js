// Tries a text without leaving the page. The text is kept in the tab's history, so Back and reload bring it back.

const form = document.getElementById("paste");
let latest = 0;

async function showResult() {
  const asked = ++latest;
  const fields = new URLSearchParams(new FormData(form));
  form.ariaBusy = "true";
  let result = null;
  try {
    const answer = await fetch(form.action, { method: "POST", body: fields });
    result = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("result");
  } catch {
    // The form is sent the ordinary way below, and the browser shows what went wrong.
  }
  if (asked !== latest) return;
  form.ariaBusy = null;
  if (!result) {
    history.replaceState({ ...history.state, isTried: false }, "");
    form.submit();
    return;
  }
  document.getElementById("result").replaceWith(result);
  result.scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { csrf, ...values } = Object.fromEntries(new FormData(form));
  history.replaceState({ values, isTried: true }, "");
  showResult();
});

for (const [name, value] of Object.entries(history.state?.values ?? {})) {
  if (form.elements[name]) form.elements[name].value = value;
}
if (history.state?.isTried) showResult();
