import { icons } from "@iconify-json/game-icons";

/** How an icon is asked for anywhere in the sources. An `icons/` one lies on paper; a `glyphs/` one is a bare shape. */
const MENTION = /\b(?:icons|glyphs)\/[a-z0-9-]+\.svg/g;

const INK = "#211b14";
const PAPER = '<rect width="512" height="512" rx="40" fill="#efe5cc"/>';

export const iconsNamedIn = (text: string): string[] => text.match(MENTION) ?? [];

/** Foundry's canvas needs an SVG to state its size. */
export function drawIcon(path: string): string {
  const [folder, name = ""] = path.replace(".svg", "").split("/");
  const shape = icons.icons[name]?.body.replaceAll("currentColor", INK);
  if (!shape) throw new Error(`game-icons.net has no icon for ${path}`);
  const picture = folder === "icons" ? `${PAPER}<g transform="translate(41 41) scale(.84)">${shape}</g>` : shape;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${picture}</svg>`;
}
