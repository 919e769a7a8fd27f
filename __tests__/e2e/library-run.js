import { bundlePath, runProgram } from '../support/index.js'

/** The result of `waitFor` in a process of its own, whatever the ending, with what `onLog` was told as `logs`. */
export async function inLibrary(plane, ns, options, files) {
  const all = { kubeconfig: plane.kubeconfig({ namespace: ns.name }), ...options }
  const program = `
    const logs = []
    require(${JSON.stringify(bundlePath('library'))})
      .waitFor({ ...${JSON.stringify(all)}, onLog: (part) => logs.push(...part.lines) })
      .catch((error) => error.result)
      .then((result) => console.log(JSON.stringify({ ...result, logs })))`
  return JSON.parse((await runProgram(process.execPath, ['-e', program], { files }).done).stdout)
}
