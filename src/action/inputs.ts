import { getInput } from '@actions/core'
import { InputError } from '../model/errors.js'
import type { Options } from '../model/options.js'

/** Errors count lines from the top, and YAML minds the first line's indentation. */
const getBlock = (name: string): string => getInput(name, { trimWhitespace: false })

/** The inputs that the gate checks for itself. */
export function gateOptions(): Options {
  return {
    resources: getBlock('resources'),
    conditions: getBlock('conditions'),
    timeout: getInput('timeout'),
    // Empty points at an unset secret, so it must not pass for absent.
    kubeconfig: process.env.INPUT_KUBECONFIG,
    context: getInput('context'),
    namespace: getInput('namespace'),
    server: getInput('server'),
    token: getInput('token'),
    caCert: getInput('ca-cert'),
    pulumiStack: getInput('pulumi-stack'),
    workingDirectory: getInput('working-directory'),
    stableFor: getInput('stable-for'),
    failFast: getInput('fail-fast'),
    failureGrace: getInput('failure-grace'),
    pollInterval: getInput('poll-interval'),
    rules: getBlock('rules'),
    logLines: getInput('log-lines'),
  }
}

export function getSwitch(name: string, fallback: boolean): boolean {
  const value = getInput(name).toLowerCase() || String(fallback)
  if (value !== 'true' && value !== 'false') throw new InputError(`${name} must be true or false, not "${value}".`)
  return value === 'true'
}
