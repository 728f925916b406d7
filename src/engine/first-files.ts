import { ROUTING_FILES } from '../assistant'
import { DIRECTORY_FILE } from '../catalog'
import { corpusFiles } from '../search'

/** What it takes to route a message and find a node by words. Read on demand, each would wait for the one before. */
export const FIRST_FILES = [...ROUTING_FILES, DIRECTORY_FILE, corpusFiles('nodes').index, corpusFiles('glossary').index]
