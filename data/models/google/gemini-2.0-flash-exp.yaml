name: Gemini 2.0 Flash Experimental
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
