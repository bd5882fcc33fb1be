name: Hermes 2 Theta Llama 3 70B
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
