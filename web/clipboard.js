// Copying, also on plain http, which has no `navigator.clipboard`.

/**
 * Returns whether it worked. It must be called while the browser still sees the player's tap.
 * @param {string} text
 * @param {HTMLElement} layer where the page's controls are
 */
export async function copy(text, layer) {
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
  // The old way copies what is selected. A field that shows the text stays selected, to copy by hand.
  const showing = [...layer.querySelectorAll("input")].find((input) => input.value === text);
  // An input would drop a record's line ends.
  const field = showing ?? layer.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true }));
  const focused = document.activeElement;
  field.focus({ preventScroll: true });
  field.select();
  const worked = document.execCommand("copy");
  if (!showing) {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  return worked;
}
