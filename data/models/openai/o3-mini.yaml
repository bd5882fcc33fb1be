name: o3-mini
released: 2025-01-31
source:
  - {title: Epoch AI (mirror), url: "https://doi.org/10.5281/zenodo.22177190", checked: 2026-08-09, reporter: secondary, licence: CC-BY-4.0}
  - {title: models.dev, url: "https://models.dev/api.json", checked: 2026-05-11, reporter: secondary, licence: MIT}
