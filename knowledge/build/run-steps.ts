import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { filesAt, sha256, writeWhole } from './files'
import { LOCK_FILE } from './sources/lock'
import type { BuildContext, Step } from './step'

const SHARED_INPUTS = [LOCK_FILE, 'knowledge/build/sources', 'src/assets/table.ts']
const STAMPS_FILE = 'steps.json'

/** What each step last read and wrote, by the path of its file. */
type Stamps = Record<string, { inputs: string; outputs: string[] } | undefined>

/** Runs the steps whose inputs have changed or whose outputs are gone. */
export async function runSteps(steps: Record<string, Step>, context: BuildContext, folder: string): Promise<void> {
  const stampsPath = join(folder, STAMPS_FILE)
  const stamps = existsSync(stampsPath) ? (JSON.parse(readFileSync(stampsPath, 'utf8')) as Stamps) : {}
  for (const [index, [path, step]] of Object.entries(steps).entries()) {
    const inputs = `${fingerprint([path, ...SHARED_INPUTS, ...step.inputs])}:${context.embedder ? 'dense' : 'lexical'}`
    const last = stamps[path]
    const isFresh = last?.inputs === inputs && last.outputs.every((name) => existsSync(join(folder, name)))
    console.log(`[${index + 1}/${Object.keys(steps).length}] ${step.title}${isFresh ? ' (unchanged)' : ''}`)
    if (isFresh) continue

    const outputs = await step.run(context)
    for (const name of last?.outputs ?? []) rmSync(join(folder, name), { force: true })
    for (const [name, content] of Object.entries(outputs)) {
      writeWhole(join(folder, name), content instanceof Uint8Array ? content : JSON.stringify(content))
    }
    stamps[path] = { inputs, outputs: Object.keys(outputs) }
    writeWhole(stampsPath, JSON.stringify(stamps))
  }
}

function fingerprint(paths: string[]): string {
  const files = paths.flatMap(filesAt).filter((path) => !path.endsWith('.test.ts'))
  return sha256(files.map((path) => `${path}:${sha256(readFileSync(path))}`).join('\n'))
}
