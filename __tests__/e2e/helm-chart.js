import { runProgram } from '../support/index.js'

/** The real `helm`, for one release in one namespace. `templates` and `crds` are objects or template text. */
export function helmIn(plane, ns, { driver = 'secret', name = 'web' } = {}) {
  const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }), HELM_DRIVER: driver }
  const start = (words, files) => runProgram('helm', [...words, '-n', ns.name], { env, files })
  const documents = (objects) =>
    objects.map((object) => (typeof object === 'string' ? object : JSON.stringify(object))).join('\n---\n')

  const startUpgrade = (templates, { crds, flags = [] } = {}) =>
    start(['upgrade', '--install', name, './chart', '--disable-openapi-validation', ...flags], {
      'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.2.0\n',
      'chart/templates/all.yaml': documents(templates),
      ...(crds && { 'chart/crds/all.yaml': documents(crds) }),
    })

  async function succeed(run) {
    const { code, log } = await run.done
    if (code !== 0) throw new Error(`helm failed:\n${log}`)
  }

  return {
    startUpgrade,
    upgrade: (templates, options) => succeed(startUpgrade(templates, options)),
    rollback: (revision) => succeed(start(['rollback', name, String(revision)])),
    uninstall: (flags = []) => succeed(start(['uninstall', name, ...flags])),
  }
}
