# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: cohere
copies: [2026-10-26]
offers:
  - {id: command-a-03-2025, from: 2025-11-21, input: 2.5, output: 10, observed: true}
  - {id: command-a-plus-05-2026, from: 2026-06-09, input: 2.5, output: 10, observed: true}
  - {id: command-a-reasoning-08-2025, from: 2025-11-21, input: 2.5, output: 10, observed: true}
  - {id: command-a-translate-08-2025, from: 2025-11-21, input: 2.5, output: 10, observed: true}
  - {id: command-a-vision-07-2025, from: 2025-11-21, input: 2.5, output: 10, observed: true}
  - {id: command-r-08-2024, from: 2025-11-21, input: 0.15, output: 0.6, observed: true}
  - {id: command-r-plus-08-2024, from: 2025-11-21, input: 2.5, output: 10, observed: true}
  - {id: command-r7b-12-2024, from: 2025-11-21, input: 0.0375, output: 0.15, observed: true}
  - {id: command-r7b-arabic-02-2025, from: 2026-02-13, input: 0.0375, output: 0.15, observed: true}
