export { decodeAsset, readAsset, readJsonAsset, type Assets } from './assets'
export { lazy } from './lazy'
export { readAhead } from './read-ahead'
export { checkTable, keysOf, lookUp, packTable, type Table } from './table'
