import { expect, test } from './support/fixtures'
import { textToImage } from './support/graphs'

test('an empty message and nonsense get a clear reply and change nothing', async ({ comfy, sidebar }) => {
  await comfy.open(textToImage())
  const before = await comfy.prompt()
  await sidebar.field.fill('  ')
  await sidebar.field.press('Enter')
  await expect(sidebar.root.getByRole('status')).toContainText('Type a request first')

  const turn = await sidebar.ask('qzxv wkkrp ???')
  await expect(turn).toHaveAttribute('data-route', 'clarify')
  await expect(turn.locator('[data-proposal]')).toHaveCount(0)
  expect(await comfy.prompt()).toEqual(before)
})

test('a server that vanishes is named, and the turn can be retried when it is back', async ({
  host,
  comfy,
  sidebar,
}) => {
  host.setDown(true)
  await expect(await sidebar.ask('invert photo.jpg')).toContainText(host.url)
  await expect(sidebar.root.getByRole('status')).toContainText('ComfyUI is not answering')
  expect(await comfy.prompt()).toEqual({})

  await host.restart()
  const retried = await sidebar.turnAfter(() => sidebar.button('Ask again').click())
  await expect(retried.locator('[data-proposal]')).toBeVisible()
  await expect(sidebar.root.getByRole('status')).toBeEmpty()
})

test('an engine that crashes mid-turn says so and starts again', async ({ page, sidebar }) => {
  await sidebar.ask('/nodes invert')
  const worker = page.workers().findLast((each) => each.url().includes('/engine.worker'))
  await worker?.evaluate(() => {
    self.fetch = () => new Promise(() => setTimeout(() => reportError(new Error('Out of memory'))))
  })
  await expect(await sidebar.ask('invert photo.jpg')).toContainText('stopped unexpectedly')
  await expect((await sidebar.ask('invert photo.jpg')).locator('[data-proposal]')).toBeVisible()
  await expect(sidebar.turns).toHaveCount(3)
})

test('Stop ends a turn that hangs', async ({ page, sidebar }) => {
  await sidebar.ask('/nodes invert')
  const worker = page.workers().findLast((each) => each.url().includes('/engine.worker'))
  await worker?.evaluate(() => void (self.fetch = () => new Promise(() => undefined)))
  await sidebar.field.fill('invert photo.jpg')
  await sidebar.field.press('Enter')
  await expect(await sidebar.turnAfter(() => sidebar.button('Stop').click())).toContainText('Stopped')
})

test('a load that fails halfway puts the graph back and adds no undo step', async ({ page, comfy, sidebar }) => {
  await comfy.open(textToImage())
  const original = await comfy.prompt()
  await comfy.setWidget('5', 'cfg', 4)
  const before = await comfy.prompt()
  const turn = await sidebar.ask('/generate invert photo.jpg')
  await page.evaluate(`{
    const { prototype } = LiteGraph.registered_node_types.ImageInvert
    prototype.onConfigure = () => { delete prototype.onConfigure; throw new Error('A pack threw') }
  }`)
  await turn.getByRole('button', { name: 'Replace' }).click()
  await expect(turn.locator('[role=alert]')).toContainText('put back as it was')
  expect(await comfy.prompt()).toEqual(before)

  await comfy.dismissDialog()
  expect(await page.evaluate('Object.keys(app.nodeOutputs)')).toEqual([])
  await comfy.undo()
  await expect.poll(() => comfy.prompt()).toEqual(original)
})
