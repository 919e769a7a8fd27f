import { describe, expect, test } from '@jest/globals'
import { dump } from 'js-yaml'
import { crd, job, jobStatus, runAction, runCli, runProgram, sharedPlane } from '../support/index.js'
import { configMap, PASSED, rowsOf } from './deploy-objects.js'

const plane = sharedPlane()
const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }) }

const utf16 = (text) => Buffer.from(`\ufeff${text}`.replaceAll('\n', '\r\n'), 'utf16le')

describe.each([
  ["UTF-16, as PowerShell's > writes", utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Latin-1', (text) => Buffer.from(text, 'latin1')],
])('%s', (_, encode) => {
  const saved = (text) => encode(`# Größe\n${text}`)

  test.concurrent('manifests that kubectl applies are awaited, from a directory or standard input', async () => {
    const ns = await plane.api.namespace()
    const [files, stdin] = [{ 'k/a.yaml': saved(dump(configMap('a'))) }, saved(dump(configMap('b')))]
    const words = ['-f', 'k', '-f', '-', '-n', ns.name]
    expect(await runProgram('kubectl', ['apply', ...words], { env, files, stdin }).done).toMatchObject({ code: 0 })
    const result = await runCli([...words, '--timeout=0', '-o', 'json'], { plane, files, stdin }).done
    expect([result.code, Object.keys(rowsOf(result))]).toEqual([0, ['ConfigMap/a', 'ConfigMap/b']])
  })

  test.concurrent('a kubeconfig, its base64, --resources and --rules are read', async () => {
    const kubeconfig = saved(dump(plane.kubeconfig()))
    const files = {
      kubeconfig,
      lines: saved('namespace/default\n'),
      rules: saved('- apiVersion: v1\n  kind: Namespace\n  current: status.phase == "Other"\n'),
    }
    const words = ['--kubeconfig', 'kubeconfig', '--resources', 'lines', '--rules', 'rules', '--timeout=0']
    expect(await runCli(words, { files }).done).toMatchObject({ code: 1, log: expect.stringContaining('Other') })
    const inputs = { resources: 'namespace/default', kubeconfig: kubeconfig.toString('base64') }
    expect(await runAction(inputs).done).toMatchObject(PASSED)
  })
})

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
  const [migration] = await ns.list('batch/v1', 'Job')
  await ns.patchStatus(migration, jobStatus('complete'))
  const result = await runAction({ resources: `--helm-release web -n ${ns.name}`, timeout: 0 }, { plane }).done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)).toMatchObject({
    'ConfigMap/odd': { state: 'ready' },
    [`Job/${migration.metadata.name}`]: { state: 'ready' },
  })
  expect(result.results.resources).toHaveLength(5)
})
