name: Llama 2 70B Chat
aliases: [Llama-2-70b-chat-hf]
source: {title: Epoch AI, url: "https://epoch.ai/benchmarks", checked: 2026-11-18}
