import { t } from "../helpers/text.ts";

/** A bar for an upgrade. It appears with the first write, so a world that needs none shows nothing. */
export class Progress {
  #bar: foundry.applications.ui.Notifications.Notification | undefined;
  #stagesDone = 0;

  constructor(private readonly stages: number) {}

  /** Shows what share of the present stage is done. */
  show(share: number): void {
    this.#bar ??= ui.notifications.info(t("repair.upgrading"), { progress: true, console: false });
    this.#bar.update({ pct: (this.#stagesDone + share) / (this.stages + 1) });
  }

  endStage(): void {
    this.#stagesDone += 1;
  }

  finish(): void {
    this.#bar?.update({ pct: 1, message: t("repair.upgraded") });
  }
}
