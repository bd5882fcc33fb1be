name: Gemini 2.0 Flash Thinking Experimental 01-21
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
