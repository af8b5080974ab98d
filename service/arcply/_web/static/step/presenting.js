// Presenting: the picture and its words alone, in large type, on the whole screen if the browser allows.

/**
 * @param {HTMLButtonElement} toggle
 * @param {() => unknown} redraw
 */
export function offerPresenting(toggle, redraw) {
  /** @param {boolean} isOn */
  function present(isOn, isStaying = true) {
    if (isOn === document.body.classList.contains("presenting")) return;
    document.body.classList.toggle("presenting", isOn);
    toggle.textContent = isOn ? "Stop presenting" : "Present";
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (isStaying) redraw();
  }

  toggle.addEventListener("click", () => present(!document.body.classList.contains("presenting")));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && present(false));
  addEventListener("hashchange", () => present(false, false));
}
