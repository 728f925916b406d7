import type { Embedder, EmbeddingModel } from '../../src/search'
import type { PackageName } from './sources/lock'
import type { Wheel } from './sources/wheel'
import type { OfficialWorkflow } from './sources/workflows'

/** A file in `steps/` exports one of these as `step`. */
export interface Step {
  /** What it makes, for the progress line. */
  title: string
  /**
   * The files and folders that its result depends on, from the project's root. It runs again when one changes, or
   * when its own file, the source lock, the readers in `sources/` or the format of tables do.
   */
  inputs: string[]
  run(context: BuildContext): Outputs | Promise<Outputs>
}

/** Contents by path below `web/data`. Anything but bytes is written as JSON. */
export type Outputs = Record<string, Uint8Array | object>

/** Each source is fetched and read on first use. */
export interface BuildContext {
  wheel(name: PackageName): Wheel
  /** The official templates, then the blueprints. */
  workflows(): OfficialWorkflow[]
  /** Both are undefined where the model cannot be had. */
  embeddingModel?: EmbeddingModel
  embedder?: Embedder
}
