import { describe, expect, it } from 'vitest'
import { builtAssets, testInstall } from '../../tests/support/install'
import { lazy } from '../assets'
import { loadDirectory } from '../catalog'
import { compose, planSchema } from '../compose'
import { fromPrompt, readWorkflow, writeJson } from '../graph'
import { Problem } from '../messages'
import { createSearch } from './create-search'
import { DIMENSIONS, EMBEDDER_FILES, loadEmbedder } from './embedder'

const embedder = lazy(() => loadEmbedder(builtAssets))
const install = testInstall(
  {
    checkpoints: ['dreamshaperXL.safetensors'],
    loras: ['styles/origami_sdxl.safetensors', 'origami_flux.safetensors'],
    controlnet: ['sd15/control_v11p_sd15_canny_fp16.safetensors'],
  },
  {
    nodes: {
      QuiltWeaver: {
        python_module: 'custom_nodes.textile-tools',
        description: 'Weaves pictures into a patchwork quilt.',
        input: { required: { image: ['IMAGE'] } },
        output: ['IMAGE'],
      },
    },
  },
)
const searchWith = (sources = {}) =>
  createSearch({
    install,
    assets: builtAssets,
    directory: () => loadDirectory(builtAssets, install),
    embedder,
    ...sources,
  })

const upscaling = {
  1: { class_type: 'UpscaleModelLoader', inputs: { model_name: 'absent.pth' } },
  2: { class_type: 'ImageUpscaleWithModel', inputs: { upscale_model: ['1', 0] } },
}
const file = new TextEncoder().encode(writeJson(fromPrompt(upscaling, install.schemas)))
const served = [
  { name: 'wedding album.json', origin: 'user', read: async () => file },
  { name: 'torn page.json', origin: 'user', read: async () => new TextEncoder().encode('{"nodes": [') },
  { name: 'quilt demo', origin: 'pack', pack: 'textile-tools', read: async () => file },
]
const search = searchWith({
  served: async () => served,
  compose: async (plan) => compose(planSchema.parse(plan), install).prompt,
})
const idsOf = (cards) => cards.map(({ id }) => id)

describe('nodes', () => {
  it('finds a core node by its job, and says why', async () => {
    const [card] = await search.nodes('enlarge a picture with an upscale model')
    expect(card).toMatchObject({ id: 'ImageUpscaleWithModel', installed: true, pack: undefined })
    expect(card.reason.key).toMatch(/^search\.reason\./)
  })

  it('names the pack of a node that is not installed, even when it is misspelt', async () => {
    const [card] = await search.nodes('UltimateSDUpsacle')
    expect(card).toMatchObject({ id: 'UltimateSDUpscale', installed: false, pack: { author: 'ssitu' } })
  })

  it('finds an installed node that no list knows', async () => {
    const [card] = await search.nodes('patchwork quilt')
    expect(card).toMatchObject({ id: 'QuiltWeaver', installed: true, pack: { id: 'textile-tools' } })
  })

  it.each([
    ['反转遮罩', undefined],
    ['マスクを反転する', undefined],
    ['invertir una máscara', 'es'],
  ])('understands %s', async (question, locale) => {
    expect(idsOf(await search.nodes(question, { limit: 3, locale }))).toContain('InvertMask')
  })

  it.each(['', '?!', 'when does the bakery close on sunday', 'zxqv kjhwq'])(
    'has nothing for "%s"',
    async (question) => {
      expect(await search.nodes(question)).toEqual([])
    },
  )

  it('says what follows a node, and backs off to its kind of data for one that no workflow holds', async () => {
    expect((await search.next('KSampler'))[0].id).toBe('VAEDecode')
    expect(idsOf(await search.next('QuiltWeaver', { limit: 3 }))).toContain('SaveImage')
    expect(await search.next('Unknown')).toEqual([])
  })
})

describe('without the embedding model', () => {
  it.each([
    ['is absent', { embedder: async () => undefined }],
    ['fails to load', { embedder: () => Promise.reject(new Error('no memory')) }],
    ['is still loading', { embedder: () => new Promise(() => {}), hurried: true }],
  ])('answers from words when it %s', async (_, sources) => {
    expect(idsOf(await searchWith(sources).nodes('invert a mask', { limit: 3 }))).toContain('InvertMask')
  })

  it('waits for it even in a hurry, where the words find nothing', async () => {
    const query = 'a LoRA that lets SDXL render speedily'
    const modelsWith = (sources) => searchWith({ install: testInstall({}), ...sources }).models(query)
    expect(await modelsWith({ embedder: async () => undefined })).toEqual([])
    const late = () => new Promise((resolve) => setTimeout(resolve, 50)).then(embedder)
    expect(await modelsWith({ embedder: late, hurried: true })).toEqual(await modelsWith({ embedder }))
  })

  it.each(['a LoRA that makes SDXL faster', 'speed up SDXL with a LoRA'])(
    'finds "%s" by words alone',
    async (query) => {
      const [best] = await searchWith({ embedder: async () => undefined }).models(query)
      expect(best.id).toMatch(/lightning|hyper|lcm|dmd|turbo/i)
    },
  )

  it('has no embedder where the build has no model', async () => {
    expect(await loadEmbedder({ read: async () => undefined })).toBeUndefined()
  })
})

