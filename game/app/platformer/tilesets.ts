import tilesUrl from '../../../content/platformer/levels/tiles.png?inline';
import { hashData } from '../../../engine/core/hash.ts';
import { fileKey, type Platformer } from '../../../engine/platformer/index.ts';
import type { Images } from '../../render/platformer/tiles.ts';
import type { ImageSet } from '../../storage/image-sets.ts';
import type { Saves } from '../../storage/saves.ts';
import { t } from '../text.ts';

/** Every graphics card takes a texture of this size. */
const MOST_PIXELS = 4096;

const decode = (file: Blob): Promise<ImageBitmap | undefined> => createImageBitmap(file).catch(() => undefined);

/** The images that tiles are cut from: the game's own, and those that were dropped with a map. */
export class Tilesets {
  /** Only the set in use is kept decoded. */
  private dropped: { id?: string; images: Images } = { images: new Map() };
  private readonly own: Images;
  private readonly saves: Saves;

  static async open(saves: Saves): Promise<Tilesets> {
    const image = Object.assign(new Image(), { src: tilesUrl });
    await image.decode();
    return new Tilesets(new Map([['tiles.png', await createImageBitmap(image)]]), saves);
  }

  private constructor(own: Images, saves: Saves) {
    this.own = own;
    this.saves = saves;
  }

  /** Stores a map's images, and gives the id for its setup. One that cannot be used is left out with a warning. */
  async add(files: File[]): Promise<{ id?: string; warnings: string[] }> {
    const images = new Map<string, ImageBitmap>();
    const kept: ImageSet['files'] = [];
    const warnings: string[] = [];
    for (const file of files) {
      const image = await decode(file);
      if (image && Math.max(image.width, image.height) <= MOST_PIXELS) {
        images.set(fileKey(file.name), image);
        // A copy, since the file on disk may change.
        kept.push([fileKey(file.name), new Blob([await file.arrayBuffer()])]);
      } else warnings.push(t(image ? 'files.largeImage' : 'files.badImage', { name: file.name, most: MOST_PIXELS }));
    }
    if (kept.length === 0) return { warnings };
    const id = (hashData(files.map(({ name, size, lastModified }) => [name, size, lastModified])) >>> 0).toString(36);
    this.dropped = { id, images };
    await this.saves.addImages(id, kept);
    return { id, warnings };
  }

  /** Stored images join the map as they are decoded. Until then, and if they are gone, tiles are drawn as blocks. */
  imagesFor({ course, options }: Platformer): Images {
    if (course.id) return this.own;
    const id = options.setup?.images;
    if (typeof id !== 'string') return new Map();
    if (id !== this.dropped.id) {
      const images = new Map<string, ImageBitmap>();
      this.dropped = { id, images };
      this.load(id, images);
    }
    return this.dropped.images;
  }

  private async load(id: string, images: Map<string, ImageBitmap>): Promise<void> {
    for (const [key, file] of (await this.saves.images.get(id))?.files ?? []) {
      const image = await decode(file);
      if (image) images.set(key, image);
    }
  }
}
