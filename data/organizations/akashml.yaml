name: AkashML
source:
  title: OpenRouter endpoint statistics
  url: "https://github.com/sui414/openrouter-pricing-data/tree/83ec0dd32d3c132382396cf19f27568a4c42ae99/data/csv"
  checked: 2026-08-07
  reporter: secondary
