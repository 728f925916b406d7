import type { Browser, Page } from '@playwright/test'
import manifest from '../../comfy-extension.json'
import { BROWSER } from '../../tests/browser/support/chromium'
import { Comfy } from '../../tests/browser/support/comfy'
import { startPreviewHost } from '../../tests/preview/host'
import { objectInfoOf, type SampleInstall } from '../../tests/preview/sample-install'

const PATIENCE_MS = 300_000
/** Nearly all of a frame is the host drawing without a graphics card, which only makes the run longer. */
const QUIET_HOST = { 'Comfy.Minimap.Visible': false, 'LiteGraph.Canvas.MaximumFps': 1 }

/** Opens the preview host in a new page, with nothing cached. */
export async function onInstall(
  browser: Browser,
  install: SampleInstall,
  use: (comfy: Comfy) => Promise<void>,
): Promise<void> {
  const host = await startPreviewHost(manifest.frontend.tested[0] as string)
  const objectInfo = objectInfoOf(install)
  Object.assign(host.install, install)
  Object.assign(host.settings, QUIET_HOST)
  host.route('GET /object_info', () => objectInfo)
  host.route('GET /object_info/*', (_, type) => ({ [type]: objectInfo[type] }))
  const page = await browser.newPage({ viewport: BROWSER.viewport, reducedMotion: 'reduce' })
  page.setDefaultTimeout(PATIENCE_MS)
  try {
    const comfy = new Comfy(page)
    await comfy.start(host.url)
    await use(comfy)
  } finally {
    await page.close()
    host.close()
  }
}

/** Typed from inside the page, since Playwright's own checks would take longer than the turn. */
export function ask(page: Page, text: string): Promise<void> {
  return page.evaluate(async (text) => {
    const lastTurn = (): unknown => [...document.querySelectorAll('.nodewright article[data-route]')].at(-1)?.id
    const field = document.querySelector('.nodewright textarea[aria-autocomplete]') as HTMLTextAreaElement
    const before = lastTurn()
    field.value = text
    field.dispatchEvent(new Event('input'))
    await new Promise((resolve) => setTimeout(resolve))
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))
    while (lastTurn() === before) await new Promise((resolve) => setTimeout(resolve, 10))
  }, text)
}
