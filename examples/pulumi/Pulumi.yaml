name: edge
description: Puts a load balancer in front of a Service on GKE, points DNS at it, and monitors it once it has a certificate.
runtime: nodejs
config:
  appStack:
    type: string
    description: The stack that deploys the Service `web` and exports `kubeconfig`, such as acme/shop/prod.
  namespace:
    type: string
    default: shop
  domain:
    type: string
  dnsZone:
    type: string
