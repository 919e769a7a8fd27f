import library from './index.js'

export const { Ready } = library
