import { families } from '../../catalog'
import type { Corpus, Probe } from './corpus'
import { mentions, termsOf, WORDS } from './words'

/** An entry of `knowledge/glossary`: what people say, and what it comes to. */
export interface Concept {
  says: string[]
  means: string
  /** The classes that answer it, best first. */
  nodes?: string[]
}

export interface Question extends Probe {
  text: string
  terms: string[]
  /** The glossary entries that it touches, each with a strength from 0 to 1, strongest first. */
  concepts: { concept: Concept; strength: number }[]
  /** The ids of the model families that it names. */
  families: string[]
  /** The kinds of model file that it names. */
  roles: string[]
}

interface Wording {
  text: string
  /** The text itself, or its translation. */
  english: string
  vector?: Float32Array
}

const MOST_CONCEPTS = 4
const WEAKEST_EXPANDED = 0.3
const MEANING_WEIGHT = 0.35
/** Where a feature comes from says little of what it does. */
const OTHER_PROGRAM = 'a1111'
/** Between these cosines, a phrase goes from unrelated to the question to saying the same. */
const [UNRELATED, SAME] = [0.48, 0.8]

export async function readQuestion({ text, english, vector }: Wording, glossary: Corpus<Concept>): Promise<Question> {
  const terms = termsOf(english)
  const weights = new Map(terms.map((term) => [term, term === OTHER_PROGRAM ? MEANING_WEIGHT : 1]))
  const concepts = await conceptsIn(english === text ? terms : [...termsOf(text), ...terms], vector, glossary)
  for (const { concept, strength } of concepts.filter((touched) => touched.strength >= WEAKEST_EXPANDED)) {
    for (const term of termsOf(concept.means)) {
      weights.set(term, Math.max(weights.get(term) ?? 0, MEANING_WEIGHT * strength))
    }
  }
  return { text, terms, weights, vector, concepts, families: familiesIn(terms), roles: rolesIn(terms) }
}

async function conceptsIn(
  terms: string[],
  vector: Float32Array | undefined,
  glossary: Corpus<Concept>,
): Promise<Question['concepts']> {
  const matches = await glossary.match({ weights: new Map(terms.map((term) => [term, 1])), vector })
  return matches
    .map(({ entry: concept, similarity = 0, terms: shared }) => {
      const likeness = Math.min(1, (similarity - UNRELATED) / (SAME - UNRELATED))
      const quoted = shared.length ? concept.says.map((phrase) => quotation(terms, termsOf(phrase))) : []
      return { concept, strength: Math.max(likeness, ...quoted) }
    })
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_CONCEPTS)
}

/** A phrase that is there word for word counts for more, the longer it is and the more of the question it makes up. */
function quotation(terms: string[], phrase: string[]): number {
  if (!phrase.length || !phrase.every((term) => terms.includes(term))) return 0
  const length = mentions(terms, phrase) ? phrase.length : phrase.length - 1
  return Math.min(1, 0.25 * length + (0.5 * phrase.length) / terms.length)
}

/** The longest nickname wins, so that "flux 2" does not also name Flux.1. */
export function familiesIn(terms: string[]): string[] {
  const named = families().flatMap(({ id, nicknames, variants }) =>
    [...nicknames, ...Object.values(variants).flatMap((variant) => variant.nicknames ?? [])]
      .map((nickname) => ({ id, phrase: termsOf(nickname) }))
      .filter(({ phrase }) => mentions(terms, phrase)),
  )
  const isPartOfAnother = (phrase: string[]): boolean =>
    named.some((other) => other.phrase.length > phrase.length && mentions(other.phrase, phrase))
  return [...new Set(named.filter(({ phrase }) => !isPartOfAnother(phrase)).map(({ id }) => id))]
}

export function rolesIn(terms: string[]): string[] {
  const named = Object.entries(WORDS.roles).filter(([, names]) => names.some((name) => mentions(terms, termsOf(name))))
  const roles = named.map(([role]) => role)
  const isOtherClip = roles.includes('clip-vision') || (terms.includes('video') && !terms.includes('encod'))
  return isOtherClip ? roles.filter((role) => role !== 'text-encoder') : roles
}
