// Keeps the two shared control planes running, so that repeated runs of a few tests need not start them.
import { planesVariable, startSharedPlanes } from '../__tests__/support/shared.js'

console.log(`export KUBE_AWAIT_PLANES=${planesVariable(await startSharedPlanes())}`)
console.error('Run that where you run the tests. Ctrl-C stops the control planes.')
