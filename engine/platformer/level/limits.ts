/** The largest level that loads. The manual's page on levels states the same figures. */
export const LIMITS = {
  fileBytes: 48_000_000,
  /** Tiles along either side. */
  side: 10_000,
  /** Width times height, in tiles. */
  area: 4_000_000,
  /** Cells in all tile layers together, once decompressed. */
  cells: 16_000_000,
  tilePixels: 1024,
  objects: 10_000,
  tilesets: 256,
  /** How far from the origin an object may lie, in pixels. */
  distance: 20_000_000,
  groupDepth: 32,
} as const;
