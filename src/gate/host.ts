import type { LogTail } from '../model/result.js'
import type { SecretListener } from '../model/secrets.js'
import type { Push } from '../model/target.js'
import type { Settings } from '../options/settings.js'
import type { Audience } from './wait.js'

/** What the action, the command line or a program brings besides the options. */
export interface Host extends Audience {
  /** Called with each credential and exported secret, before anything can show it. */
  readonly onSecret?: SecretListener
  /** Called with what the user may want to know, and need not act on. */
  readonly onNote?: (note: string) => void
  /** Called with the next lines of a log that `--logs` shows. They can hold secrets. */
  readonly onLog?: (part: LogTail) => void
  readonly push?: Push
  /** The command line's one target line, already split. */
  readonly words?: readonly string[]
  /** Adds what no option can say, once the options have been checked. */
  readonly amend?: (settings: Settings) => Settings
}
