import { oneLine } from '../../model/text.js'

/** A GitOps controller's message without the Helm command lines, field values and objects that it can quote. */
export function withoutValues(message: string): string {
  return oneLine(
    message
      .replace(/`helm [^`]*`?/g, 'helm')
      .replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s, '$1')
      .replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s, '…'),
  )
}
