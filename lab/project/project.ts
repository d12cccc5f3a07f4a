import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { didYouMean } from '../../engine/content/problem.ts';
import { LabError } from '../error.ts';
import { type Bundle, type BundleRequest, bundle } from '../load/bundle.ts';
import type { GameBundle } from '../pool/sources.ts';
import { type Config, loadConfig } from './config.ts';
import { configFileAround } from './root.ts';

type Platform = BundleRequest['platform'];

/** A folder with a `lab.config.ts`: the working tree, or a commit that was checked out elsewhere. */
export class Project {
  readonly root: string;
  readonly config: Config;
  private readonly bundleFolder: string | undefined;
  private readonly bundles = new Map<string, Promise<Bundle>>();

  constructor(root: string, config: Config, bundleFolder?: string) {
    this.root = root;
    this.config = config;
    this.bundleFolder = bundleFolder;
  }

  static async at(configFile: string, bundleFolder?: string): Promise<Project> {
    const root = dirname(configFile);
    return new Project(root, await loadConfig(root, configFile, bundleFolder), bundleFolder);
  }

  /** The project that a folder lies in. */
  static around(folder: string): Promise<Project> {
    const file = configFileAround(folder);
    if (!file) throw new LabError(`There is no lab.config.ts in ${folder} or above it. \`lab init\` makes one.`);
    return Project.at(file);
  }

  get games(): string[] {
    return Object.keys(this.config.games);
  }

  /** The path of a game's adapter, as the config gives it. */
  adapterOf(game: string): string {
    if (Object.hasOwn(this.config.games, game)) return this.config.games[game];
    const hint = didYouMean(game, this.games) || ` It has: ${this.games.join(', ') || 'none'}.`;
    throw new LabError(`The lab's config has no game "${game}".${hint}`);
  }

  /** `files` are paths from the root. One command sees one version of the code, however long it runs. */
  async bundle(files: readonly string[], platform: Platform = 'node'): Promise<Bundle> {
    const { root, config, bundleFolder: folder } = this;
    const key = JSON.stringify([files, platform]);
    if (!this.bundles.has(key)) {
      const missing = files.find((file) => !existsSync(resolve(root, file)));
      if (missing) throw new LabError(`${missing} does not exist`);
      const paths = files.map((file) => resolve(root, file));
      this.bundles.set(key, bundle({ root, files: paths, platform, alias: config.alias, folder }));
    }
    return this.bundles.get(key) as Promise<Bundle>;
  }

  /** A game's adapter, with other files that must share its modules. */
  async gameBundle(game: string, companions: readonly string[] = [], platform?: Platform): Promise<GameBundle> {
    const adapter = this.adapterOf(game);
    return { ...(await this.bundle([adapter, ...companions], platform)), adapter };
  }
}
