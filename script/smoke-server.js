// Usage: node script/smoke-server.js KUBECONFIG
// A stand-in for runners that cannot start an API server: /readyz is ready, and nothing else exists.
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'

const server = createServer((request, response) => {
  response.writeHead(request.url === '/readyz' ? 200 : 404).end()
})

server.listen(0, '127.0.0.1', () => {
  const kubeconfig = {
    'current-context': 'smoke',
    contexts: [{ name: 'smoke', context: { cluster: 'smoke' } }],
    clusters: [{ name: 'smoke', cluster: { server: `http://127.0.0.1:${server.address().port}` } }],
  }
  writeFileSync(process.argv[2], JSON.stringify(kubeconfig))
})
