name: Qwen1.5 32B Chat
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
