import { InputError } from '../model/errors.js'
import { openConnection, type OpenConnection } from './connect.js'
import { directProfile } from './kubeconfig/direct.js'
import { chooseProfile } from './kubeconfig/profile.js'
import { Secrets } from './auth/secrets.js'
import type { AccessSettings, Choice } from './kubeconfig/settings.js'
import { loadKubeconfig } from './kubeconfig/load.js'

export type { AccessSettings, Choice, OpenConnection }

export interface Access {
  /** Checks the context and its cluster and user, and sends nothing. */
  connect(choice: Choice): Promise<OpenConnection>
}

/** Reads and checks the kubeconfig, or `server`, `token` and `ca-cert`. Bad input is an `InputError`. */
export async function loadAccess(settings: AccessSettings): Promise<Access> {
  if (settings.kubeconfig.trim() === '') {
    throw new InputError(
      '`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for ' +
        'forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.',
    )
  }
  const secrets = new Secrets(settings.onSecret)
  const direct = directProfile(settings)
  if (direct) {
    secrets.addFromUser(direct.user)
    return {
      async connect({ context, cluster }) {
        if (context || cluster) {
          throw new InputError('A context needs a kubeconfig, and none is read when `server` is given. Remove one.')
        }
        return openConnection(direct, settings.env, secrets)
      },
    }
  }
  const kubeconfig = await loadKubeconfig(settings, secrets)
  return { connect: async (choice) => openConnection(chooseProfile(kubeconfig, choice), settings.env, secrets) }
}
