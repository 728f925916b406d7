import { rm } from 'node:fs/promises'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import manifest from './comfy-extension.json' with { type: 'json' }
import { onnxPlugin } from './scripts/onnx-plugin.ts'
import { yamlPlugin } from './scripts/yaml-plugin.ts'

const CHUNKS = 'app'
// ComfyUI imports every `.js` file of a pack at startup, so only the entry has that ending.
// It sends no cache headers for the others, hence the hashes.
const CHUNK = `${CHUNKS}/[name]-[hash].mjs`
const ASSET = `${CHUNKS}/[name]-[hash][extname]`

/** Importing one name through an `index.ts` would otherwise bring in the tables and parsers of its whole folder. */
const treeshake = { moduleSideEffects: [{ test: /\/src\/.*\.ts$/, sideEffects: false }] }
/** Bundling a worker counts as a plugin's time, which would print a warning with every build. */
const checks = { bundlerTimings: false }

/** `web/data` belongs to the index build, so only our own earlier chunks are removed. */
const removeOldChunks: Plugin = {
  name: 'remove-old-chunks',
  apply: 'build',
  renderStart: () => rm(`web/${CHUNKS}`, { recursive: true, force: true }),
}

export default defineConfig({
  plugins: [vue({ features: { optionsAPI: false } }), yamlPlugin(), onnxPlugin(), removeOldChunks],
  base: './',
  logLevel: 'warn',
  build: {
    outDir: 'web',
    emptyOutDir: false,
    target: 'es2023',
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      input: manifest.entry,
      treeshake,
      checks,
      output: { entryFileNames: 'nodewright.js', chunkFileNames: CHUNK, assetFileNames: ASSET },
    },
  },
  worker: {
    format: 'es',
    plugins: () => [yamlPlugin(), onnxPlugin()],
    rolldownOptions: {
      treeshake,
      checks,
      output: { entryFileNames: CHUNK, chunkFileNames: CHUNK, assetFileNames: ASSET },
    },
  },
})
