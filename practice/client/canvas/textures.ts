import * as PIXI from "pixi.js";
import { repaint } from "./painter.ts";

const loading = new Map<string, Promise<PIXI.Texture | null>>();
const loaded = new Map<string, PIXI.Texture>();

/** As in Foundry, an SVG becomes a bitmap of the size that it declares. */
async function fetchTexture(path: string): Promise<PIXI.Texture | null> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: path });
  try {
    await image.decode();
  } catch {
    console.error(`The image ${path} could not be loaded.`);
    return null;
  }
  const { naturalWidth: width, naturalHeight: height } = image;
  const bitmap = Object.assign(document.createElement("canvas"), { width, height });
  bitmap.getContext("2d", { willReadFrequently: true })!.drawImage(image, 0, 0, width, height);
  const texture = PIXI.Texture.from(bitmap, { mipmap: PIXI.MIPMAP_MODES.ON });
  loaded.set(path, texture);
  repaint();
  return texture;
}

export async function loadTexture(
  path: string,
  { fallback }: { fallback?: string } = {},
): Promise<PIXI.Texture | null> {
  if (!loading.has(path)) loading.set(path, fetchTexture(path));
  return (await loading.get(path)!) ?? (fallback ? loadTexture(fallback) : null);
}

export function getTexture(path: string): PIXI.Texture | null {
  return loaded.get(path) ?? null;
}
