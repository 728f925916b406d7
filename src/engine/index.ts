export { createEngine } from './create-engine'
export type { Engine } from './engine'
export { trackServices, type LiveSource } from './services'
export { FIRST_FILES } from './first-files'
