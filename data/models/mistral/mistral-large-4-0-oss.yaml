name: Mistral Large 4 (OSS)
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
