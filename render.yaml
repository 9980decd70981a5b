services:
  - type: web
    name: parlour
    runtime: docker
    # The free plan has no disk.
    plan: starter
    healthCheckPath: /healthz
    autoDeployTrigger: "off"
    envVars:
      - key: PORT
        value: "8080"
      - key: PARLOUR_PROXIES
        value: "1"
    disk:
      name: parlour-data
      mountPath: /data
      sizeGB: 1
