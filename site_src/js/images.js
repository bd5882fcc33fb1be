// The image files of one chart. The build calls this in a browser, from site/browser.py.
import { pictureOf } from "#share/picture";
import { posterOf } from "#share/poster";
import { pngAddress } from "#share/svg";

/**
 * @param {import("#share/picture").Shot & {posters: Record<string, number>}} shot
 * @returns {Promise<Record<string, string>>} Each file by its name. The PNG is in base64.
 */
export async function imagesOf({ posters, ...shot }) {
  const svg = await pictureOf(shot);
  /** @type {Record<string, string>} */
  const files = { "chart.svg": svg, "chart.png": (await pngAddress(svg)).split(",")[1] };
  for (const [name, width] of Object.entries(posters)) {
    files[name] = await posterOf(shot.view, shot.sources, width);
  }
  return files;
}
