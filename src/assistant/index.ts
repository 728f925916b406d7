export { accept } from './accept'
export { openCard, openFile, proposePatch, proposeSureFixes, proposeValues } from './actions'
export { answer, isTrusted } from './assistant'
export { complete } from './completion'
export { insertion } from './insertion'
export type { Proposal } from './proposal'
export {
  say,
  type Offer,
  type Part,
  type Reply,
  type Route,
  type SweepAxis,
  type SweepField,
  type Usage,
} from './reply'
export { replyText } from './reply-text'
export type { Canvas, Exchange, RunFailure, Services, Turn } from './turn'
export { welcome } from './welcome'
export { paidClasses } from './workers/paid'
export { countRuns, isNumeric, MOST_RUNS, readValues, withSettings, type Setting } from './workers/sweep/axes'
export { planFormat, planMessages, printPlan, readPlan } from './agents/plan-format'
export { ROUTING_FILES, understand } from './understanding'
export { templatesOf } from './workers/generate/template-list'
