name: Kimi K3.1 Pro
aliases:
  - {id: kimi-k3.1, provider: aws, variant: highspeed}
released: 2026-10-23
open_weights: true
total_params: 2800000000000
active_params: 104000000000
context: 1048576
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/0be64577834e65cfa99ce6ab30141df06ca0d9be/models/moonshotai/kimi-k3.1-pro.toml", checked: 2026-12-25}
  - {url: "https://www.intelligentliving.co/kimi-k3-1-pro-debuts-fourth-globally/", checked: 2026-12-25}
