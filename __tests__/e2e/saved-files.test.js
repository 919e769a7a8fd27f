import { expect, test } from '@jest/globals'
import { crd, job, runAction, runProgram, sharedPlane } from '../support/index.js'
import { configMap, PASSED, rowsOf } from './deploy-objects.js'

const plane = sharedPlane()
const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }) }

test.concurrent('what Helm installed can be awaited', async () => {
  const ns = await plane.api.namespace()
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.2.0\n',
    'chart/templates/odd.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: odd}\ndata:\n  a: "it\\'s"\n  b: !Ref x\n`,
    'chart/templates/plain.yaml': configMap('plain'),
    'chart/templates/unnamed.yaml': { ...job('any'), metadata: { generateName: 'migrate-' } },
    'chart/crds/kustomization.yaml':
      'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [a.yaml]\n',
    'chart/crds/template.yaml': '{{- if .Values.crds }}\nkind: [',
    'chart/crds/a.yaml': crd(`${ns.name}.example.io/v1`, 'Skipped'),
  }
  const words = ['install', 'web', './chart', '-n', ns.name, '--skip-crds', '--server-side=false']
  expect(await runProgram('helm', words, { env, files }).done).toMatchObject({ code: 0 })
  const result = await runAction({ resources: `--helm-release web -n ${ns.name}`, timeout: 0 }, { plane }).done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)).toMatchObject({
    'ConfigMap/odd': { state: 'ready' },
    'Job/migrate-*': { reason: expect.stringContaining('not checked') },
  })
  expect(result.results.resources).toHaveLength(5)
})
