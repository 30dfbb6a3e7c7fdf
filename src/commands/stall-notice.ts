import escapeHtml from "escape-html";
import { inform, t } from "../helpers/text.ts";

let notice: foundry.applications.ui.Notifications.Notification | undefined;

/** Says that the server has stopped answering this tab, for as long as that lasts. */
export function showStall(isStalled: boolean): void {
  if (notice) ui.notifications.remove(notice);
  notice = isStalled
    ? ui.notifications.error(escapeHtml(t("notice.stalled")), { permanent: true, console: false })
    : undefined;
  if (!isStalled) inform(t("notice.answersAgain"));
}
