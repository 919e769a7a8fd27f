import library from './index.js'

export const { WaitError, assess, waitFor } = library
