name: edge
description: Points DNS at a load balancer, and monitors the site once its certificate is issued.
runtime: nodejs
config:
  appStack:
    type: string
    description: The stack that deploys the site and exports `kubeconfig`, such as acme/shop/prod.
  namespace:
    type: string
    default: shop
  domain:
    type: string
  dnsZone:
    type: string
