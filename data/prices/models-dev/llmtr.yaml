# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: llmtr
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gemma-4, from: 2026-07-30, until: 2026-09-09, input: 5, output: 10, context: 32768}
  - id: gemma-4
    from: 2026-09-09
    input: 2
    output: 5
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
    listed_as: google/gemma-4-31b-it
  - {id: google/gemini-2.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.1, context: 1048576}
  - id: google/gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: magibu-11b-v8, from: 2026-09-09, input: 0.1, output: 0.5, tool_calls: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: medgemma-4b, from: 2026-07-30, until: 2026-09-09, input: 3, output: 5, context: 8192}
  - {id: medgemma-4b, from: 2026-09-09, input: 3, output: 5, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 8192, retired: true}
  - {id: meta/muse-spark-1.2-contributor, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, context: 1048576}
  - id: meta/muse-spark-1.2-contributor
    from: 2026-11-17
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-spark-1.2
  - {id: mimo/mimo-v2.5, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, context: 1000000}
  - {id: mimo/mimo-v2.5, from: 2026-11-17, input: 0.14, output: 0.28, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1000000, retired: true}
  - {id: mimo/mimo-v2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 0.435, output: 0.87, context: 1000000}
  - {id: mimo/mimo-v2.5-pro, from: 2026-11-17, input: 0.435, output: 0.87, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000, retired: true}
  - {id: mistral/voxtral-small-latest, from: 2026-09-09, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text, audio], max_output: 32000, context: 32000}
  - id: muse-glimmer-30b-tr
    from: 2026-09-09
    input: 2
    output: 5
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
    listed_as: meta/muse-glimmer-30b
  - {id: perplexity/sonar-deep-research, from: 2026-09-09, input: 2, output: 8, reasoning: 3, tool_calls: false, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: publicai/apertus-70b-instruct, from: 2026-09-09, input: 0.82, output: 2.92, tool_calls: true, input_modalities: [text], max_output: 8192, context: 65536, listed_as: swiss-ai/apertus-70b}
  - {id: publicai/apertus-8b-instruct, from: 2026-09-09, input: 0.1, output: 0.2, tool_calls: true, input_modalities: [text], max_output: 8192, context: 65536, listed_as: swiss-ai/apertus-8b}
  - {id: qwen/qwen-flash, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.4, context: 1000000}
  - {id: qwen/qwen-flash, from: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 32768, context: 1000000}
  - {id: qwen/qwen-plus, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.2, context: 1000000}
  - {id: qwen/qwen-plus, from: 2026-11-17, input: 0.4, output: 1.2, cache_read: 0.08, tool_calls: true, input_modalities: [text], max_output: 32768, context: 1000000}
  - {id: qwen/qwen3-coder-flash, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, context: 1000000}
  - {id: qwen/qwen3-coder-flash, from: 2026-11-17, input: 0.3, output: 1.5, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3-coder-plus, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, context: 1000000}
  - {id: qwen/qwen3-coder-plus, from: 2026-11-17, input: 1, output: 5, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1000000, retired: true}
  - {id: qwen/qwen3-max, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 6, context: 256000}
  - {id: qwen/qwen3-max, from: 2026-11-17, input: 1.2, output: 6, tool_calls: true, input_modalities: [text], max_output: 65536, context: 256000, retired: true}
  - {id: qwen/qwen3-vl-plus, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.6, context: 256000}
  - {id: qwen/qwen3-vl-plus, from: 2026-11-17, input: 0.2, output: 1.6, cache_read: 0.04, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 256000}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-09-09, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 256000}
  - {id: qwen/qwen3.5-plus, from: 2026-09-09, input: 0.4, output: 2.4, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.6-flash, from: 2026-09-09, input: 0.25, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.6-plus, from: 2026-09-09, input: 0.5, output: 3, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.7-plus, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.6, context: 1000000}
  - {id: qwen/qwen3.7-plus, from: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, tool_calls: true, input_modalities: [text, image, video], max_output: 64000, context: 1000000}
  - id: qwen3-6-35b
    from: 2026-07-30
    input: 5
    output: 10
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 16384
    listed_as: qwen/qwen3.6-35b-a3b
  - {id: sakana/fugu-ultra, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1000000, context: 1000000}
  - {id: thinkingmachines/inkling, from: 2026-09-09, until: 2026-11-17, input: 1.87, output: 4.68, context: 262144}
  - {id: thinkingmachines/inkling, from: 2026-11-17, input: 1.87, output: 4.68, cache_read: 0.374, tool_calls: true, input_modalities: [text, image, audio], max_output: 262144, context: 262144}
  - {id: thinkingmachines/inkling-small, from: 2026-09-09, until: 2026-11-17, input: 0.58, output: 1.44, context: 262144}
  - {id: thinkingmachines/inkling-small, from: 2026-11-17, input: 0.58, output: 1.44, cache_read: 0.116, tool_calls: true, input_modalities: [text, image, audio], max_output: 262144, context: 262144}
  - {id: trendyol-asure-12b, from: 2026-09-09, input: 0.1, output: 0.5, cache_read: 0.025, tool_calls: false, input_modalities: [text, image], max_output: 40960, context: 40960}
  - {id: upstage/solar-pro2, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, context: 65536}
  - {id: upstage/solar-pro2, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 8192, context: 65536}
  - {id: upstage/solar-pro3, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, context: 131072}
  - {id: upstage/solar-pro3, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: upstage/solar-pro4, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.12, context: 524288}
  - {id: upstage/solar-pro4, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