describe('the embedder', () => {
  it('gives a text the same unit vector in any company', async (context) => {
    if (!(await builtAssets.read(EMBEDDER_FILES.model))) context.skip('This build is lexical.')
    const model = await embedder()
    const [alone] = await model.embed(['a fox'])
    const [, accompanied] = await model.embed(['long '.repeat(900), 'a fox'])
    expect(alone).toHaveLength(DIMENSIONS)
    expect(Math.hypot(...alone)).toBeCloseTo(1)
    expect(accompanied).toEqual(alone)
  })
})

describe('models', () => {
  it('offers a LoRA only for the family in use, unless the question names another', async () => {
    const forCanvas = idsOf(await search.models('origami lora', { family: 'sdxl' }))
    expect(forCanvas[0]).toBe('styles/origami_sdxl.safetensors')
    expect(forCanvas).not.toContain('origami_flux.safetensors')
    expect((await search.models('origami lora for flux', { family: 'sdxl' }))[0].id).toBe('origami_flux.safetensors')
  })

  it('answers a wish for a LoRA with LoRAs, though a famous checkpoint of that family is installed', async () => {
    const install = testInstall({ checkpoints: ['sd_xl_base_1.0.safetensors'] })
    const cards = await searchWith({ install }).models('an SDXL LoRA for fewer steps', { limit: 3 })
    expect(cards.map(({ folder }) => folder.split('/')[0])).toEqual(['loras', 'loras', 'loras'])
  })

  it('knows a listed file that is installed in a subfolder', async () => {
    const [card] = await search.models('control_v11p_sd15_canny_fp16.safetensors')
    expect(card).toMatchObject({ installed: true, url: expect.stringContaining('canny') })
  })

  it('lists what is installed and fits, whatever it is called', async () => {
    const cards = await search.models('which loras do I have', { family: 'sdxl', installedOnly: true })
    expect(idsOf(cards)).toEqual(['styles/origami_sdxl.safetensors'])
  })

  it('gives ids that the directory can resolve', async () => {
    const directory = await loadDirectory(builtAssets, install)
    const cards = await search.models('union controlnet for sdxl')
    expect(cards.length).toBeGreaterThan(3)
    for (const { id, url } of cards) expect(directory.model(id)?.url).toBe(url)
  })
})

describe('workflows', () => {
  it("finds the user's own by its name, and counts what it lacks", async () => {
    const [card] = await search.workflows('wedding album')
    expect(card).toMatchObject({ origin: 'user', classes: ['UpscaleModelLoader', 'ImageUpscaleWithModel'], missing: 1 })
    expect(await search.open(card.id)).toEqual({ title: 'wedding album', bytes: file })
  })

  it("lists a pack's example and a damaged file", async () => {
    expect((await search.workflows('quilt demo'))[0]).toMatchObject({ origin: 'pack', missing: 1 })
    expect((await search.workflows('torn page'))[0]).toMatchObject({ origin: 'user', classes: [] })
  })

  it('describes a technique as it would be built on this install', async () => {
    const cards = await search.workflows('hires fix', { installedOnly: true })
    const card = cards.find(({ id }) => id.startsWith('technique:hires-fix'))
    expect(card.missing).toBe(0)
    expect(planSchema.parse((await search.open(card.id)).plan).steps[0].modifiers).toMatchObject([{ use: 'hires-fix' }])
  })

  it.each(['template:image_z_image_turbo', 'blueprint:color_balance', 'example:merge-checkpoints'])(
    'opens %s',
    async (id) => {
      const { bytes } = await search.open(id)
      expect(readWorkflow(bytes, install.schemas).nodes).not.toEqual([])
    },
  )

  it('says so when a workflow is gone', async () => {
    await expect(search.open('user:deleted.json')).rejects.toThrow(Problem)
  })

  it('still answers when the server cannot list its own', async () => {
    expect(await searchWith({ served: () => Promise.reject(new Error('down')) }).workflows('outpaint')).not.toEqual([])
  })
})
