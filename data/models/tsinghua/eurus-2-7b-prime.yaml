name: Eurus-2 7B PRIME
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
