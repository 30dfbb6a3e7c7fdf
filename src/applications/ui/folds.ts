/** A window grows when a section is unfolded, and core moves it back on to the screen only when it is positioned. */
export function stayOnScreen(application: foundry.applications.api.ApplicationV2.Any): void {
  application.element.addEventListener("toggle", () => application.rendered && application.setPosition({}), {
    capture: true,
  });
}
