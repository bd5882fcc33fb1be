# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nano-gpt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: abacusai/Dracarys-72B-Instruct, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: abacusai/Dracarys-72B-Instruct
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32768
  - {id: abliteration-ai/abliterated-model, from: 2026-09-09, until: 2026-11-17, input: 3, output: 3, cache_read: 0.3, context: 262144}
  - id: abliteration-ai/abliterated-model
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.1
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 262134
    context: 262144
  - {id: abliteration-ai/abliterated-model-large, from: 2026-09-09, until: 2026-11-17, input: 5, output: 5, cache_read: 0.5, context: 1000000}
  - id: abliteration-ai/abliterated-model-large
    from: 2026-11-17
    input: 3
    output: 5
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 999990
    context: 1000000
  - id: abliteration-ai/abliterated-model-large-flash
    from: 2026-11-17
    input: 1
    output: 2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: abliteration-ai/abliterated-model-large-v2, from: 2026-09-09, until: 2026-11-17, input: 5, output: 5, cache_read: 0.5, context: 1000000}
  - id: abliteration-ai/abliterated-model-large-v2
    from: 2026-11-17
    input: 3
    output: 5
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 999990
    context: 1000000
  - {id: aion-labs/aion-1.0, from: 2026-05-11, until: 2026-09-09, input: 3.995, output: 7.99, context: 65536}
  - {id: aion-labs/aion-1.0-mini, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 1.394, context: 131072}
  - {id: aion-labs/aion-2.0, from: 2026-07-30, until: 2026-09-09, input: 0.8, output: 1.6, context: 131072}
  - {id: aion-labs/aion-2.0, from: 2026-09-09, input: 0.8, output: 1.6, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-2.5, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, cache_read: 0.35, context: 131072}
  - {id: aion-labs/aion-3.0, from: 2026-09-09, input: 3, output: 6, cache_read: 0.75, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-3.0-mini, from: 2026-09-09, input: 0.7, output: 1.4, cache_read: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-3.5, from: 2026-11-17, input: 3, output: 6, cache_read: 0.75, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: aion-labs/aion-3.5-mini, from: 2026-11-17, input: 0.7, output: 1.4, cache_read: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: aion-labs/aion-rp-llama-3.1-8b, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 32768, listed_as: Llama 3.1 8b (uncensored)}
  - id: aion-labs/aion-rp-llama-3.1-8b
    from: 2026-09-09
    input: 0.8
    output: 1.6
    cache_read: 0.4
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
    listed_as: Llama 3.1 8b (uncensored)
  - id: aisingapore/gemma-sea-lion-v4-27b-it
    from: 2026-11-17
    input: 0.24
    output: 0.48
    cache_read: 0.12
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 131072
  - id: aisingapore/qwen-sea-lion-v4-32b-it
    from: 2026-11-17
    input: 0.3
    output: 0.6
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: aleph-alpha/kolibri-1
    from: 2026-11-17
    input: 0.168
    output: 0.588
    cache_read: 0.0987
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 943718
    context: 1048576
  - {id: Alibaba-NLP/Tongyi-DeepResearch-30B-A3B, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.24, context: 128000}
  - {id: alibaba/qwen3.6-27b, from: 2026-07-30, until: 2026-09-09, input: 0.203, output: 2.24, context: 260096}
  - {id: alibaba/qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.203, output: 2.24, cache_read: 0.1015, context: 260096}
  - {id: "alibaba/qwen3.6-27b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.203, output: 2.24, context: 260096}
  - {id: "alibaba/qwen3.6-27b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.203, output: 2.24, cache_read: 0.1015, context: 260096}
  - {id: alibaba/qwen3.6-flash, from: 2026-05-11, until: 2026-09-09, input: 0.19, output: 1.16, context: 991800}
  - {id: alibaba/qwen3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.19, output: 1.16, cache_read: 0.02, cache_write: 0.24, context: 991808}
  - {id: alibaba/qwen3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.16, output: 0.47, cache_read: 0.016, cache_write: 0.2, context: 991808}
  - {id: alibaba/qwen3.8-max-0902, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.17, cache_write: 2.5, context: 991808}
  - {id: allenai/molmo-2-8b, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 36864}
  - {id: allenai/olmo-3-32b-think, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.45, context: 128000}
  - {id: allenai/olmo-3.1-32b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 65536}
  - {id: allenai/olmo-3.1-32b-think, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.5, context: 65536}
  - {id: amazon/nova-2-lite-v1, from: 2026-05-11, until: 2026-09-09, input: 0.51, output: 4.25, context: 1000000}
  - {id: amazon/nova-2-lite-v1, from: 2026-09-09, input: 0.51, output: 4.25, cache_read: 0.255, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65535, context: 1000000}
  - {id: amazon/nova-lite-v1, from: 2026-05-11, until: 2026-09-09, input: 0.0595, output: 0.238, context: 300000}
  - {id: amazon/nova-lite-v1, from: 2026-09-09, input: 0.0595, output: 0.238, cache_read: 0.02975, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 5120, context: 300000}
  - {id: amazon/nova-micro-v1, from: 2026-05-11, until: 2026-09-09, input: 0.0357, output: 0.1394, context: 128000}
  - {id: amazon/nova-pro-v1, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 3.196, context: 300000}
  - {id: amazon/nova-pro-v1, from: 2026-09-09, input: 0.799, output: 3.196, cache_read: 0.3995, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32000, context: 300000}
  - {id: anthracite-org/magnum-v2-72b, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 2.992, context: 16384}
  - id: anthracite-org/magnum-v2-72b
    from: 2026-09-09
    input: 2.006
    output: 2.992
    cache_read: 1.003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: anthracite-org/magnum-v4-72b, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 2.992, context: 16384}
  - {id: anthracite-org/magnum-v4-72b, from: 2026-09-09, until: 2026-11-17, input: 2.006, output: 2.992, cache_read: 1.003, context: 16384}
  - id: anthracite-org/magnum-v4-72b
    from: 2026-11-17
    input: 2.65
    output: 5.3
    cache_read: 1.325
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 8192
    context: 16384
  - id: anthropic/claude-fable-5
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5.1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5.2
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-fable-latest, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, context: 1000000}
  - id: anthropic/claude-fable-latest
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-4.5
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: "anthropic/claude-haiku-4.5:thinking"
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    listed_as: anthropic/claude-haiku-4.5
  - id: anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: anthropic/claude-haiku-latest, from: 2026-07-30, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, context: 200000}
  - id: anthropic/claude-haiku-latest
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: anthropic/claude-opus-4.1
    from: 2026-11-17
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - id: "anthropic/claude-opus-4.1:thinking"
    from: 2026-11-17
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    listed_as: anthropic/claude-opus-4.1
  - id: "anthropic/claude-opus-4.1:thinking:1024"
    from: 2026-11-17
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    listed_as: anthropic/claude-opus-4.1
  - id: "anthropic/claude-opus-4.1:thinking:32768"
    from: 2026-11-17
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    listed_as: anthropic/claude-opus-4.1
  - id: "anthropic/claude-opus-4.1:thinking:8192"
    from: 2026-11-17
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    listed_as: anthropic/claude-opus-4.1
  - id: anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: "anthropic/claude-opus-4.5:thinking"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    listed_as: anthropic/claude-opus-4.5
  - {id: anthropic/claude-opus-4.6, from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: anthropic/claude-opus-4.6, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: anthropic/claude-opus-4.6
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "anthropic/claude-opus-4.6:thinking", from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: "anthropic/claude-opus-4.6:thinking", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.6:thinking"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.6
  - {id: "anthropic/claude-opus-4.6:thinking:low", from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: "anthropic/claude-opus-4.6:thinking:low", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.6:thinking:low"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.6
  - {id: "anthropic/claude-opus-4.6:thinking:max", from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: "anthropic/claude-opus-4.6:thinking:max", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.6:thinking:max"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.6
  - {id: "anthropic/claude-opus-4.6:thinking:medium", from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: "anthropic/claude-opus-4.6:thinking:medium", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.6:thinking:medium"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.6
  - {id: anthropic/claude-opus-4.7, from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, cache_read: 0.4998, context: 1000000}
  - {id: anthropic/claude-opus-4.7, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: anthropic/claude-opus-4.7
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "anthropic/claude-opus-4.7:thinking", from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, cache_read: 0.4998, context: 1000000}
  - {id: "anthropic/claude-opus-4.7:thinking", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.7:thinking"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.7
  - {id: anthropic/claude-opus-4.8, from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, cache_read: 0.4998, context: 1000000}
  - {id: anthropic/claude-opus-4.8, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "anthropic/claude-opus-4.8:thinking", from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, cache_read: 0.4998, context: 1000000}
  - {id: "anthropic/claude-opus-4.8:thinking", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: "anthropic/claude-opus-4.8:thinking"
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.8
  - id: anthropic/claude-opus-5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5.5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-latest, from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, cache_read: 0.4998, context: 1000000}
  - {id: anthropic/claude-opus-latest, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: anthropic/claude-opus-latest
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: "anthropic/claude-sonnet-4.5:thinking"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    listed_as: anthropic/claude-sonnet-4.5
  - {id: anthropic/claude-sonnet-4.6, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: anthropic/claude-sonnet-4.6, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - id: anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "anthropic/claude-sonnet-4.6:thinking", from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: "anthropic/claude-sonnet-4.6:thinking", from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - id: "anthropic/claude-sonnet-4.6:thinking"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-sonnet-4.6
  - id: anthropic/claude-sonnet-5
    from: 2026-09-09
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "anthropic/claude-sonnet-5.5:thinking"
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-sonnet-5.5
  - id: "anthropic/claude-sonnet-5:thinking"
    from: 2026-09-09
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-sonnet-5
  - {id: anthropic/claude-sonnet-latest, from: 2026-07-30, until: 2026-09-09, input: 2.992, output: 14.994, cache_read: 0.2992, context: 1000000}
  - {id: anthropic/claude-sonnet-latest, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: anthropic/claude-sonnet-latest
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: arcee-ai/trinity-large, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1, context: 131072}
  - {id: arcee-ai/trinity-large-thinking, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 0.9, context: 262144}
  - {id: arcee-ai/trinity-large-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 0.9, cache_read: 0.125, context: 262144}
  - {id: arcee-ai/trinity-mini, from: 2026-05-11, until: 2026-09-09, input: 0.045, output: 0.15, context: 131072}
  - {id: asi1-mini, from: 2026-05-11, until: 2026-09-09, input: 1, output: 1, context: 128000}
  - {id: asi1-mini, from: 2026-09-09, until: 2026-11-17, input: 1, output: 1, cache_read: 0.5, context: 128000}
  - {id: auto-model-basic, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 1000000}
  - {id: auto-model-basic, from: 2026-09-09, input: 9.996, output: 19.992, cache_read: 4.998, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 1000000, context: 1000000}
  - {id: auto-model-premium, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 1000000}
  - {id: auto-model-premium, from: 2026-09-09, input: 9.996, output: 19.992, cache_read: 4.998, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 1000000, context: 1000000}
  - {id: auto-model-standard, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 1000000}
  - id: auto-model-standard
    from: 2026-09-09
    input: 9.996
    output: 19.992
    cache_read: 4.998
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 1000000
    context: 1000000
  - {id: azure-gpt-4-turbo, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 30.005, context: 128000}
  - {id: azure-gpt-4-turbo, from: 2026-09-09, until: 2026-11-17, input: 10, output: 30, context: 128000}
  - {id: azure-gpt-4o, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 9.996, context: 128000}
  - {id: azure-gpt-4o, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 10, cache_read: 1.25, context: 128000}
  - {id: azure-gpt-4o-mini, from: 2026-05-11, until: 2026-09-09, input: 0.1496, output: 0.595, context: 128000}
  - {id: azure-gpt-4o-mini, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, context: 128000}
  - {id: azure-o1, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 59.993, context: 200000}
  - {id: azure-o1, from: 2026-09-09, until: 2026-11-17, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - {id: azure-o3-mini, from: 2026-05-11, until: 2026-09-09, input: 1.088, output: 4.3996, context: 200000}
  - {id: azure-o3-mini, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: Baichuan-M2, from: 2026-05-11, until: 2026-09-09, input: 15.73, output: 15.73, context: 32768}
  - {id: Baichuan4-Air, from: 2026-05-11, until: 2026-09-09, input: 0.157, output: 0.157, context: 32768}
  - {id: Baichuan4-Turbo, from: 2026-05-11, until: 2026-09-09, input: 2.42, output: 2.42, context: 128000}
  - {id: baidu/ernie-4.5-300b-a47b, from: 2026-05-11, until: 2026-07-30, input: 0.35, output: 1.15, context: 131072}
  - {id: baidu/ernie-4.5-vl-28b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.56, context: 32768}
  - id: baidu/ernie-light-dt-1.0-intl
    from: 2026-11-17
    input: 1.3
    output: 4.5
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1024000
  - {id: baseten/Kimi-K2-Instruct-FP4, variant: fp4, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 2, context: 128000}
  - {id: baseten/Kimi-K2-Instruct-FP4, variant: fp4, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.8, cache_read: 0.2, context: 131072}
  - id: baseten/Kimi-K2-Instruct-FP4
    variant: fp4
    from: 2026-11-17
    input: 0.4
    output: 1.8
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
  - {id: brave, from: 2026-05-11, until: 2026-11-17, input: 5, output: 5, context: 8192}
  - {id: brave-pro, from: 2026-05-11, until: 2026-11-17, input: 5, output: 5, context: 8192}
  - {id: brave-research, from: 2026-05-11, until: 2026-11-17, input: 5, output: 5, context: 16384}
  - id: bytedance-seed/seed-2-1-turbo
    from: 2026-09-09
    input: 0.5
    output: 2.5
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
  - id: bytedance-seed/seed-2.0-code
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - {id: bytedance-seed/seed-2.0-lite, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 2, context: 262144}
  - id: bytedance-seed/seed-2.0-lite
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.125
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - {id: bytedance/doubao-seed-2.1-pro, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, cache_read: 0.5, context: 256000}
  - {id: bytedance/doubao-seed-2.1-turbo, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.5, cache_read: 0.25, context: 256000}
  - {id: bytedance/doubao-seed-character, from: 2026-09-09, until: 2026-11-17, input: 0.1179, output: 0.2947, cache_read: 0.0236, cache_write: 0.0025, context: 128000}
  - id: bytedance/doubao-seed-character
    from: 2026-11-17
    input: 0.15
    output: 0.37
    cache_read: 0.03
    cache_write: 0.003
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 128000
    listed_as: bytedance-seed/seed-character
  - {id: celeris-1, from: 2026-09-09, input: 2, output: 6, cache_read: 1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: chutesai/Mistral-Small-3.2-24B-Instruct-2506, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.4, context: 128000}
  - {id: chutesai/Mistral-Small-3.2-24B-Instruct-2506, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.4, cache_read: 0.1, context: 128000}
  - {id: claude-3-5-haiku-20241022, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, context: 200000}
  - {id: claude-3-5-sonnet-20240620, from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: claude-3-5-sonnet-20241022, from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: claude-3-7-sonnet-20250219, from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: claude-3-7-sonnet-reasoner, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 128000}
  - {id: claude-3-7-sonnet-thinking, from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: "claude-3-7-sonnet-thinking:1024", from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: "claude-3-7-sonnet-thinking:128000", from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: "claude-3-7-sonnet-thinking:32768", from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: "claude-3-7-sonnet-thinking:8192", from: 2026-05-11, until: 2026-07-30, input: 2.992, output: 14.994, context: 200000}
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, until: 2026-09-09, input: 1, output: 5, context: 200000}
  - {id: claude-haiku-4-5-20251001, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, context: 200000}
  - {id: claude-haiku-4-5-20251001-thinking, from: 2026-07-30, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: claude-opus-4-1-thinking, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: claude-opus-4-1-thinking, from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-1-thinking:1024", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-1-thinking:1024", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-1-thinking:32000", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-1-thinking:32768", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-1-thinking:32768", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-1-thinking:8192", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-1-thinking:8192", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: claude-opus-4-20250514, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: claude-opus-4-20250514, from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: claude-opus-4-5-20251101, from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 200000}
  - {id: claude-opus-4-5-20251101, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 200000}
  - {id: "claude-opus-4-5-20251101:thinking", from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 25.007, context: 200000}
  - {id: "claude-opus-4-5-20251101:thinking", from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 200000}
  - {id: claude-opus-4-thinking, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: claude-opus-4-thinking, from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-thinking:1024", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-thinking:1024", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-thinking:32000", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-thinking:32768", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-thinking:32768", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: "claude-opus-4-thinking:8192", from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 75.004, context: 200000}
  - {id: "claude-opus-4-thinking:8192", from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, context: 200000}
  - {id: claude-sonnet-4-20250514, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 200000}
  - {id: claude-sonnet-4-20250514, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 200000}
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: claude-sonnet-4-5-20250929, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: claude-sonnet-4-5-20250929-thinking, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: claude-sonnet-4-5-20250929-thinking, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: claude-sonnet-4-thinking, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: claude-sonnet-4-thinking, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: "claude-sonnet-4-thinking:1024", from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: "claude-sonnet-4-thinking:1024", from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: "claude-sonnet-4-thinking:32768", from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: "claude-sonnet-4-thinking:32768", from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: "claude-sonnet-4-thinking:64000", from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: "claude-sonnet-4-thinking:64000", from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: "claude-sonnet-4-thinking:8192", from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 1000000}
  - {id: "claude-sonnet-4-thinking:8192", from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1000000}
  - {id: claw-high, from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: claw-high, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: claw-high, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: claw-low, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - {id: claw-low, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, cache_write: 0.08333, context: 1048576}
  - id: claw-low
    from: 2026-11-17
    input: 0.6
    output: 1.1
    cache_read: 0.2
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: claw-medium, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: claw-medium, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: claw-medium, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: cognitivecomputations/dolphin-2.9.2-qwen2-72b, from: 2026-05-11, until: 2026-09-09, input: 0.306, output: 0.306, context: 8192}
  - {id: cohere/command-r, from: 2026-05-11, until: 2026-09-09, input: 0.476, output: 1.428, context: 128000}
  - {id: cohere/command-r-plus-08-2024, from: 2026-05-11, until: 2026-09-09, input: 2.856, output: 14.246, context: 128000}
  - id: cohere/command-r-plus-08-2024
    from: 2026-09-09
    input: 2.856
    output: 14.246
    cache_read: 1.428
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
  - {id: command-a-plus-05-2026, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 10, context: 128000}
  - {id: command-a-reasoning-08-2025, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 256000}
  - {id: command-a-reasoning-08-2025, from: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 256000}
  - {id: crofai/greg-2-super, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 5, cache_read: 0.25, context: 229376}
  - {id: crofai/greg-2-ultra, from: 2026-09-09, until: 2026-11-17, input: 3, output: 10, cache_read: 0.5, context: 229376}
  - {id: CrucibleLab/L3.3-70B-Loki-V2.0, from: 2026-05-11, until: 2026-07-30, input: 0.493, output: 0.493, context: 16384}
  - {id: deepclaude, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 128000}
  - {id: deepclaude, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 128000}
  - {id: deepcogito/cogito-v1-preview-qwen-32B, from: 2026-05-11, until: 2026-09-09, input: 1.8, output: 1.8, context: 128000}
  - id: deepcogito/cogito-v1-preview-qwen-32B
    from: 2026-09-09
    input: 1.8
    output: 1.8
    cache_read: 0.9
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 128000
  - {id: deepcogito/cogito-v2.1-671b, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 1.25, context: 128000}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.7, context: 128000}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.7, cache_read: 0.2, context: 163840}
  - id: deepseek-ai/DeepSeek-R1-0528
    from: 2026-11-17
    input: 0.5
    output: 2.15
    cache_read: 0.35
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 163840
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.7, context: 128000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-09-09, input: 0.2, output: 0.7, cache_read: 0.1, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 128000}
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.7, context: 128000}
  - id: deepseek-ai/DeepSeek-V3.1-Terminus
    from: 2026-09-09
    input: 0.25
    output: 0.7
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 128000
  - {id: "deepseek-ai/DeepSeek-V3.1-Terminus:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.7, context: 128000}
  - id: "deepseek-ai/DeepSeek-V3.1-Terminus:thinking"
    from: 2026-09-09
    input: 0.25
    output: 0.7
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 128000
  - {id: "deepseek-ai/DeepSeek-V3.1:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.7, context: 128000}
  - id: "deepseek-ai/DeepSeek-V3.1:thinking"
    from: 2026-09-09
    input: 0.2
    output: 0.7
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 128000
    listed_as: deepseek/deepseek-v3.1
  - {id: deepseek-ai/deepseek-v3.2-exp, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 163840}
  - id: deepseek-ai/deepseek-v3.2-exp
    from: 2026-09-09
    input: 0.28
    output: 0.42
    cache_read: 0.14
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 163840
  - {id: deepseek-ai/deepseek-v3.2-exp-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 163840}
  - id: deepseek-ai/deepseek-v3.2-exp-thinking
    from: 2026-09-09
    input: 0.28
    output: 0.42
    cache_read: 0.14
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 163840
  - {id: deepseek-chat, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.7, context: 128000}
  - {id: deepseek-chat, from: 2026-09-09, input: 0.1, output: 0.425, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: deepseek-chat-cheaper, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.7, context: 128000}
  - {id: deepseek-chat-cheaper, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.425, cache_read: 0.05, context: 128000}
  - {id: deepseek-math-v2, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.2, context: 128000}
  - {id: deepseek-r1, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.7, context: 128000}
  - {id: deepseek-r1, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.7, cache_read: 0.2, context: 128000}
  - {id: deepseek-r1-sambanova, from: 2026-05-11, until: 2026-09-09, input: 4.998, output: 6.987, context: 128000}
  - {id: deepseek-r1-sambanova, from: 2026-09-09, until: 2026-11-17, input: 4.998, output: 6.987, cache_read: 2.499, context: 128000}
  - {id: deepseek-reasoner, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.7, context: 64000}
  - {id: deepseek-reasoner, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.7, cache_read: 0.2, context: 64000}
  - {id: deepseek-reasoner-cheaper, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.7, context: 128000}
  - {id: deepseek-reasoner-cheaper, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.7, cache_read: 0.2, context: 128000}
  - {id: deepseek-v3-0324, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.7, context: 128000}
  - {id: deepseek-v3-0324, from: 2026-09-09, input: 0.2, output: 0.77, cache_read: 0.135, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: deepseek/deepseek-latest, from: 2026-07-30, until: 2026-09-09, input: 1.1, output: 2.2, cache_read: 0.11, context: 1048576}
  - {id: deepseek/deepseek-latest, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 2.5, cache_read: 0.04, context: 1048576}
  - {id: deepseek/deepseek-latest, from: 2026-11-17, input: 0.66, output: 2.5, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek/deepseek-prover-v2-671b, from: 2026-05-11, until: 2026-09-09, input: 1, output: 2.5, context: 160000}
  - {id: deepseek/deepseek-v3.2, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 163000}
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.14, context: 163000}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 0.26, output: 0.38, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 163000}
  - {id: deepseek/deepseek-v3.2-speciale, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 163000}
  - {id: "deepseek/deepseek-v3.2:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 163000}
  - {id: "deepseek/deepseek-v3.2:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.14, context: 163000}
  - id: "deepseek/deepseek-v3.2:thinking"
    from: 2026-11-17
    input: 0.26
    output: 0.38
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 163000
    listed_as: deepseek/deepseek-v3.2
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepseek/deepseek-v4-flash-0423
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: "deepseek/deepseek-v4-flash-0423:thinking"
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.014, context: 1000000}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.05
    output: 0.16
    cache_read: 0.013
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: "deepseek/deepseek-v4-flash-0731:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.014, context: 1000000}
  - id: "deepseek/deepseek-v4-flash-0731:thinking"
    from: 2026-11-17
    input: 0.05
    output: 0.16
    cache_read: 0.013
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: deepseek/deepseek-v4-flash-latest, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.014, context: 1048576}
  - id: deepseek/deepseek-v4-flash-latest
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.014, context: 1048576}
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.2156
    output: 0.6468
    cache_read: 0.00686
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepseek/deepseek-v4-flash-vision-exp-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.6, cache_read: 0.22, context: 524288}
  - {id: "deepseek/deepseek-v4-flash:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - {id: "deepseek/deepseek-v4-flash:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - id: "deepseek/deepseek-v4-flash:thinking"
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1.1, output: 2.2, cache_read: 0.11, context: 1048576}
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 2.5, cache_read: 0.04, context: 1048576}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.66
    output: 2.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: "deepseek/deepseek-v4-pro-0813:thinking", from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 2.5, cache_read: 0.04, context: 1048576}
  - id: "deepseek/deepseek-v4-pro-0813:thinking"
    from: 2026-11-17
    input: 0.66
    output: 2.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: deepseek/deepseek-v4-pro-20260423
    from: 2026-11-17
    input: 0.86979
    output: 1.77565
    cache_read: 0.0796
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: "deepseek/deepseek-v4-pro-20260423:thinking"
    from: 2026-11-17
    input: 0.95124
    output: 1.79607
    cache_read: 0.0796
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: deepseek/deepseek-v4-pro-cheaper, from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1048576}
  - {id: "deepseek/deepseek-v4-pro-cheaper:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1048576}
  - {id: "deepseek/deepseek-v4-pro:thinking", from: 2026-07-30, until: 2026-11-17, input: 1.1, output: 2.2, cache_read: 0.11, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-09-09, until: 2026-11-17, input: 0.1562, output: 0.3124, cache_read: 0.03124, context: 1000000}
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.0387
    output: 0.4
    cache_read: 0.0089
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-0910-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 524288
  - id: "deepseek/deepseek-v4.1-flash-0910-uncensored:thinking"
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 524288
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017-abliterated
    from: 2026-11-17
    input: 0.375
    output: 1.5
    cache_read: 0.0075
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: "deepseek/deepseek-v4.1-flash-1017-abliterated:thinking"
    from: 2026-11-17
    input: 0.375
    output: 1.5
    cache_read: 0.0075
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash-1017-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.011
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "deepseek/deepseek-v4.1-flash-1017-uncensored:thinking"
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.011
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "deepseek/deepseek-v4.1-flash-1017:thinking"
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek/deepseek-v4.1-flash-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "deepseek/deepseek-v4.1-flash-uncensored:thinking"
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "deepseek/deepseek-v4.1-flash:thinking"
    from: 2026-11-17
    input: 0.0387
    output: 0.4
    cache_read: 0.0089
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: dmind/dmind-1, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.6, context: 32768}
  - {id: dmind/dmind-1-mini, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.4, context: 32768}
  - {id: Doctor-Shotgun/MS3.2-24B-Magnum-Diamond, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Doctor-Shotgun/MS3.2-24B-Magnum-Diamond
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: doubao-1-5-thinking-pro-250415, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.4, context: 128000}
  - {id: doubao-1-5-thinking-pro-vision-250415, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.4, context: 128000}
  - {id: doubao-1-5-thinking-vision-pro-250428, from: 2026-05-11, until: 2026-09-09, input: 0.55, output: 1.43, context: 128000}
  - {id: doubao-1.5-pro-256k, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 1.445, context: 256000}
  - {id: doubao-1.5-pro-256k, from: 2026-09-09, until: 2026-11-17, input: 0.799, output: 1.445, cache_read: 0.3995, context: 256000}
  - {id: doubao-1.5-pro-32k, from: 2026-05-11, until: 2026-09-09, input: 0.1343, output: 0.3349, context: 32000}
  - {id: doubao-1.5-pro-32k, from: 2026-09-09, until: 2026-11-17, input: 0.1343, output: 0.3349, cache_read: 0.06715, context: 32000}
  - {id: doubao-1.5-vision-pro-32k, from: 2026-05-11, until: 2026-09-09, input: 0.459, output: 1.377, context: 32000}
  - {id: doubao-1.5-vision-pro-32k, from: 2026-09-09, until: 2026-11-17, input: 0.459, output: 1.377, cache_read: 0.2295, context: 32000}
  - {id: doubao-seed-1-6-250615, from: 2026-05-11, until: 2026-09-09, input: 0.204, output: 0.51, context: 256000}
  - {id: doubao-seed-1-6-250615, from: 2026-09-09, until: 2026-11-17, input: 0.204, output: 0.51, cache_read: 0.102, context: 256000}
  - {id: doubao-seed-1-6-flash-250615, from: 2026-05-11, until: 2026-09-09, input: 0.0374, output: 0.374, context: 256000}
  - {id: doubao-seed-1-6-flash-250615, from: 2026-09-09, until: 2026-11-17, input: 0.0374, output: 0.374, cache_read: 0.0187, context: 256000}
  - {id: doubao-seed-1-6-thinking-250615, from: 2026-05-11, until: 2026-09-09, input: 0.204, output: 2.04, context: 256000}
  - {id: doubao-seed-1-8-251215, from: 2026-05-11, until: 2026-09-09, input: 0.612, output: 6.12, context: 128000}
  - {id: doubao-seed-2-0-code-preview-260215, from: 2026-05-11, until: 2026-09-09, input: 0.782, output: 3.893, context: 256000}
  - id: doubao-seed-2-0-code-preview-260215
    from: 2026-09-09
    input: 0.782
    output: 3.893
    cache_read: 0.391
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-code
  - {id: doubao-seed-2-0-lite-260215, from: 2026-05-11, until: 2026-09-09, input: 0.1462, output: 0.8738, context: 256000}
  - {id: doubao-seed-2-0-lite-260215, from: 2026-09-09, until: 2026-11-17, input: 0.1462, output: 0.8738, cache_read: 0.0731, context: 256000}
  - id: doubao-seed-2-0-lite-260215
    from: 2026-11-17
    input: 0.25
    output: 2
    cache_read: 0.125
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - {id: doubao-seed-2-0-mini-260215, from: 2026-05-11, until: 2026-09-09, input: 0.0493, output: 0.4845, context: 256000}
  - {id: doubao-seed-2-0-mini-260215, from: 2026-09-09, until: 2026-11-17, input: 0.0493, output: 0.4845, cache_read: 0.02465, context: 256000}
  - id: doubao-seed-2-0-mini-260215
    from: 2026-11-17
    input: 0.1
    output: 0.4845
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - {id: doubao-seed-2-0-pro-260215, from: 2026-05-11, until: 2026-09-09, input: 0.782, output: 3.876, context: 256000}
  - id: doubao-seed-2-0-pro-260215
    from: 2026-09-09
    input: 0.782
    output: 3.876
    cache_read: 0.391
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
  - {id: doubao-seed-code-preview-latest, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 256000}
  - id: elorian/glimpse
    from: 2026-11-17
    input: 0.63
    output: 3.15
    cache_read: 0.063
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
  - {id: Envoid/Llama-3.05-Nemotron-Tenyxchat-Storybreaker-70B, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Envoid/Llama-3.05-Nemotron-Tenyxchat-Storybreaker-70B
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: Envoid/Llama-3.05-NT-Storybreaker-Ministral-70B, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Envoid/Llama-3.05-NT-Storybreaker-Ministral-70B
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: ernie-4.5-8k-preview, from: 2026-05-11, until: 2026-09-09, input: 0.66, output: 2.6, context: 8000}
  - {id: ernie-4.5-turbo-128k, from: 2026-05-11, until: 2026-09-09, input: 0.132, output: 0.55, context: 128000}
  - {id: ernie-4.5-turbo-vl-32k, from: 2026-05-11, until: 2026-09-09, input: 0.495, output: 1.43, context: 32000}
  - {id: ernie-5.0-thinking-latest, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 2, context: 128000}
  - {id: ernie-5.0-thinking-preview, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 2, context: 128000}
  - {id: ernie-5.0-thinking-preview, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.5, cache_read: 0.5, context: 128000}
  - {id: ernie-5.1, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 3, cache_read: 0.75, context: 119000}
  - {id: "ernie-5.1:thinking", from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 3, cache_read: 0.75, context: 119000}
  - {id: ernie-x1-32k, from: 2026-05-11, until: 2026-09-09, input: 0.33, output: 1.32, context: 32000}
  - {id: ernie-x1-32k-preview, from: 2026-05-11, until: 2026-09-09, input: 0.33, output: 1.32, context: 32000}
  - {id: ernie-x1-turbo-32k, from: 2026-05-11, until: 2026-09-09, input: 0.165, output: 0.66, context: 32000}
  - {id: ernie-x1.1-preview, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 64000}
  - {id: ernie-x1.1-preview, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, context: 64000}
  - {id: essentialai/rnj-1-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.15, context: 128000}
  - {id: EVA-UNIT-01/EVA-LLaMA-3.33-70B-v0.0, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 2.006, context: 16384}
  - id: EVA-UNIT-01/EVA-LLaMA-3.33-70B-v0.0
    from: 2026-09-09
    input: 2.006
    output: 2.006
    cache_read: 1.003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: EVA-UNIT-01/EVA-LLaMA-3.33-70B-v0.1, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 2.006, context: 16384}
  - id: EVA-UNIT-01/EVA-LLaMA-3.33-70B-v0.1
    from: 2026-09-09
    input: 2.006
    output: 2.006
    cache_read: 1.003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: EVA-UNIT-01/EVA-Qwen2.5-32B-v0.2, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 0.799, context: 16384}
  - id: EVA-UNIT-01/EVA-Qwen2.5-32B-v0.2
    from: 2026-09-09
    input: 0.799
    output: 0.799
    cache_read: 0.3995
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: EVA-UNIT-01/EVA-Qwen2.5-72B-v0.2, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 0.799, context: 16384}
  - id: EVA-UNIT-01/EVA-Qwen2.5-72B-v0.2
    from: 2026-09-09
    input: 0.799
    output: 0.799
    cache_read: 0.3995
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: exa-answer, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 2.5, context: 4096}
  - {id: exa-research, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 2.5, context: 8192}
  - {id: exa-research-pro, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 2.5, context: 16384}
  - {id: failspy/Meta-Llama-3-70B-Instruct-abliterated-v3.5, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 8192}
  - id: failspy/Meta-Llama-3-70B-Instruct-abliterated-v3.5
    from: 2026-09-09
    input: 0.7
    output: 0.7
    cache_read: 0.35
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 8192
  - {id: fastgpt, from: 2026-05-11, input: 7.5, output: 7.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: featherless-ai/Qwerky-72B, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 0.5, context: 32000}
  - {id: featherless-ai/Qwerky-72B, from: 2026-09-09, input: 0.5, output: 0.5, cache_read: 0.25, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 32000}
  - {id: fireworks/ember-1, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: GalrionSoftworks/MN-LooseCannon-12B-v1, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: GalrionSoftworks/MN-LooseCannon-12B-v1
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: gemini-2.0-flash-001, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.408, context: 1000000}
  - {id: gemini-2.0-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.0748, output: 0.306, context: 1000000}
  - {id: gemini-2.0-flash-thinking-exp-01-21, from: 2026-05-11, until: 2026-09-09, input: 0.306, output: 1.003, context: 1000000}
  - {id: gemini-2.0-flash-thinking-exp-1219, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.408, context: 32767}
  - {id: gemini-2.0-pro-exp-02-05, from: 2026-05-11, until: 2026-09-09, input: 1.989, output: 7.956, context: 2097152}
  - {id: gemini-2.0-pro-exp-02-05, from: 2026-09-09, until: 2026-11-17, input: 1.989, output: 7.956, cache_read: 0.49725, context: 2097152}
  - {id: gemini-2.0-pro-reasoner, from: 2026-05-11, until: 2026-09-09, input: 1.292, output: 4.998, context: 128000}
  - {id: gemini-2.0-pro-reasoner, from: 2026-09-09, until: 2026-11-17, input: 1.292, output: 4.998, cache_read: 0.323, context: 128000}
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, context: 1048756}
  - id: gemini-2.5-flash
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 1048756}
  - id: gemini-2.5-flash-lite
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-flash-lite-preview-06-17, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 1048756}
  - {id: gemini-2.5-flash-lite-preview-06-17, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 1048576}
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 1048756}
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
  - {id: gemini-2.5-flash-lite-preview-09-2025-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 1048756}
  - {id: gemini-2.5-flash-lite-preview-09-2025-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
  - {id: gemini-2.5-flash-nothinking, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, context: 1048756}
  - id: gemini-2.5-flash-nothinking
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-flash-preview-04-17, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 1048756}
  - {id: gemini-2.5-flash-preview-04-17, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 1048576}
  - {id: "gemini-2.5-flash-preview-04-17:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 3.5, context: 1048756}
  - {id: "gemini-2.5-flash-preview-04-17:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 3.5, cache_read: 0.015, context: 1048576}
  - {id: gemini-2.5-flash-preview-05-20, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 1048000}
  - {id: gemini-2.5-flash-preview-05-20, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 1048000}
  - {id: "gemini-2.5-flash-preview-05-20:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 3.5, context: 1048000}
  - {id: "gemini-2.5-flash-preview-05-20:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 3.5, cache_read: 0.015, context: 1048000}
  - {id: gemini-2.5-flash-preview-09-2025, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, context: 1048756}
  - {id: gemini-2.5-flash-preview-09-2025, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - {id: gemini-2.5-flash-preview-09-2025-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, context: 1048756}
  - {id: gemini-2.5-flash-preview-09-2025-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 1048756}
  - id: gemini-2.5-pro
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-pro-exp-03-25, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 1048756}
  - {id: gemini-2.5-pro-exp-03-25, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 10, cache_read: 0.25, context: 1048576}
  - {id: gemini-2.5-pro-preview-03-25, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 1048756}
  - {id: gemini-2.5-pro-preview-03-25, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 10, cache_read: 0.25, context: 1048576}
  - {id: gemini-2.5-pro-preview-05-06, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 1048756}
  - {id: gemini-2.5-pro-preview-05-06, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 10, cache_read: 0.25, context: 1048576}
  - {id: gemini-2.5-pro-preview-06-05, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 1048756}
  - id: gemini-2.5-pro-preview-06-05
    from: 2026-09-09
    input: 2.5
    output: 10
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, context: 1048756}
  - {id: gemini-3-pro-preview-thinking, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, context: 1048756}
  - {id: gemini-exp-1206, from: 2026-05-11, until: 2026-09-09, input: 1.258, output: 4.998, context: 2097152}
  - {id: gemini-exp-1206, from: 2026-09-09, until: 2026-11-17, input: 1.258, output: 4.998, cache_read: 0.629, context: 2097152}
  - {id: Gemma-3-27B-ArliAI-RPMax-v3, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Gemma-3-27B-Big-Tiger-v3, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Gemma-3-27B-CardProjector-v4, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Gemma-3-27B-Glitter, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Gemma-3-27B-it, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Gemma-3-27B-it-Abliterated, from: 2026-05-11, until: 2026-07-30, input: 0.42, output: 0.42, context: 32768}
  - {id: Gemma-3-27B-Nidum-Uncensored, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: gemma-4-12b-it, from: 2026-09-09, input: 0.05, output: 0.25, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - id: gemma-4-12b-it-semancer
    from: 2026-11-17
    input: 0.05
    output: 0.25
    cache_read: 0.025
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: gemma-4-12b-it-starry-ocean
    from: 2026-11-17
    input: 0.05
    output: 0.25
    cache_read: 0.025
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: gemma-4-12b-it-station-keeper
    from: 2026-11-17
    input: 0.05
    output: 0.25
    cache_read: 0.025
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: gemma-4-26b-a4b-it-chimerax
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-chimeraxheretic
    from: 2026-11-17
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-darksoul
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-luminous
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-moonlight
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-musica
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-opusdistill
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-26b-a4b-it-shadowsiren
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: Gemma-4-26B-A4B-MeroMero
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: "Gemma-4-26B-A4B-MeroMero:thinking"
    from: 2026-09-09
    input: 0.12
    output: 0.38
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: gemma-4-26b-a4b-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.38, cache_read: 0.06, context: 262144}
  - {id: "gemma-4-26b-a4b-uncensored:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.38, cache_read: 0.06, context: 262144}
  - id: Gemma-4-31B-Agares-v1
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: Gemma-4-31B-Animus-V14.1
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: Gemma-4-31B-AssGuard
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Gemma-4-31B-Claude-4.6-Opus-Reasoning-Distilled, from: 2026-07-30, until: 2026-11-17, input: 0.306, output: 0.306, cache_read: 0.0306, context: 262144}
  - id: Gemma-4-31B-Claude-4.6-Opus-Reasoning-Distilled
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.0306
    cache_write: 0.3825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - {id: Gemma-4-31B-Cognitive-Unshackled, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-Cognitive-Unshackled
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: Gemma-4-31B-Dark-Gemistry
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Gemma-4-31B-DarkIdol, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-DarkIdol
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: Gemma-4-31B-Fabled
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: gemma-4-31B-Fabled, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: gemma-4-31B-Garnet, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Gemma-4-31B-GarnetV2, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-GarnetV2
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: Gemma-4-31B-Gembrain-uncensored-heretic
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: Gemma-4-31B-Gembrain-X-Core
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Gemma-4-31B-Gemopus, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-Isometry-RP
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Gemma-4-31B-it, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: gemma-4-31b-it-darkidol
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-fabled
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-garnet
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-gembrain
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-gemsicle
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-isometry
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-novelist
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: gemma-4-31b-it-scarlet
    from: 2026-11-17
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: Gemma-4-31B-K1-v5
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: gemma-4-31B-K1-v5, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: gemma-4-31B-Larkspur-v0.5, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-MeroMero
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: gemma-4-31B-MeroMero, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-MeroMero-v2
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: "Gemma-4-31B-MeroMero-v2:thinking"
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: Gemma-4-31B-Musica-v1, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-Novelist
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Gemma-4-31B-Queen, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Gemma-4-31B-Queen
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: Gemma-4-31B-SDFT-Heretic-RP
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: Gemma-4-31B-StyleTune
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: gemma-4-e2b-it, from: 2026-09-09, until: 2026-11-17, input: 0.02, output: 0.1, cache_read: 0.01, context: 131072}
  - {id: gemma-4-e4b-it, from: 2026-09-09, until: 2026-11-17, input: 0.04, output: 0.2, cache_read: 0.02, context: 131072}
  - {id: glm-4, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 14.994, context: 128000}
  - {id: glm-4-air, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 128000}
  - {id: glm-4-air-0111, from: 2026-05-11, until: 2026-09-09, input: 0.1394, output: 0.1394, context: 128000}
  - {id: glm-4-air-0111, from: 2026-09-09, until: 2026-11-17, input: 0.1394, output: 0.1394, cache_read: 0.0697, context: 128000}
  - {id: glm-4-airx, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 2.006, context: 8000}
  - {id: glm-4-flash, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.1003, context: 128000}
  - {id: glm-4-long, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 1000000}
  - {id: glm-4-long, from: 2026-09-09, until: 2026-11-17, input: 0.2006, output: 0.2006, cache_read: 0.1003, context: 1000000}
  - {id: glm-4-plus, from: 2026-05-11, until: 2026-09-09, input: 7.497, output: 7.497, context: 128000}
  - {id: glm-4-plus-0111, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 9.996, context: 128000}
  - {id: glm-4-plus-0111, from: 2026-09-09, until: 2026-11-17, input: 9.996, output: 9.996, cache_read: 4.998, context: 128000}
  - {id: glm-4.1v-thinking-flash, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 64000}
  - {id: glm-4.1v-thinking-flash, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.3, cache_read: 0.15, context: 64000}
  - {id: glm-4.1v-thinking-flashx, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 64000}
  - {id: glm-4.1v-thinking-flashx, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.3, cache_read: 0.15, context: 64000}
  - {id: GLM-4.5-Air-Derestricted, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 202600}
  - {id: GLM-4.5-Air-Derestricted-Iceblink, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 131072}
  - {id: GLM-4.5-Air-Derestricted-Iceblink-ReExtract, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 131072}
  - {id: GLM-4.5-Air-Derestricted-Iceblink-v2, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 158600}
  - {id: GLM-4.5-Air-Derestricted-Iceblink-v2-ReExtract, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 131072}
  - {id: GLM-4.5-Air-Derestricted-Steam, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 220600}
  - {id: GLM-4.5-Air-Derestricted-Steam-ReExtract, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 131072}
  - {id: GLM-4.6-Derestricted-v5, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.5, context: 131072}
  - {id: GLM-4.6-Derestricted-v5, from: 2026-09-09, input: 0.4, output: 1.5, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: glm-z1-air, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.07, context: 32000}
  - {id: glm-z1-airx, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 32000}
  - {id: glm-z1-airx, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 0.7, cache_read: 0.35, context: 32000}
  - {id: glm-zero-preview, from: 2026-05-11, until: 2026-09-09, input: 1.802, output: 1.802, context: 8000}
  - id: google/diffusiongemma
    from: 2026-11-17
    input: 0.05
    output: 0.15
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
    listed_as: google/diffusiongemma-26b-a4b-it
  - {id: google/gemini-3-flash-preview, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 3, context: 1048756}
  - id: google/gemini-3-flash-preview
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3-flash-preview-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 3, context: 1048756}
  - id: google/gemini-3-flash-preview-thinking
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3-flash-preview
  - {id: google/gemini-3.1-flash-lite, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - id: google/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048756}
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview-customtools, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048756}
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview-high, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048756}
  - id: google/gemini-3.1-pro-preview-high
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-pro-preview
  - {id: google/gemini-3.1-pro-preview-low, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048756}
  - id: google/gemini-3.1-pro-preview-low
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-pro-preview
  - {id: google/gemini-3.5-flash, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.5-flash-thinking, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - id: google/gemini-3.5-flash-thinking
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.5-flash
  - id: google/gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 32768
    context: 1048576
  - id: google/gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-flash-1.5, from: 2026-05-11, until: 2026-09-09, input: 0.0748, output: 0.306, context: 2000000}
  - {id: google/gemini-flash-latest, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - {id: google/gemini-flash-latest, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.075, context: 1048576}
  - id: google/gemini-flash-latest
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-flash-lite-latest, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - id: google/gemini-flash-lite-latest
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-pro-latest, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048756}
  - id: google/gemini-pro-latest
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-4-26b-a4b-it, from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.4, context: 262144}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.38, cache_read: 0.06, context: 262144}
  - id: google/gemma-4-26b-a4b-it
    from: 2026-11-17
    input: 0.0354
    output: 0.0943
    cache_read: 0.0177
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - id: google/gemma-4-26b-a4b-it-cybersecurity
    from: 2026-11-17
    input: 0.1056
    output: 0.3344
    cache_read: 0.0528
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: "google/gemma-4-26b-a4b-it:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.4, context: 262144}
  - {id: "google/gemma-4-26b-a4b-it:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.4, cache_read: 0.065, context: 262144}
  - id: "google/gemma-4-26b-a4b-it:thinking"
    from: 2026-11-17
    input: 0.048
    output: 0.145
    cache_read: 0.024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
    listed_as: google/gemma-4-26b-a4b-it
  - {id: google/gemma-4-31b-it, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.35, context: 262144}
  - {id: google/gemma-4-31b-it, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.45, cache_read: 0.05, context: 262144}
  - id: google/gemma-4-31b-it
    from: 2026-11-17
    input: 0.11
    output: 0.33
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - {id: "google/gemma-4-31b-it:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.35, context: 262144}
  - {id: "google/gemma-4-31b-it:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.05, context: 262144}
  - id: "google/gemma-4-31b-it:thinking"
    from: 2026-11-17
    input: 0.1
    output: 0.34
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
    listed_as: google/gemma-4-31b-it
  - id: google/gemma4-31b-splituntied
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: grok-3-beta, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 131072}
  - {id: grok-3-fast-beta, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, context: 131072}
  - {id: grok-3-mini-beta, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, context: 131072}
  - {id: grok-3-mini-fast-beta, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 4, context: 131072}
  - {id: Gryphe/MythoMax-L2-13b, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.1003, context: 4000}
  - id: Gryphe/MythoMax-L2-13b
    from: 2026-09-09
    input: 0.1003
    output: 0.1003
    cache_read: 0.05015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 3686
    context: 4096
  - {id: heabsy/cyberheabsy, from: 2026-11-17, input: 1.5, output: 4.5, cache_read: 0.275, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 1048576}
  - id: heabsy/qwen3.8-27b-uncensored-fast
    variant: fast
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 235929
    context: 1048576
  - {id: hermes-high, from: 2026-07-30, until: 2026-09-09, input: 4.998, output: 25.007, context: 1000000}
  - {id: hermes-high, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: hermes-high, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: hermes-low, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - {id: hermes-low, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, cache_write: 0.08333, context: 1048576}
  - id: hermes-low
    from: 2026-11-17
    input: 0.6
    output: 1.1
    cache_read: 0.2
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: hermes-medium, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: hermes-medium, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: hermes-medium, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: holo3-35b-a3b, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.8, context: 65536}
  - {id: holo3-35b-a3b, from: 2026-09-09, input: 0.25, output: 1.8, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 65536}
  - {id: "holo3-35b-a3b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.8, context: 65536}
  - id: "holo3-35b-a3b:thinking"
    from: 2026-09-09
    input: 0.25
    output: 1.8
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 65536
  - {id: huihui-ai/DeepSeek-R1-Distill-Llama-70B-abliterated, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 16384}
  - id: huihui-ai/DeepSeek-R1-Distill-Llama-70B-abliterated
    from: 2026-09-09
    input: 0.7
    output: 0.7
    cache_read: 0.35
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: huihui-ai/DeepSeek-R1-Distill-Qwen-32B-abliterated, from: 2026-05-11, until: 2026-09-09, input: 1.4, output: 1.4, context: 16384}
  - id: huihui-ai/DeepSeek-R1-Distill-Qwen-32B-abliterated
    from: 2026-09-09
    input: 1.4
    output: 1.4
    cache_read: 0.7
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: huihui-ai/Llama-3.1-Nemotron-70B-Instruct-HF-abliterated, from: 2026-05-11, until: 2026-07-30, input: 0.7, output: 0.7, context: 16384}
  - {id: huihui-ai/Llama-3.3-70B-Instruct-abliterated, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 16384}
  - id: huihui-ai/Llama-3.3-70B-Instruct-abliterated
    from: 2026-09-09
    input: 0.7
    output: 0.7
    cache_read: 0.35
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: huihui-ai/Qwen2.5-32B-Instruct-abliterated, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 32768}
  - id: huihui-ai/Qwen2.5-32B-Instruct-abliterated
    from: 2026-09-09
    input: 0.7
    output: 0.7
    cache_read: 0.35
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32768
  - {id: hunyuan-t1-latest, from: 2026-05-11, until: 2026-07-30, input: 0.17, output: 0.66, context: 256000}
  - {id: hunyuan-turbos-20250226, from: 2026-05-11, until: 2026-09-09, input: 0.187, output: 0.374, context: 24000}
  - {id: hyperresearch/ousia-1, from: 2026-11-17, input: 2, output: 10, cache_read: 2, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: ibm-granite/granite-4.1-8b, from: 2026-07-30, until: 2026-09-09, input: 0.05, output: 0.1, cache_read: 0.05, context: 131072}
  - {id: ibm-granite/granite-4.2-8b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.15, cache_read: 0.05, context: 131072}
  - id: ibm-granite/granite-4.2-8b
    from: 2026-11-17
    input: 0.06
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 117964
    context: 131072
  - id: inception/mercury-2.5-preview
    from: 2026-09-09
    input: 0.04
    output: 0.15
    cache_read: 0.004
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 260000
  - {id: inception/mercury-3, from: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: inclusionai/ling-2.6-1t, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 2.5, cache_read: 0.06, context: 262144}
  - {id: inclusionai/ling-2.6-flash, from: 2026-07-30, until: 2026-09-09, input: 0.08, output: 0.24, context: 262144}
  - id: inclusionai/ling-3.0-flash
    from: 2026-09-09
    input: 0.075
    output: 0.22
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - id: inclusionai/ling-3.0-flash-vl
    from: 2026-11-17
    input: 0.06
    output: 0.18
    cache_read: 0.012
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: "inclusionai/ling-3.0-flash:thinking"
    from: 2026-09-09
    input: 0.075
    output: 0.22
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
    listed_as: inclusionai/ling-3.0-flash
  - id: inclusionai/ling-3.0-tiny
    from: 2026-11-17
    input: 0.015
    output: 0.045
    cache_read: 0.003
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - id: "inclusionai/ling-3.0-tiny:thinking"
    from: 2026-11-17
    input: 0.015
    output: 0.045
    cache_read: 0.003
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
    listed_as: inclusionai/ling-3.0-tiny
  - id: inclusionai/ling-3.1-flash
    from: 2026-11-17
    input: 0.075
    output: 0.22
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: inclusionai/ring-2.6-1t, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, context: 262144}
  - id: inference-net/schematron-v2-small
    from: 2026-11-17
    input: 0.05
    output: 0.23
    cache_read: 0.025
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
  - id: inference-net/schematron-v2-turbo
    from: 2026-11-17
    input: 0.03
    output: 0.15
    cache_read: 0.015
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
  - {id: Infermatic/MN-12B-Inferor-v0.0, from: 2026-05-11, until: 2026-09-09, input: 0.255, output: 0.493, context: 16384}
  - {id: inflatebot/MN-12B-Mag-Mell-R1, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: inflatebot/MN-12B-Mag-Mell-R1
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: inflection/inflection-3-pi, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 9.996, context: 8000}
  - {id: inflection/inflection-3-productivity, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 9.996, context: 8000}
  - {id: jamba-large, from: 2026-05-11, until: 2026-09-09, input: 1.989, output: 7.99, context: 256000}
  - {id: jamba-large-1.6, from: 2026-05-11, until: 2026-09-09, input: 1.989, output: 7.99, context: 256000}
  - {id: jamba-large-1.7, from: 2026-05-11, until: 2026-09-09, input: 1.989, output: 7.99, context: 256000}
  - {id: jamba-mini, from: 2026-05-11, until: 2026-09-09, input: 0.1989, output: 0.408, context: 256000}
  - {id: jamba-mini-1.6, from: 2026-05-11, until: 2026-09-09, input: 0.1989, output: 0.408, context: 256000}
  - {id: jamba-mini-1.7, from: 2026-05-11, until: 2026-09-09, input: 0.1989, output: 0.408, context: 256000}
  - {id: KAT-Coder-Air-V1, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.2, context: 128000}
  - {id: KAT-Coder-Exp-72B-1010, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.2, context: 128000}
  - {id: KAT-Coder-Pro-V1, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 6, context: 256000}
  - {id: kimi-k2-instruct-fast, variant: fast, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 2, context: 131072}
  - {id: kimi-k2-instruct-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.8, cache_read: 0.2, context: 131072}
  - id: kimi-k2-instruct-fast
    variant: fast
    from: 2026-11-17
    input: 0.4
    output: 1.8
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 16384
    context: 131072
    retired: true
  - {id: kimi-thinking-preview, from: 2026-05-11, until: 2026-09-09, input: 31.46, output: 31.46, context: 128000}
  - {id: kwaipilot/kat-coder-pro-v2, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 256000}
  - {id: LatitudeGames/Wayfarer-Large-70B-Llama-3.3, from: 2026-05-11, until: 2026-09-09, input: 0.700000007, output: 0.700000007, context: 16384}
  - id: LatitudeGames/Wayfarer-Large-70B-Llama-3.3
    from: 2026-09-09
    input: 0.7
    output: 0.7
    cache_read: 0.35
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: learnlm-1.5-pro-experimental, from: 2026-05-11, until: 2026-09-09, input: 3.502, output: 10.506, context: 32767}
  - {id: lightonai/LightOnOCR-2-1B, from: 2026-11-17, input: 0.1785, output: 0.3465, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 32768}
  - {id: liquid/lfm-2-24b-a2b, from: 2026-07-30, until: 2026-09-09, input: 0.03, output: 0.12, context: 32768}
  - {id: liquid/lfm-2.5-2.6b, from: 2026-09-09, input: 0.1, output: 0.2, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: liquid/lfm-2.5-24b-a2b, from: 2026-11-17, input: 0.05, output: 0.7, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: liquid/lfm-3-1.7b, from: 2026-11-17, input: 0.1, output: 0.25, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 262144}
  - {id: Llama-3.3+(3.1v3.3)-70B-Hanami-x1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3+(3.1v3.3)-70B-New-Dawn-v1.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3+(3v3.3)-70B-TenyxChat-DaybreakStorywriter, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Anthrobomination, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Argunaut-1-SFT, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-ArliAI-RPMax-v1.4, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-ArliAI-RPMax-v2, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-ArliAI-RPMax-v3, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Aurora-Borealis, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Bigger-Body, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Cirrus-x1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Cu-Mai-R1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Damascus-R1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Dark-Ages-v0.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Electra-R1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Electranova-v1.0, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Fallen-R1-v1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Fallen-v1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Forgotten-Abomination-v5.0, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Forgotten-Safeword-3.6, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-GeneticLemonade-Opus, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-GeneticLemonade-Unleashed-v3, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Ignition-v0.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Incandescent-Malevolence, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Legion-V2.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Magnum-v4-SE, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Magnum-v4-SE-Cirrus-x1-SLERP, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Mhnnn-x1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-MiraiFanfare, from: 2026-05-11, until: 2026-07-30, input: 0.493, output: 0.493, context: 32768}
  - {id: Llama-3.3-70B-Mokume-Gane-R1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-MS-Nevoria, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Nova, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Predatorial-Extasy, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Progenitor-V3.3, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-RAWMAW, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Sapphira-0.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Sapphira-0.2, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Shakudo, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-StrawberryLemonade-v1.0, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Strawberrylemonade-v1.2, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-The-Omega-Directive-Unslop-v2.0, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-The-Omega-Directive-Unslop-v2.1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: Llama-3.3-70B-Vulpecula-R1, from: 2026-05-11, until: 2026-07-30, input: 0.306, output: 0.306, context: 32768}
  - {id: LLM360/K2-Think, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 0.68, context: 128000}
  - {id: LLM360/K2-Think, from: 2026-09-09, input: 0.17, output: 0.68, cache_read: 0.085, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: longcat-2.0, from: 2026-09-09, input: 0.75, output: 3, cache_read: 0.015, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: "longcat-2.0:thinking"
    from: 2026-09-09
    input: 0.75
    output: 3
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: meituan/longcat-2.0
  - id: lyber/deepseek-v4.1-flash-1017-abliterated
    from: 2026-11-17
    input: 0.29
    output: 0.99
    cache_read: 0.029
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 126976
    context: 1048576
  - id: lyber/kimi-k3.1-pro-abliterated
    from: 2026-11-17
    input: 4
    output: 15
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: Magistral-Small-2506, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.4, context: 32768}
  - {id: MarinaraSpaghetti/NemoMix-Unleashed-12B, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 32768}
  - {id: MarinaraSpaghetti/NemoMix-Unleashed-12B, from: 2026-09-09, until: 2026-11-17, input: 0.493, output: 0.493, cache_read: 0.2465, context: 32768}
  - {id: meganova-ai/manta-flash-1.0, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.16, context: 16384}
  - id: meganova-ai/manta-flash-1.0
    from: 2026-09-09
    input: 0.02
    output: 0.16
    cache_read: 0.01
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 16384
  - {id: meganova-ai/manta-mini-1.0, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.16, context: 8192}
  - {id: meganova-ai/manta-mini-1.0, from: 2026-09-09, input: 0.02, output: 0.16, cache_read: 0.01, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: meganova-ai/manta-pro-1.0, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.5, context: 32768}
  - {id: meganova-ai/manta-pro-1.0, from: 2026-09-09, input: 0.06, output: 0.5, cache_read: 0.03, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 65536}
  - {id: meituan-longcat/LongCat-Flash-Chat-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.7, context: 128000}
  - id: meituan/longcat-2.5-preview
    from: 2026-11-17
    input: 0.7875
    output: 3.0975
    cache_read: 0.01575
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: mercury-2, from: 2026-07-30, input: 0.25, output: 0.75, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 50000, context: 128000}
  - {id: mercury-coder-small, from: 2026-09-09, input: 0.25, output: 1, cache_read: 0.125, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: Meta-Llama-3-1-8B-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.03, context: 128000}
  - id: Meta-Llama-3-1-8B-Instruct-FP8
    variant: fp8
    from: 2026-09-09
    input: 0.02
    output: 0.03
    cache_read: 0.01
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.0544, output: 0.0544, context: 131072}
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.0544, output: 0.085, cache_read: 0.0272, context: 131072}
  - id: meta-llama/llama-3.1-8b-instruct
    from: 2026-11-17
    input: 0.02
    output: 0.04
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - {id: meta-llama/llama-3.2-3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.0306, output: 0.0493, context: 131072}
  - {id: meta-llama/llama-3.2-3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.0306, output: 0.0493, cache_read: 0.0153, context: 131072}
  - id: meta-llama/llama-3.2-3b-instruct
    from: 2026-11-17
    input: 0.05
    output: 0.33
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 131072
  - {id: meta-llama/llama-3.2-90b-vision-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.901, output: 0.901, context: 131072}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.23, context: 131072}
  - id: meta-llama/llama-3.3-70b-instruct
    from: 2026-09-09
    input: 0.05
    output: 0.23
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - {id: meta-llama/llama-4-maverick, from: 2026-05-11, until: 2026-09-09, input: 0.18, output: 0.8, context: 1048576}
  - {id: meta-llama/llama-4-maverick, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, context: 1048576}
  - id: meta-llama/llama-4-maverick
    from: 2026-11-17
    input: 0.35
    output: 1
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: meta-llama/llama-4-scout, from: 2026-05-11, until: 2026-09-09, input: 0.085, output: 0.46, context: 328000}
  - id: meta-llama/llama-4-scout
    from: 2026-09-09
    input: 0.085
    output: 0.46
    cache_read: 0.0425
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 328000
  - id: meta/muse-ember
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.004
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 1048576
    context: 1048576
  - id: meta/muse-glimmer-30b
    from: 2026-09-09
    input: 0.35
    output: 1.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 117964
    context: 131072
  - id: meta/muse-spark-1.1
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: meta/muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: meta/muse-spark-1.2-contributor
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: meta/muse-spark-1.3
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-1.3-contributor
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: meta/muse-wonder
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 1048576
    context: 1048576
  - {id: microsoft/MAI-DS-R1-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.3, context: 128000}
  - {id: microsoft/wizardlm-2-8x22b, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 65536}
  - id: microsoft/wizardlm-2-8x22b
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 8192
    context: 65536
  - {id: MiniMax-M1, from: 2026-05-11, until: 2026-09-09, input: 0.1394, output: 1.3328, context: 1000000}
  - {id: MiniMax-M1, from: 2026-09-09, until: 2026-11-17, input: 0.1394, output: 1.3328, cache_read: 0.0697, context: 1000000}
  - {id: MiniMax-M2, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 1.53, context: 200000}
  - {id: MiniMax-M2, from: 2026-09-09, until: 2026-11-17, input: 0.17, output: 1.53, cache_read: 0.085, context: 200000}
  - {id: minimax/minimax-01, from: 2026-05-11, until: 2026-09-09, input: 0.1394, output: 1.122, context: 1000192}
  - id: minimax/minimax-01
    from: 2026-09-09
    input: 0.1394
    output: 1.122
    cache_read: 0.0697
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 16384
    context: 1000192
  - id: minimax/minimax-latest
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 80000
    context: 512000
  - {id: minimax/minimax-m2, from: 2026-11-17, input: 0.17, output: 1.53, cache_read: 0.085, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: minimax/minimax-m2-her, from: 2026-05-11, until: 2026-09-09, input: 0.302, output: 1.207, context: 65532}
  - {id: minimax/minimax-m2-her, from: 2026-09-09, until: 2026-11-17, input: 0.302, output: 1.207, cache_read: 0.151, context: 65532}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-09-09, input: 0.33, output: 1.32, context: 200000}
  - {id: minimax/minimax-m2.1, from: 2026-09-09, until: 2026-11-17, input: 0.33, output: 1.32, cache_read: 0.165, context: 200000}
  - {id: minimax/minimax-m2.1, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: minimax/minimax-m2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax/minimax-m2.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, context: 204800}
  - {id: minimax/minimax-m2.5, from: 2026-11-17, input: 0.295, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-09-09, until: 2026-11-17, input: 0.315, output: 1.26, cache_read: 0.1575, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-11-17, input: 0.21, output: 0.84, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.7-turbo, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.4, context: 204800}
  - {id: minimax/minimax-m2.7-turbo, from: 2026-09-09, input: 0.6, output: 2.4, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m3, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 80000, context: 512000}
  - id: minimax/minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1048576
  - id: "minimax/minimax-m3:thinking"
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 80000
    context: 512000
    listed_as: minimax/minimax-m3
  - {id: MiniMaxAI/MiniMax-M1-80k, from: 2026-05-11, until: 2026-09-09, input: 0.6052, output: 2.4225, context: 1000000}
  - {id: MiniMaxAI/MiniMax-M1-80k, from: 2026-09-09, until: 2026-11-17, input: 0.6052, output: 2.4225, cache_read: 0.3026, context: 1000000}
  - {id: miromind-ai/mirothinker-v1.5-235b, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 32768}
  - {id: mirothinker-1-7-deepresearch, from: 2026-07-30, until: 2026-09-09, input: 4, output: 25, context: 262144}
  - {id: mirothinker-1-7-deepresearch-mini, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 10, context: 262144}
  - {id: mistral-code-agent-latest, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 2, context: 262144}
  - {id: mistral-code-agent-latest, from: 2026-09-09, input: 0.4, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: mistral-code-latest, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.9, context: 256000}
  - {id: mistral-code-latest, from: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 256000}
  - {id: Mistral-Nemo-12B-Instruct-2407, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.01, context: 16384}
  - {id: mistral-small-31-24b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.3, context: 128000}
  - {id: mistral-small-31-24b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.05, context: 128000}
  - {id: mistral/mistral-medium-3.5, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 7.5, context: 256000}
  - {id: mistral/mistral-medium-3.5, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.75, context: 256000}
  - {id: "mistral/mistral-medium-3.5:thinking", from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 7.5, context: 256000}
  - {id: "mistral/mistral-medium-3.5:thinking", from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.75, context: 256000}
  - {id: mistralai/codestral-2508, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.9, context: 256000}
  - {id: mistralai/codestral-2508, from: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.15, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 256000}
  - {id: mistralai/devstral-2-123b-instruct-2512, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.4, context: 262144}
  - id: mistralai/devstral-2-123b-instruct-2512
    from: 2026-09-09
    input: 0.4
    output: 1.4
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 262144
  - {id: mistralai/Devstral-Small-2505, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.06, context: 32768}
  - {id: mistralai/Devstral-Small-2505, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.06, cache_read: 0.03, context: 32768}
  - id: mistralai/devstral-small-2505
    from: 2026-11-17
    input: 0.06
    output: 0.06
    cache_read: 0.03
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32768
  - {id: mistralai/ministral-14b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 262144}
  - {id: mistralai/ministral-14b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.1, context: 262144}
  - id: mistralai/ministral-14b-2512
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: mistralai/ministral-14b-instruct-2512, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 262144}
  - {id: mistralai/ministral-14b-instruct-2512, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.05, context: 262144}
  - id: mistralai/ministral-14b-instruct-2512
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
    listed_as: mistral/ministral-14b-2512
  - {id: mistralai/ministral-3b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.1, context: 131072}
  - {id: mistralai/ministral-3b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.05, context: 131072}
  - id: mistralai/ministral-3b-2512
    from: 2026-11-17
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - {id: mistralai/ministral-8b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.15, context: 262144}
  - {id: mistralai/ministral-8b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.075, context: 262144}
  - id: mistralai/ministral-8b-2512
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: mistralai/mistral-7b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.0544, output: 0.0544, context: 32768}
  - {id: mistralai/mistral-large, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 6.001, context: 128000}
  - id: mistralai/mistral-large
    from: 2026-09-09
    input: 2.006
    output: 6.001
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 102400
    context: 128000
  - {id: mistralai/mistral-large-3-675b-instruct-2512, from: 2026-05-11, until: 2026-09-09, input: 1, output: 3, context: 262144}
  - {id: mistralai/mistral-large-3-675b-instruct-2512, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3, cache_read: 0.5, context: 262144}
  - id: mistralai/mistral-large-4
    from: 2026-11-17
    input: 0.68
    output: 2.09
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 524288
  - {id: mistralai/mistral-medium-3, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 131072}
  - id: mistralai/mistral-medium-3
    from: 2026-09-09
    input: 0.4
    output: 2
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - {id: mistralai/mistral-medium-3.1, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 131072}
  - {id: mistralai/mistral-medium-3.1, from: 2026-09-09, input: 0.4, output: 2, cache_read: 0.2, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - id: mistralai/mistral-medium-3.5
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 256000
  - id: "mistralai/mistral-medium-3.5:thinking"
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 256000
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.1207, context: 16384}
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-09-09, until: 2026-11-17, input: 0.1003, output: 0.1207, cache_read: 0.05015, context: 16384}
  - id: mistralai/mistral-nemo-instruct-2407
    from: 2026-11-17
    input: 0.1003
    output: 0.1207
    cache_read: 0.05015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: mistralai/mistral-saba, from: 2026-05-11, until: 2026-09-09, input: 0.1989, output: 0.595, context: 32000}
  - id: mistralai/mistral-saba
    from: 2026-09-09
    input: 0.1989
    output: 0.595
    cache_read: 0.09945
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 26214
    context: 32768
  - {id: mistralai/mistral-small-24b-instruct-2501, from: 2026-11-17, input: 0.1155, output: 0.3465, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 32768}
  - id: mistralai/mistral-small-3.1-24b-instruct
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 102400
    context: 128000
  - id: mistralai/mistral-small-3.2-24b-instruct
    from: 2026-11-17
    input: 0.2
    output: 0.4
    cache_read: 0.1
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: mistralai/mistral-small-4-119b-2603, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 1.4, context: 262144}
  - id: mistralai/mistral-small-4-119b-2603
    from: 2026-09-09
    input: 0.4
    output: 1.4
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - {id: "mistralai/mistral-small-4-119b-2603:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 1.4, context: 262144}
  - id: "mistralai/mistral-small-4-119b-2603:thinking"
    from: 2026-09-09
    input: 0.4
    output: 1.4
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
    listed_as: mistral/mistral-small-2603
  - {id: mistralai/mistral-small-creative, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 32768}
  - {id: mistralai/mistral-tiny, from: 2026-05-11, until: 2026-07-30, input: 0.255, output: 0.255, context: 32000}
  - {id: mistralai/mixtral-8x22b-instruct-v0.1, from: 2026-05-11, until: 2026-09-09, input: 0.9, output: 0.9, context: 65536}
  - id: mistralai/mixtral-8x22b-instruct-v0.1
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 52428
    context: 65536
    listed_as: mistral/mixtral-8x22b-instruct
  - {id: mistralai/mixtral-8x7b-instruct-v0.1, from: 2026-05-11, until: 2026-09-09, input: 0.27, output: 0.27, context: 32768}
  - {id: mlabonne/NeuralDaredevil-8B-abliterated, from: 2026-05-11, until: 2026-09-09, input: 0.44, output: 0.44, context: 8192}
  - id: mlabonne/NeuralDaredevil-8B-abliterated
    from: 2026-09-09
    input: 0.44
    output: 0.44
    cache_read: 0.22
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 8192
  - id: moondream/moondream3-preview
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.15
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 4096
    context: 32000
  - id: moondream/moondream3.1-9b-a2b
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.15
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 4096
    context: 32000
  - {id: moonshotai/Kimi-Dev-72B, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 0.4, context: 128000}
  - {id: moonshotai/kimi-k2-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 2, context: 256000}
  - {id: moonshotai/kimi-k2-instruct, from: 2026-09-09, input: 0.4, output: 1.8, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 256000}
  - {id: moonshotai/kimi-k2-instruct-0711, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 2, context: 128000}
  - id: moonshotai/kimi-k2-instruct-0711
    from: 2026-09-09
    input: 0.4
    output: 1.8
    cache_read: 0.2
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 128000
    listed_as: moonshotai/kimi-k2
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 256000}
  - id: moonshotai/Kimi-K2-Instruct-0905
    from: 2026-09-09
    input: 0.4
    output: 1.8
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 100352
    context: 262144
  - {id: moonshotai/kimi-k2-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 256000}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k2-thinking-original, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, context: 256000}
  - {id: moonshotai/kimi-k2-thinking-turbo-original, from: 2026-05-11, until: 2026-09-09, input: 1.15, output: 8, context: 256000}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.9, context: 256000}
  - {id: moonshotai/kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.9, cache_read: 0.15, context: 256000}
  - id: moonshotai/kimi-k2.5
    from: 2026-11-17
    input: 0.557
    output: 2.832
    cache_read: 0.0912
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: "moonshotai/kimi-k2.5:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.9, context: 256000}
  - {id: "moonshotai/kimi-k2.5:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.9, cache_read: 0.15, context: 256000}
  - id: "moonshotai/kimi-k2.5:thinking"
    from: 2026-11-17
    input: 0.6265
    output: 3.2187
    cache_read: 0.1053
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
    listed_as: moonshotai/kimi-k2.5
  - {id: moonshotai/kimi-k2.6, from: 2026-05-11, until: 2026-09-09, input: 0.53, output: 2.73, context: 256000}
  - id: moonshotai/kimi-k2.6
    from: 2026-09-09
    input: 0.5
    output: 2.6
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: "moonshotai/kimi-k2.6:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.53, output: 2.73, context: 256000}
  - id: "moonshotai/kimi-k2.6:thinking"
    from: 2026-09-09
    input: 0.5
    output: 2.6
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
    listed_as: moonshotai/kimi-k2.6
  - id: moonshotai/kimi-k2.7-code
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 1.9
    output: 8
    cache_read: 0.32
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: moonshotai/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, context: 1048576}
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 0.45
    output: 9.6
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro
    from: 2026-11-17
    input: 1.4
    output: 7
    cache_read: 0.14
    cache_write: 1.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/kimi-latest, from: 2026-07-30, until: 2026-09-09, input: 0.5, output: 2.6, cache_read: 0.125, context: 256000}
  - {id: moonshotai/kimi-latest, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, context: 1048576}
  - id: moonshotai/kimi-latest
    from: 2026-11-17
    input: 1.4
    output: 7
    cache_read: 0.14
    cache_write: 1.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - {id: nanogpt/coding-router, from: 2026-07-30, input: 1.1, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: "nanogpt/coding-router:high"
    from: 2026-07-30
    input: 1.1
    output: 2.2
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: "nanogpt/coding-router:low"
    from: 2026-07-30
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: "nanogpt/coding-router:max", from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: "nanogpt/coding-router:medium"
    from: 2026-07-30
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: NeverSleep/Llama-3-Lumimaid-70B-v0.1, from: 2026-05-11, until: 2026-07-30, input: 2.006, output: 2.006, context: 16384}
  - {id: NeverSleep/Lumimaid-v0.2-70B, from: 2026-05-11, until: 2026-09-09, input: 1, output: 1.5, context: 16384}
  - {id: NeverSleep/Lumimaid-v0.2-70B, from: 2026-09-09, input: 1, output: 1.5, cache_read: 0.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 16384}
  - {id: nex-agi/deepseek-v3.1-nex-n1, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.42, context: 128000}
  - id: nex-agi/nex-n2.5-mini
    from: 2026-11-17
    input: 0.025
    output: 0.1
    cache_read: 0.0025
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: nex-agi/nex-n2.5-pro
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: nex-agi/nex-n2.6, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: nothingiisreal/L3.1-70B-Celeste-V0.1-BF16, variant: bf16, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: nothingiisreal/L3.1-70B-Celeste-V0.1-BF16
    variant: bf16
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: NousResearch 2/DeepHermes-3-Mistral-24B-Preview, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.3, context: 128000}
  - {id: NousResearch 2/hermes-3-llama-3.1-70b, from: 2026-05-11, until: 2026-07-30, input: 0.408, output: 0.408, context: 65536}
  - {id: NousResearch 2/hermes-4-405b, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 128000}
  - {id: "NousResearch 2/hermes-4-405b:thinking", from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 128000}
  - {id: NousResearch 2/hermes-4-70b, from: 2026-05-11, until: 2026-07-30, input: 0.2006, output: 0.3995, context: 128000}
  - {id: "NousResearch 2/Hermes-4-70B:thinking", from: 2026-05-11, until: 2026-07-30, input: 0.2006, output: 0.3995, context: 128000}
  - {id: NousResearch/DeepHermes-3-Mistral-24B-Preview, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.3, context: 128000}
  - {id: NousResearch/hermes-3-llama-3.1-70b, from: 2026-07-30, until: 2026-09-09, input: 0.408, output: 0.408, context: 65536}
  - {id: NousResearch/hermes-3-llama-3.1-70b, from: 2026-09-09, until: 2026-11-17, input: 0.408, output: 0.408, cache_read: 0.204, context: 65536}
  - {id: NousResearch/hermes-4-405b, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 128000}
  - {id: NousResearch/hermes-4-405b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, context: 128000}
  - {id: "NousResearch/hermes-4-405b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 128000}
  - {id: "NousResearch/hermes-4-405b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, context: 128000}
  - {id: NousResearch/hermes-4-70b, from: 2026-07-30, until: 2026-09-09, input: 0.2006, output: 0.3995, context: 128000}
  - {id: "NousResearch/Hermes-4-70B:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.2006, output: 0.3995, context: 128000}
  - {id: nvidia/Llama-3.1-Nemotron-70B-Instruct-HF, from: 2026-05-11, until: 2026-09-09, input: 0.357, output: 0.408, context: 16384}
  - id: nvidia/Llama-3.1-Nemotron-70B-Instruct-HF
    from: 2026-09-09
    input: 0.357
    output: 0.408
    cache_read: 0.1785
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
    listed_as: nvidia/llama-3.1-nemotron-70b-instruct
  - {id: nvidia/Llama-3.1-Nemotron-Ultra-253B-v1, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 0.8, context: 128000}
  - {id: nvidia/Llama-3.3-Nemotron-Super-49B-v1, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.15, context: 128000}
  - id: nvidia/Llama-3.3-Nemotron-Super-49B-v1
    from: 2026-09-09
    input: 0.15
    output: 0.15
    cache_read: 0.075
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: nvidia/Llama-3_3-Nemotron-Super-49B-v1_5, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.25, context: 128000}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 0.68, context: 256000}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.17, output: 0.68, cache_read: 0.085, context: 262144}
  - id: nvidia/nemotron-3-nano-30b-a3b
    from: 2026-11-17
    input: 0.05
    output: 0.2
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 235929
    context: 262144
  - {id: nvidia/nemotron-3-nano-omni-30b-a3b-reasoning, from: 2026-07-30, until: 2026-09-09, input: 0.105, output: 0.42, context: 256000}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-07-30, until: 2026-09-09, input: 0.05, output: 0.25, context: 262144}
  - id: nvidia/nemotron-3-super-120b-a12b
    from: 2026-09-09
    input: 0.05
    output: 0.25
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 262144
  - {id: "nvidia/nemotron-3-super-120b-a12b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.05, output: 0.25, context: 262144}
  - id: "nvidia/nemotron-3-super-120b-a12b:thinking"
    from: 2026-09-09
    input: 0.05
    output: 0.25
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 262144
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.5, cache_read: 0.25, context: 1000000}
  - id: nvidia/nemotron-3-ultra-550b-a55b
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 512288
  - {id: "nvidia/nemotron-3-ultra-550b-a55b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.5, cache_read: 0.25, context: 1000000}
  - id: "nvidia/nemotron-3-ultra-550b-a55b:thinking"
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
    listed_as: nvidia/nemotron-3-ultra-550b-a55b
  - id: nvidia/nemotron-3.5-content-safety
    from: 2026-11-17
    input: 0.05
    output: 0.15
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - id: nvidia/nemotron-3.5-lightning
    from: 2026-09-09
    input: 0.05
    output: 0.2
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - id: "nvidia/nemotron-3.5-lightning:thinking"
    from: 2026-09-09
    input: 0.05
    output: 0.2
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
    listed_as: nvidia/nemotron-3.5-lightning-30b-a3b
  - id: nvidia/nemotron-3.5-super-vl
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 262144
  - {id: nvidia/nvidia-nemotron-nano-9b-v2, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 0.68, context: 128000}
  - {id: openai/chatgpt-4o-latest, from: 2026-05-11, until: 2026-07-30, input: 4.998, output: 14.994, context: 128000}
  - {id: openai/gpt-3.5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 16385}
  - {id: openai/gpt-4-turbo, from: 2026-05-11, until: 2026-11-17, input: 10, output: 30, context: 128000}
  - {id: openai/gpt-4-turbo-preview, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 30.005, context: 128000}
  - {id: openai/gpt-4.1, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, context: 1047576}
  - {id: openai/gpt-4.1, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4.1-mini, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.6, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 1047576}
  - id: openai/gpt-4.1-nano
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4o, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 9.996, context: 128000}
  - {id: openai/gpt-4o, from: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-2024-08-06, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 9.996, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-09-09
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-2024-11-20, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 128000}
  - id: openai/gpt-4o-2024-11-20
    from: 2026-09-09
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini, from: 2026-05-11, until: 2026-09-09, input: 0.1496, output: 0.595, context: 128000}
  - id: openai/gpt-4o-mini
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini-search-preview, from: 2026-05-11, until: 2026-09-09, input: 0.088, output: 0.35, context: 128000}
  - {id: openai/gpt-4o-search-preview, from: 2026-05-11, until: 2026-09-09, input: 1.47, output: 5.88, context: 128000}
  - {id: openai/gpt-5, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-chat-latest, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 256000}
  - {id: openai/gpt-5-mini, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 2, context: 400000}
  - id: openai/gpt-5-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-nano, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.4, context: 400000}
  - id: openai/gpt-5-nano
    from: 2026-09-09
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-pro, from: 2026-05-11, until: 2026-09-09, input: 15, output: 120, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-09-09, input: 15, output: 120, cache_read: 1.5, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-2025-11-13, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, context: 1000000}
  - {id: openai/gpt-5.1-2025-11-13, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-chat, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5.1-chat-latest, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, context: 400000}
  - id: openai/gpt-5.1-codex
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-codex-max, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 20, context: 400000}
  - id: openai/gpt-5.1-codex-max
    from: 2026-09-09
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 2, context: 400000}
  - id: openai/gpt-5.1-codex-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-chat, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, context: 400000}
  - id: openai/gpt-5.2-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, until: 2026-09-09, input: 21, output: 168, context: 400000}
  - id: openai/gpt-5.3-codex
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4, from: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.4-mini
    from: 2026-07-30
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-07-30
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-pro, from: 2026-07-30, until: 2026-09-09, input: 30, output: 180, cache_read: 3, context: 922000}
  - {id: openai/gpt-5.5, from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.6-luna
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-luna-pro
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-luna
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-5.6-sol-pro, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-sol-pro
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
  - id: openai/gpt-5.6-terra
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-terra-pro
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-terra
  - id: openai/gpt-6-astra
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-astra-pro
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-luna-pro
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-sol-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6.1-sol-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6.1-terra-pro
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-astra-latest
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-chat-latest, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, context: 400000}
  - {id: openai/gpt-chat-latest, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-chat-latest
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-latest, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, context: 1000000}
  - id: openai/gpt-latest
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-luna-latest
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.25, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 0.75, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.03, output: 0.15, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-09-09, input: 0.04, output: 0.15, context: 128000}
  - {id: openai/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.3, context: 128000}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.018, output: 0.09, cache_read: 0.009, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-05-11, input: 0.075, output: 0.3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 131072}
  - id: openai/gpt-sol-latest
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-terra-latest
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/o1, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 59.993, context: 200000}
  - {id: openai/o1, from: 2026-09-09, input: 15, output: 60, cache_read: 7.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o1-preview, from: 2026-05-11, until: 2026-09-09, input: 14.994, output: 59.993, context: 128000}
  - {id: openai/o1-pro, from: 2026-05-11, until: 2026-09-09, input: 150, output: 600, context: 200000}
  - {id: openai/o1-pro, from: 2026-09-09, until: 2026-11-17, input: 150, output: 600, cache_read: 75, context: 200000}
  - {id: openai/o3, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, context: 200000}
  - {id: openai/o3, from: 2026-09-09, input: 2, output: 8, cache_read: 1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o3-deep-research, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 200000}
  - {id: openai/o3-mini, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, context: 200000}
  - {id: openai/o3-mini, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o3-mini-high, from: 2026-05-11, until: 2026-09-09, input: 0.64, output: 2.588, context: 200000}
  - {id: openai/o3-mini-high, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o3-mini-low, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 200000}
  - {id: openai/o3-mini-low, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o3-pro-2025-06-10, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 200000}
  - {id: openai/o3-pro-2025-06-10, from: 2026-09-09, input: 22, output: 88, cache_read: 11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, context: 200000}
  - {id: openai/o4-mini, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o4-mini-deep-research, from: 2026-05-11, until: 2026-09-09, input: 9.996, output: 19.992, context: 200000}
  - {id: openai/o4-mini-high, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, context: 200000}
  - {id: openai/o4-mini-high, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - id: orca/orcacyber-flash-1.0
    from: 2026-11-17
    input: 0.8
    output: 1.6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048064
  - id: "orca/orcacyber-flash-1.0:thinking"
    from: 2026-11-17
    input: 0.8
    output: 1.6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048064
  - id: orca/orcacyber-glm-5.3-flash
    from: 2026-11-17
    input: 0.8
    output: 1.6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048064
  - id: orca/orcacyber-k3.1-pro
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048064
  - {id: orca/orcacyber-mimo-flash, from: 2026-11-17, input: 0.8, output: 1.6, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048064}
  - id: orca/orcacyber-minimax-m3.1-flash
    from: 2026-11-17
    input: 0.8
    output: 1.6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 261632
  - id: orca/orcacyber-qwen3.8-flash-next
    from: 2026-11-17
    input: 0.8
    output: 1.6
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 261632
  - {id: orca/orcacyber-zero-1.5, from: 2026-11-17, input: 3, output: 7.5, cache_read: 0.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 999488}
  - id: ornith-ai/ornith-1.5-122b
    from: 2026-11-17
    input: 0.26
    output: 2.08
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: ornith-ai/ornith-1.5-35b-a3b
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: "ornith-ai/ornith-1.5-35b-a3b:thinking"
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: ornith-ai/ornith-1.5-9b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.05, context: 262144}
  - {id: "ornith-ai/ornith-1.5-9b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.05, context: 262144}
  - {id: owl, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.3, context: 1048756}
  - {id: pamanseau/OpenReasoning-Nemotron-32B, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 32768}
  - id: pamanseau/OpenReasoning-Nemotron-32B
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - id: particle-ai/particle-1
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: perceptron/perceptron-mk1, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 1.5, context: 32768}
  - id: perceptron/perceptron-mk1
    from: 2026-09-09
    input: 0.15
    output: 1.5
    cache_read: 0.075
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 8192
    context: 32768
  - id: perceptron/perceptron-mk1.5
    from: 2026-11-17
    input: 0.15
    output: 1.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
    context: 36864
  - {id: perplexity-academic-researcher, from: 2026-09-09, until: 2026-11-17, input: 2, output: 8, cache_read: 1, context: 128000}
  - {id: phi-4-mini-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 0.68, context: 128000}
  - {id: phi-4-mini-instruct, from: 2026-09-09, input: 0.17, output: 0.68, cache_read: 0.085, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: phi-4-multimodal-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.11, context: 128000}
  - id: phi-4-multimodal-instruct
    from: 2026-09-09
    input: 0.07
    output: 0.11
    cache_read: 0.035
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: pokee-isaac, from: 2026-09-09, input: 0.15, output: 1, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 60000, context: 250000}
  - {id: poolside/laguna-m.1, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.4, context: 262144}
  - {id: poolside/laguna-s-2.1, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.01, context: 1048576}
  - {id: "poolside/laguna-s-2.1:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.01, context: 1048576}
  - {id: poolside/laguna-xs.2, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.4, context: 262144}
  - id: pqhaz/DeepSeek-V4.1-Flash-1017-heretic
    from: 2026-11-17
    input: 0.198
    output: 0.792
    cache_read: 0.0132
    cache_write: 0.198
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 512000
  - id: "pqhaz/DeepSeek-V4.1-Flash-1017-heretic:thinking"
    from: 2026-11-17
    input: 0.198
    output: 0.792
    cache_read: 0.0132
    cache_write: 0.198
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 512000
  - id: prism-ml/ternary-bonsai-2-27b
    from: 2026-11-17
    input: 0.075
    output: 0.5
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: prism-ml/ternary-bonsai-2-9b
    from: 2026-11-17
    input: 0.08
    output: 0.13
    cache_read: 0.04
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 262144
  - {id: qvq-max, from: 2026-05-11, until: 2026-09-09, input: 1.4, output: 5.3, context: 128000}
  - {id: qvq-max, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4.8, cache_read: 0.6, context: 128000}
  - {id: qwen-3.6-plus, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.7, context: 991800}
  - {id: qwen-3.6-plus, from: 2026-09-09, until: 2026-11-17, input: 0.325, output: 1.95, cache_read: 0.0325, cache_write: 0.40625, context: 991808}
  - {id: qwen-long, from: 2026-05-11, until: 2026-09-09, input: 0.1003, output: 0.408, context: 10000000}
  - {id: qwen-long, from: 2026-09-09, until: 2026-11-17, input: 0.1003, output: 0.408, cache_read: 0.05015, context: 10000000}
  - {id: qwen-max, from: 2026-05-11, until: 2026-09-09, input: 1.5997, output: 6.392, context: 32000, listed_as: qwen/qwen-max-2025-01-25}
  - {id: qwen-max, from: 2026-09-09, until: 2026-11-17, input: 1.5997, output: 6.392, cache_read: 0.79985, context: 32000, listed_as: qwen/qwen-max-2025-01-25}
  - {id: qwen-plus, from: 2026-05-11, until: 2026-09-09, input: 0.3995, output: 1.2002, context: 995904}
  - {id: qwen-plus, from: 2026-09-09, until: 2026-11-17, input: 0.3995, output: 1.2002, cache_read: 0.19975, context: 995904}
  - {id: qwen-turbo, from: 2026-05-11, until: 2026-09-09, input: 0.04998, output: 0.2006, context: 1000000}
  - {id: qwen-turbo, from: 2026-09-09, until: 2026-11-17, input: 0.04998, output: 0.2006, cache_read: 0.02499, context: 1000000}
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-07-30, until: 2026-09-09, input: 0.357, output: 0.408, context: 131072}
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.357, output: 0.408, cache_read: 0.1785, context: 131072}
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-11-17, input: 0.36, output: 0.4, cache_read: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 131072}
  - id: qwen/qwen-max
    from: 2026-11-17
    input: 1.5997
    output: 6.392
    cache_read: 0.79985
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32000
    listed_as: qwen/qwen-max-2025-01-25
  - {id: qwen/qwen-plus, from: 2026-11-17, input: 0.3995, output: 1.2002, cache_read: 0.19975, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 995904}
  - {id: qwen/qwen-turbo, from: 2026-11-17, input: 0.04998, output: 0.2006, cache_read: 0.02499, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 1000000}
  - {id: qwen/Qwen2.5-Coder-32B-Instruct, from: 2026-07-30, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 32000}
  - {id: qwen/Qwen2.5-Coder-32B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.2006, output: 0.2006, cache_read: 0.1003, context: 32000}
  - id: qwen/qwen2.5-coder-32b-instruct
    from: 2026-11-17
    input: 0.2006
    output: 0.2006
    cache_read: 0.1003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32000
  - id: qwen/qwen2.5-vl-72b-instruct
    from: 2026-11-17
    input: 0.69989
    output: 0.69989
    cache_read: 0.349945
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32000
    context: 32000
  - {id: qwen/qwen3-14b, from: 2026-07-30, until: 2026-09-09, input: 0.08, output: 0.24, context: 41000}
  - {id: qwen/qwen3-14b, from: 2026-09-09, input: 0.08, output: 0.24, cache_read: 0.04, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 41000}
  - {id: qwen/qwen3-235b-a22b, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.5, context: 41000}
  - {id: qwen/qwen3-235b-a22b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.5, cache_read: 0.15, context: 262144}
  - {id: qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.5, context: 256000}
  - {id: qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.5, cache_read: 0.065, context: 262144}
  - id: qwen/qwen3-235b-a22b-instruct-2507
    from: 2026-11-17
    input: 0.09495
    output: 0.58025
    cache_read: 0.047475
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
  - {id: qwen/Qwen3-235B-A22B-Instruct-2507-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.5, context: 256000}
  - {id: qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.5, context: 256000}
  - {id: qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.5, cache_read: 0.15, context: 131072}
  - id: qwen/qwen3-235b-a22b-thinking-2507
    from: 2026-11-17
    input: 0.3
    output: 0.5
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 81920
    context: 131072
  - {id: qwen/qwen3-30b-a3b, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.3, context: 41000}
  - {id: qwen/qwen3-30b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.05, context: 41000}
  - {id: qwen/qwen3-30b-a3b, from: 2026-11-17, input: 0.12, output: 0.5, cache_read: 0.12, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 41000}
  - id: qwen/qwen3-30b-a3b-instruct-2507
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.1
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 256000
  - {id: qwen/qwen3-32b, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.3, context: 41000}
  - {id: qwen/qwen3-32b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.05, context: 41000}
  - {id: qwen/qwen3-32b, from: 2026-11-17, input: 0.08, output: 0.28, cache_read: 0.08, tool_calls: true, structured_output: false, input_modalities: [text, pdf], max_output: 32768, context: 41000}
  - {id: qwen/Qwen3-8B, from: 2026-07-30, until: 2026-09-09, input: 0.47, output: 0.47, context: 41000}
  - {id: qwen/Qwen3-8B, from: 2026-09-09, until: 2026-11-17, input: 0.47, output: 0.47, cache_read: 0.235, context: 41000}
  - {id: qwen/qwen3-8b, from: 2026-11-17, input: 0.47, output: 0.47, cache_read: 0.235, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 41000}
  - {id: qwen/qwen3-coder, from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.5, context: 262000}
  - id: qwen/qwen3-coder
    from: 2026-09-09
    input: 0.13
    output: 0.5
    cache_read: 0.065
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 262000
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - id: qwen/qwen3-coder-30b-a3b-instruct
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 128000
  - {id: qwen/qwen3-coder-flash, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.5, context: 128000}
  - {id: qwen/qwen3-coder-flash, from: 2026-09-09, input: 0.3, output: 1.5, cache_read: 0.15, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 128000}
  - {id: qwen/qwen3-coder-next, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 1.5, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.5, cache_read: 0.1, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-11-17, input: 0.12, output: 0.8, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3-coder-plus, from: 2026-07-30, until: 2026-09-09, input: 1, output: 5, context: 128000}
  - {id: qwen/qwen3-coder-plus, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, cache_read: 0.5, context: 128000}
  - {id: qwen/qwen3-max, from: 2026-07-30, until: 2026-09-09, input: 1.08018, output: 5.4009, context: 256000}
  - {id: qwen/qwen3-max, from: 2026-09-09, until: 2026-11-17, input: 1.2002, output: 6.001, cache_read: 0.6001, context: 256000}
  - {id: qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 0.65, context: 256000}
  - {id: qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.65, cache_read: 0.075, context: 262144}
  - id: qwen/qwen3-next-80b-a3b-instruct
    from: 2026-11-17
    input: 0.09
    output: 1.1
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 0.65, context: 256000}
  - id: qwen/qwen3-next-80b-a3b-thinking
    from: 2026-09-09
    input: 0.15
    output: 0.65
    cache_read: 0.075
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 256000
  - {id: qwen/Qwen3-VL-235B-A22B-Instruct, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, context: 128000}
  - {id: qwen/Qwen3-VL-235B-A22B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, context: 131072}
  - id: qwen/qwen3-vl-235b-a22b-instruct
    from: 2026-11-17
    input: 0.3
    output: 1.9
    cache_read: 0.15
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: qwen/qwen3-vl-235b-a22b-thinking
    from: 2026-11-17
    input: 0.5
    output: 6
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-11-17, input: 0.26, output: 2.08, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - id: "qwen/qwen3.5-122b-a10b:thinking"
    from: 2026-11-17
    input: 0.26
    output: 2.08
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
    listed_as: qwen/qwen3.5-122b-a10b
  - id: qwen/qwen3.5-27b
    from: 2026-11-17
    input: 0.2
    output: 1.75
    cache_read: 0.02
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 260096
  - id: "qwen/qwen3.5-27b:thinking"
    from: 2026-11-17
    input: 0.2
    output: 1.75
    cache_read: 0.02
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 260096
    listed_as: qwen/qwen3.5-27b
  - id: qwen/qwen3.5-35b-a3b
    from: 2026-11-17
    input: 0.14
    output: 1
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 260096
  - id: "qwen/qwen3.5-35b-a3b:thinking"
    from: 2026-11-17
    input: 0.14
    output: 1
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 260096
    listed_as: qwen/qwen3.5-35b-a3b
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3.6, context: 258048}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3.6, cache_read: 0.3, context: 258048}
  - id: qwen/qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.45
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen3.5-397b-a17b-thinking, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 3.6, context: 258048}
  - {id: qwen/qwen3.5-397b-a17b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3.6, cache_read: 0.3, context: 258048}
  - id: "qwen/qwen3.5-397b-a17b:thinking"
    from: 2026-11-17
    input: 0.45
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3.5-397b-a17b
  - {id: qwen/qwen3.5-9b, from: 2026-07-30, until: 2026-09-09, input: 0.05, output: 0.15, context: 256000}
  - {id: qwen/qwen3.5-9b, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.15, cache_read: 0.025, context: 256000}
  - id: qwen/qwen3.5-9b
    from: 2026-11-17
    input: 0.05
    output: 0.15
    cache_read: 0.008
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: qwen/qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
  - id: "qwen/qwen3.5-flash:thinking"
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
    listed_as: qwen/qwen3.5-flash
  - {id: qwen/qwen3.5-plus, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.04, context: 983616}
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 983616
  - {id: qwen/qwen3.5-plus-thinking, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.04, context: 983616}
  - id: "qwen/qwen3.5-plus:thinking"
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 983616
    listed_as: qwen/qwen3.5-plus
  - id: qwen/qwen3.6-27b
    from: 2026-11-17
    input: 0.203
    output: 2.24
    cache_read: 0.1015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: "qwen/qwen3.6-27b:thinking"
    from: 2026-11-17
    input: 0.203
    output: 2.24
    cache_read: 0.1015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3.6-27b
  - {id: qwen/Qwen3.6-35B-A3B, from: 2026-05-11, until: 2026-07-30, input: 0.29, output: 1.74, context: 262144}
  - {id: qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-09-09, input: 0.112, output: 0.8, context: 262144}
  - {id: qwen/Qwen3.6-35B-A3B, from: 2026-09-09, until: 2026-11-17, input: 0.112, output: 0.8, cache_read: 0.056, context: 262144}
  - id: qwen/qwen3.6-35b-a3b
    from: 2026-11-17
    input: 0.112
    output: 0.8
    cache_read: 0.056
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
  - {id: qwen/qwen3.6-35b-a3b-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.95, cache_read: 0.075, context: 262144}
  - {id: "qwen/qwen3.6-35b-a3b-uncensored:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.95, cache_read: 0.075, context: 262144}
  - {id: "qwen/Qwen3.6-35B-A3B:thinking", from: 2026-05-11, until: 2026-07-30, input: 0.29, output: 1.74, context: 262144}
  - {id: "qwen/Qwen3.6-35B-A3B:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.112, output: 0.8, context: 262144}
  - {id: "qwen/Qwen3.6-35B-A3B:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.112, output: 0.8, cache_read: 0.056, context: 262144}
  - id: "qwen/qwen3.6-35b-a3b:thinking"
    from: 2026-11-17
    input: 0.112
    output: 0.8
    cache_read: 0.056
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
    listed_as: qwen/qwen3.6-35b-a3b
  - id: qwen/qwen3.6-flash
    from: 2026-11-17
    input: 0.19
    output: 1.16
    cache_read: 0.02
    cache_write: 0.24
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
  - {id: qwen/qwen3.6-max-preview, from: 2026-11-17, input: 1.04, output: 6.24, cache_read: 0.52, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 245760}
  - id: qwen/qwen3.6-plus
    from: 2026-11-17
    input: 0.325
    output: 1.95
    cache_read: 0.0325
    cache_write: 0.40625
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
  - id: qwen/qwen3.7-flash
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
  - id: "qwen/qwen3.7-flash:thinking"
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 983616
    listed_as: qwen/qwen3.7-flash
  - id: qwen/qwen3.7-max
    from: 2026-11-17
    input: 1.475
    output: 4.425
    cache_read: 0.295
    cache_write: 1.84375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - id: "qwen/qwen3.7-max:thinking"
    from: 2026-11-17
    input: 1.475
    output: 4.425
    cache_read: 0.295
    cache_write: 1.84375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
    listed_as: qwen/qwen3.7-max
  - id: qwen/qwen3.7-plus
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 991808
  - id: "qwen/qwen3.7-plus:thinking"
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 983616
    listed_as: qwen/qwen3.7-plus
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, context: 991000}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.15
    output: 0.7
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
  - id: qwen/qwen3.8-27b-antislop
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-cybersecurity
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-darkidol
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-fable
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: qwen/qwen3.8-27b-fimi
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-hemmingway
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-kimiko
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-kiwen
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b-novelist
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: qwen/qwen3.8-27b-obliterated, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.125, context: 262144}
  - {id: "qwen/qwen3.8-27b-obliterated:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.125, context: 262144}
  - id: qwen/qwen3.8-27b-queen
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: qwen/qwen3.8-27b-swift
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: qwen/qwen3.8-27b-synthia, from: 2026-11-17, input: 0.1, output: 0.6, cache_read: 0.05, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: qwen/qwen3.8-27b-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.125, context: 262144}
  - id: qwen/qwen3.8-27b-uncensored
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: "qwen/qwen3.8-27b-uncensored:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.125, context: 262144}
  - id: "qwen/qwen3.8-27b-uncensored:thinking"
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "qwen/qwen3.8-27b:thinking"
    from: 2026-11-17
    input: 0.15
    output: 0.7
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
    listed_as: qwen/qwen3.8-27b
  - id: qwen/qwen3.8-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 991000
  - id: qwen/qwen3.8-max-0902
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 991808
  - id: qwen/qwen3.8-max-prime
    from: 2026-11-17
    input: 4
    output: 12
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: "qwen/qwen3.8-max:thinking"
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 991000
    listed_as: qwen/qwen3.8-max
  - id: qwen/qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 991808
  - id: qwen/qwen4-max
    from: 2026-11-17
    input: 1.413
    output: 4.24
    cache_read: 0.071
    cache_write: 1.767
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: "qwen/qwen4-max:thinking"
    from: 2026-11-17
    input: 1.413
    output: 4.24
    cache_read: 0.071
    cache_write: 1.767
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1000000
    listed_as: qwen/qwen4-max
  - {id: qwen/qwq-32b-preview, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.2, context: 32768}
  - {id: Qwen2.5-32B-EVA-v0.2, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 24576}
  - {id: qwen25-vl-72b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.69989, output: 0.69989, context: 32000}
  - {id: qwen25-vl-72b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.69989, output: 0.69989, cache_read: 0.349945, context: 32000}
  - {id: qwen3-30b-a3b-instruct-2507, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, context: 256000}
  - {id: qwen3-30b-a3b-instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.1, context: 256000}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 128000}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.05, context: 128000}
  - {id: qwen3-max-2026-01-23, from: 2026-05-11, until: 2026-09-09, input: 1.2002, output: 6.001, context: 256000}
  - {id: qwen3-max-2026-01-23, from: 2026-09-09, until: 2026-11-17, input: 1.2002, output: 6.001, cache_read: 0.6001, context: 256000}
  - {id: qwen3-vl-235b-a22b-instruct-original, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.2, context: 32768}
  - {id: qwen3-vl-235b-a22b-instruct-original, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.25, context: 32768}
  - id: qwen3-vl-235b-a22b-instruct-original
    from: 2026-11-17
    input: 0.3
    output: 1.9
    cache_read: 0.15
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 32768
    listed_as: qwen/qwen3-vl-235b-a22b-instruct
  - {id: qwen3-vl-235b-a22b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 6, context: 32768}
  - {id: qwen3-vl-235b-a22b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 6, cache_read: 0.25, context: 32768}
  - {id: qwen3.5-0.8b, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.12, cache_read: 0.03, context: 262144}
  - {id: qwen3.5-122b-a10b, from: 2026-07-30, until: 2026-09-09, input: 0.36, output: 2.88, context: 260096}
  - {id: qwen3.5-122b-a10b, from: 2026-09-09, until: 2026-11-17, input: 0.437, output: 3.496, cache_read: 0.103788, context: 131072}
  - {id: "qwen3.5-122b-a10b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.36, output: 2.88, context: 260096}
  - {id: "qwen3.5-122b-a10b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.437, output: 3.496, cache_read: 0.103788, context: 131072}
  - {id: qwen3.5-27b, from: 2026-07-30, until: 2026-09-09, input: 0.27, output: 2.16, context: 260096}
  - {id: qwen3.5-27b, from: 2026-09-09, until: 2026-11-17, input: 0.27, output: 2.16, cache_read: 0.135, context: 260096}
  - {id: Qwen3.5-27B-Anko, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Qwen3.5-27B-Blossom-V6.4-Derestricted
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen3.5-27B-BlueStar-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-BlueStar-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-BlueStar-v2-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-BlueStar-v2-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-BlueStar-v3-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Qwen3.5-27B-BlueStar-v3-Derestricted
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - {id: Qwen3.5-27B-BlueStar-v3-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Qwen3.5-27B-Claude-4.6-Opus-Reasoning-Distilled-Derestricted
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.0306
    cache_write: 0.3825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: Qwen3.5-27B-Claude-4.6-Opus-Reasoning-Distilled-Derestricted-Lite
    from: 2026-11-17
    input: 0.306
    output: 0.306
    cache_read: 0.0306
    cache_write: 0.3825
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen3.5-27B-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-earica-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-earica-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Infracelestial, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Marvin-DPO-V2-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Marvin-DPO-V2-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Marvin-V2-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Marvin-V2-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Musica-v1, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-NaNovel-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-NaNovel-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Omega-Evolution-v2.0-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Omega-Evolution-v2.0-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Omega-Evolution-v2.2-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Omega-Evolution-v2.2-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Queen-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - id: Qwen3.5-27B-Queen-Derestricted
    from: 2026-09-09
    input: 0.306
    output: 0.306
    cache_read: 0.153
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - {id: Qwen3.5-27B-Queen-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-RpRMax-v1, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Vivid-Durian, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Writer-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Writer-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Writer-V2-Derestricted, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: Qwen3.5-27B-Writer-V2-Derestricted-Lite, from: 2026-07-30, until: 2026-09-09, input: 0.306, output: 0.306, context: 262144}
  - {id: "qwen3.5-27b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.27, output: 2.16, context: 260096}
  - {id: "qwen3.5-27b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.27, output: 2.16, cache_read: 0.135, context: 260096}
  - {id: qwen3.5-2b, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.16, cache_read: 0.04, context: 262144}
  - {id: qwen3.5-35b-a3b, from: 2026-07-30, until: 2026-09-09, input: 0.225, output: 1.8, context: 260096}
  - {id: qwen3.5-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.225, output: 1.8, cache_read: 0.1125, context: 260096}
  - {id: "qwen3.5-35b-a3b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.225, output: 1.8, context: 260096}
  - {id: "qwen3.5-35b-a3b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.225, output: 1.8, cache_read: 0.1125, context: 260096}
  - {id: qwen3.5-4b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.05, context: 262144}
  - {id: qwen3.5-flash, from: 2026-07-30, until: 2026-09-09, input: 0.09, output: 0.36, context: 991808}
  - {id: qwen3.5-flash, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.05, context: 991808}
  - {id: "qwen3.5-flash:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.09, output: 0.36, context: 991808}
  - {id: "qwen3.5-flash:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.05, context: 991808}
  - {id: qwen3.6-max-preview, from: 2026-05-11, until: 2026-09-09, input: 1.3, output: 7.8, context: 245800}
  - {id: qwen3.6-max-preview, from: 2026-09-09, until: 2026-11-17, input: 1.04, output: 6.24, cache_read: 0.52, context: 245760}
  - {id: qwen3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.13, cache_read: 0.006, cache_write: 0.038, context: 991808}
  - {id: "qwen3.7-flash:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.13, cache_read: 0.006, cache_write: 0.038, context: 983616}
  - {id: qwen3.7-max, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 7.5, cache_read: 0.25, context: 1000000}
  - {id: qwen3.7-max, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000}
  - {id: "qwen3.7-max:thinking", from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 7.5, cache_read: 0.25, context: 1000000}
  - {id: "qwen3.7-max:thinking", from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000}
  - {id: qwen3.7-plus, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 1.6, cache_read: 0.04, context: 991808}
  - {id: qwen3.7-plus, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, cache_write: 0.5, context: 991808}
  - {id: "qwen3.7-plus:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 1.6, cache_read: 0.04, context: 983616}
  - {id: "qwen3.7-plus:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, cache_write: 0.5, context: 983616}
  - {id: qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.7, cache_read: 0.04, context: 262144}
  - {id: "qwen3.8-27b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.7, cache_read: 0.04, context: 262144}
  - {id: qwen3.8-max, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, context: 991000}
  - {id: "qwen3.8-max:thinking", from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, context: 991000}
  - {id: qwq-32b, from: 2026-05-11, until: 2026-09-09, input: 0.25599999, output: 0.30499999, context: 128000}
  - {id: QwQ-32B-ArliAI-RpR-v1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 32768}
  - {id: raifle/sorcererlm-8x22b, from: 2026-05-11, until: 2026-07-30, input: 4.505, output: 4.505, context: 16000}
  - {id: ReadyArt/MS3.2-The-Omega-Directive-24B-Unslop-v2.0, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 0.5, context: 16384}
  - id: ReadyArt/MS3.2-The-Omega-Directive-24B-Unslop-v2.0
    from: 2026-09-09
    input: 0.5
    output: 0.5
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: ReadyArt/The-Omega-Abomination-L-70B-v1.0, from: 2026-05-11, until: 2026-07-30, input: 0.7, output: 0.95, context: 16384}
  - id: reflection/beam-1.0
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: reflection/beam-1.0-501b-a23b
  - id: reka/reka-edge-2603
    from: 2026-11-17
    input: 0.105
    output: 0.105
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 16384
    listed_as: rekaai/reka-edge
  - {id: reka/reka-flash-3, from: 2026-11-17, input: 0.105, output: 0.21, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 65536, context: 65536}
  - id: ricursiveai/ripple-65b-preview
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 16384
  - {id: sakana/fugu-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-09-09, until: 2026-11-17, input: 5.25, output: 31.5, cache_read: 0.525, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 1000000}
  - {id: sakana/fugu-ultra-v1.1, from: 2026-09-09, until: 2026-11-17, input: 5.25, output: 31.5, cache_read: 0.525, context: 1000000}
  - {id: sakana/fugu-ultra-v1.1, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 1000000}
  - {id: Salesforce/Llama-xLAM-2-70b-fc-r, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 2.5, context: 128000}
  - id: Salesforce/Llama-xLAM-2-70b-fc-r
    from: 2026-09-09
    input: 2.5
    output: 2.5
    cache_read: 1.25
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: Sao10K/L3-8B-Stheno-v3.2, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 16384}
  - id: Sao10K/L3-8B-Stheno-v3.2
    from: 2026-09-09
    input: 0.2006
    output: 0.2006
    cache_read: 0.1003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: Sao10K/L3.1-70B-Euryale-v2.2, from: 2026-05-11, until: 2026-09-09, input: 0.306, output: 0.357, context: 20480}
  - id: Sao10K/L3.1-70B-Euryale-v2.2
    from: 2026-09-09
    input: 0.306
    output: 0.357
    cache_read: 0.153
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 20480
    listed_as: sao10k/l3.1-euryale-70b
  - {id: Sao10K/L3.1-70B-Hanami-x1, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Sao10K/L3.1-70B-Hanami-x1
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: Sao10K/L3.3-70B-Euryale-v2.3, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 20480}
  - id: Sao10K/L3.3-70B-Euryale-v2.3
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 20480
    listed_as: sao10k/l3.3-euryale-70b
  - {id: sarvam-105b, from: 2026-07-30, until: 2026-09-09, input: 0.045, output: 0.177, cache_read: 0.028, context: 131072}
  - {id: sarvam-105b, from: 2026-09-09, input: 0.054, output: 0.2124, cache_read: 0.0336, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 4096, context: 131072}
  - {id: sarvam-30b, from: 2026-07-30, until: 2026-09-09, input: 0.028, output: 0.111, cache_read: 0.017, context: 65536}
  - {id: sarvan-medium, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.75, context: 128000}
  - {id: shisa-ai/shisa-v2-llama3.3-70b, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 0.5, context: 128000}
  - id: shisa-ai/shisa-v2-llama3.3-70b
    from: 2026-09-09
    input: 0.5
    output: 0.5
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - {id: shisa-ai/shisa-v2.1-llama3.3-70b, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 0.5, context: 32768}
  - id: shisa-ai/shisa-v2.1-llama3.3-70b
    from: 2026-09-09
    input: 0.5
    output: 0.5
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 32768
  - id: sicariussicariistuff/assistant-pepe-32b
    from: 2026-11-17
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 40960
  - {id: sonar, from: 2026-05-11, until: 2026-09-09, input: 1.003, output: 1.003, context: 127000}
  - {id: sonar, from: 2026-09-09, until: 2026-11-17, input: 1, output: 1, cache_read: 0.5, context: 127072}
  - {id: sonar-deep-research, from: 2026-05-11, until: 2026-09-09, input: 3.4, output: 13.6, context: 60000}
  - {id: sonar-deep-research, from: 2026-09-09, until: 2026-11-17, input: 3.4, output: 13.6, cache_read: 1.7, context: 128000}
  - {id: sonar-pro, from: 2026-05-11, until: 2026-09-09, input: 2.992, output: 14.994, context: 200000}
  - {id: sonar-pro, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 1.5, context: 200000}
  - {id: sonar-reasoning-pro, from: 2026-05-11, until: 2026-09-09, input: 2.006, output: 7.9985, context: 127000}
  - {id: sonar-reasoning-pro, from: 2026-09-09, until: 2026-11-17, input: 2, output: 8, cache_read: 1, context: 128000}
  - {id: soob3123/amoral-gemma3-27B-v2, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 32768}
  - {id: soob3123/amoral-gemma3-27B-v2, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.3, cache_read: 0.15, context: 32768}
  - {id: soob3123/GrayLine-Qwen3-8B, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 16384}
  - {id: soob3123/GrayLine-Qwen3-8B, from: 2026-09-09, input: 0.3, output: 0.3, cache_read: 0.15, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: soob3123/Veiled-Calla-12B, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 32768}
  - {id: soob3123/Veiled-Calla-12B, from: 2026-09-09, input: 0.3, output: 0.3, cache_read: 0.15, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 32768}
  - id: speakleash/bielik-11b-v3.0-instruct
    from: 2026-11-17
    input: 0.48
    output: 0.48
    cache_read: 0.24
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: Steelskull/L3.3-Cu-Mai-R1-70b, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Steelskull/L3.3-Cu-Mai-R1-70b
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: Steelskull/L3.3-Electra-R1-70b, from: 2026-05-11, until: 2026-09-09, input: 0.69989, output: 0.69989, context: 16384}
  - id: Steelskull/L3.3-Electra-R1-70b
    from: 2026-09-09
    input: 0.69989
    output: 0.69989
    cache_read: 0.349945
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: Steelskull/L3.3-MS-Evalebis-70b, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - {id: Steelskull/L3.3-MS-Evayale-70B, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - {id: Steelskull/L3.3-MS-Nevoria-70b, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Steelskull/L3.3-MS-Nevoria-70b
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: Steelskull/L3.3-Nevoria-R1-70b, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: Steelskull/L3.3-Nevoria-R1-70b
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: step-2-16k-exp, from: 2026-05-11, until: 2026-09-09, input: 7.004, output: 19.992, context: 16000}
  - {id: step-2-mini, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.408, context: 8000}
  - {id: step-3, from: 2026-05-11, until: 2026-09-09, input: 0.2499, output: 0.6494, context: 65536}
  - {id: step-r1-v-mini, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 11, context: 128000}
  - {id: stepfun-ai/step-3.5-flash, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, context: 256000}
  - {id: stepfun-ai/step-3.5-flash, from: 2026-09-09, input: 0.1, output: 0.3, cache_read: 0.05, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: stepfun-ai/step-3.5-flash-2603, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.3, context: 256000}
  - {id: stepfun-ai/step-3.5-flash-2603, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.05, context: 262144}
  - {id: "stepfun-ai/step-3.5-flash:thinking", from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 256000}
  - id: "stepfun/step-3.7-flash:thinking"
    from: 2026-07-30
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
    listed_as: stepfun/step-3.7-flash
  - id: stepfun/step-5-preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
  - {id: study_gpt-chatgpt-4o-latest, from: 2026-05-11, until: 2026-07-30, input: 4.998, output: 14.994, context: 200000}
  - {id: synth-2.5-flash, from: 2026-11-17, input: 0.03, output: 0.1, cache_read: 0.015, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 30000, context: 30000}
  - {id: synth-2.5-pro, from: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.05, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 30000, context: 30000}
  - {id: TEE/deepseek-r1-0528, from: 2026-05-11, until: 2026-07-30, input: 2, output: 2, context: 128000}
  - {id: TEE/deepseek-v3.1, from: 2026-05-11, until: 2026-09-09, input: 1, output: 2.5, context: 164000}
  - {id: TEE/deepseek-v3.2, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1, context: 164000}
  - {id: TEE/deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1, cache_read: 0.25, context: 164000}
  - {id: TEE/deepseek-v3.2, from: 2026-11-17, input: 1, output: 1, cache_read: 0.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 164000}
  - {id: TEE/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.4, cache_read: 0.04, context: 1048576}
  - {id: TEE/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 5.25, cache_read: 0.15, context: 800000}
  - {id: "TEE/deepseek-v4-pro:thinking", from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 5.25, cache_read: 0.15, context: 800000}
  - id: TEE/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.6
    output: 1.45
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: TEE/gemma-3-27b-it, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.8, context: 131072}
  - {id: TEE/gemma-4-26b-a4b-uncensored, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 0.7, context: 65536}
  - {id: TEE/gemma-4-26b-a4b-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.7, cache_read: 0.075, context: 65536}
  - id: TEE/gemma-4-26b-a4b-uncensored
    from: 2026-11-17
    input: 0.15
    output: 0.7
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 65536
  - {id: TEE/gemma-4-31b-it, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 0.46, context: 262144}
  - {id: TEE/gemma-4-31b-it, from: 2026-09-09, input: 0.15, output: 0.46, cache_read: 0.075, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: TEE/gemma4-31b, from: 2026-07-30, until: 2026-09-09, input: 0.45, output: 1, context: 262144}
  - {id: TEE/gemma4-31b, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1, cache_read: 0.4, context: 262144}
  - id: TEE/gemma4-31b
    from: 2026-11-17
    input: 0.12
    output: 0.37
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
    listed_as: google/gemma-4-31b-it
  - {id: "TEE/gemma4-31b:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.45, output: 1, context: 262144}
  - {id: "TEE/gemma4-31b:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1, cache_read: 0.4, context: 262144}
  - id: "TEE/gemma4-31b:thinking"
    from: 2026-11-17
    input: 0.12
    output: 0.37
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
    listed_as: google/gemma-4-31b-it
  - {id: TEE/glm-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.75, output: 2, context: 203000}
  - {id: TEE/glm-4.7, from: 2026-05-11, until: 2026-09-09, input: 0.85, output: 3.3, context: 131000}
  - {id: TEE/glm-4.7-flash, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.5, context: 203000}
  - {id: TEE/glm-5, from: 2026-05-11, until: 2026-09-09, input: 1.2, output: 3.5, context: 203000}
  - {id: TEE/glm-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 5.25, cache_read: 0.3, context: 202752}
  - {id: TEE/glm-5.1, from: 2026-11-17, input: 0.9, output: 2.9, cache_read: 0.09, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65535, context: 202752}
  - {id: TEE/glm-5.1-thinking, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 5.25, cache_read: 0.3, context: 202752}
  - id: TEE/glm-5.1-thinking
    from: 2026-11-17
    input: 0.9
    output: 2.9
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 202752
    listed_as: zai/glm-5.1
  - {id: TEE/glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.7, context: 1048576}
  - {id: TEE/glm-5.2, from: 2026-11-17, input: 1.25, output: 3.95, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: "TEE/glm-5.2:thinking", from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.7, context: 1048576}
  - id: "TEE/glm-5.2:thinking"
    from: 2026-11-17
    input: 1.25
    output: 3.95
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.2
  - {id: TEE/glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: TEE/glm-5.3-flash, from: 2026-09-09, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: TEE/gpt-oss-120b, from: 2026-05-11, until: 2026-09-09, input: 2, output: 2, context: 131072}
  - {id: TEE/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 2, output: 2, cache_read: 2, context: 131072}
  - {id: TEE/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.15, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: TEE/gpt-oss-20b, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.8, context: 131072}
  - {id: TEE/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.1, context: 131072}
  - {id: TEE/inkling-2-small, from: 2026-11-17, input: 0.3, output: 1, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 524288}
  - {id: TEE/kimi-k2-thinking, from: 2026-05-11, until: 2026-07-30, input: 2, output: 2, context: 128000}
  - {id: TEE/kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.9, context: 128000}
  - {id: TEE/kimi-k2.5-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.9, context: 128000}
  - {id: TEE/kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 5.25, cache_read: 0.375, context: 262144}
  - {id: TEE/kimi-k2.6, from: 2026-11-17, input: 0.39, output: 1.8, cache_read: 0.039, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: TEE/kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - {id: TEE/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 1.5, context: 1048576}
  - {id: TEE/kimi-k3, from: 2026-11-17, input: 1.85, output: 9.5, cache_read: 0.185, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65535, context: 1048576}
  - {id: TEE/kimi-k3.1-pro, from: 2026-11-17, input: 4, output: 20, cache_read: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: TEE/llama3-3-70b, from: 2026-05-11, until: 2026-09-09, input: 2, output: 2, context: 128000}
  - {id: TEE/llama3-3-70b, from: 2026-09-09, input: 1.75, output: 2.75, cache_read: 1.75, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: TEE/minimax-m2.1, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 200000}
  - {id: TEE/minimax-m2.5, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 1.38, context: 196608}
  - {id: TEE/muse-glimmer-30b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.5, cache_read: 0.04, context: 131072}
  - {id: TEE/qwen2.5-vl-72b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.7, context: 65536}
  - {id: TEE/qwen2.5-vl-72b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 0.7, cache_read: 0.35, context: 65536}
  - {id: TEE/qwen3-30b-a3b-instruct-2507, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.45, context: 262000}
  - {id: TEE/qwen3-8b, from: 2026-09-09, until: 2026-11-17, input: 0.11, output: 0.45, cache_read: 0.11, context: 40960}
  - {id: TEE/qwen3-coder, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 2, context: 128000}
  - {id: TEE/qwen3.5-122b-a10b, from: 2026-07-30, until: 2026-09-09, input: 0.46, output: 3.68, context: 262144}
  - {id: TEE/qwen3.5-27b, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 2.4, context: 262144}
  - {id: TEE/qwen3.5-27b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.4, cache_read: 0.15, context: 262144}
  - {id: TEE/qwen3.5-397b-a17b, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3.6, context: 258048}
  - {id: TEE/qwen3.5-397b-a17b, from: 2026-09-09, until: 2026-11-17, input: 0.55, output: 3.5, cache_read: 0.275, context: 262144}
  - {id: TEE/qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.32, output: 2.7, cache_read: 0.16, context: 262144}
  - {id: TEE/qwen3.6-27b, from: 2026-11-17, input: 0.32, output: 3.25, cache_read: 0.03, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: TEE/qwen3.6-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.27, cache_read: 0.1, context: 262144}
  - {id: TEE/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.2, output: 1.27, cache_read: 0.056, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: TEE/qwen3.6-35b-a3b-uncensored, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.5, context: 131072}
  - {id: TEE/qwen3.6-35b-a3b-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, cache_read: 0.15, context: 131072}
  - {id: TEE/qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 3, cache_read: 0.15, context: 262144}
  - id: TEE/qwen3.8-27b
    from: 2026-11-17
    input: 0.2
    output: 2.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: tencent/Hunyuan-MT-7B, from: 2026-05-11, until: 2026-09-09, input: 10, output: 20, context: 8192}
  - {id: tencent/hy3, from: 2026-09-09, input: 0.066, output: 0.26, cache_read: 0.029, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144}
  - {id: tencent/hy3-preview, from: 2026-07-30, until: 2026-09-09, input: 0.066, output: 0.26, cache_read: 0.029, context: 262144}
  - {id: tencent/hy4, from: 2026-11-17, input: 0.417, output: 1.2505, cache_read: 0.021, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: tencent/hy4-preview, from: 2026-09-09, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - {id: TheDrummer 2/Anubis-70B-v1, from: 2026-05-11, until: 2026-07-30, input: 0.31, output: 0.31, context: 65536}
  - {id: TheDrummer 2/Anubis-70B-v1.1, from: 2026-05-11, until: 2026-07-30, input: 0.31, output: 0.31, context: 131072}
  - {id: TheDrummer 2/Cydonia-24B-v2, from: 2026-05-11, until: 2026-07-30, input: 0.1003, output: 0.1207, context: 16384}
  - {id: TheDrummer 2/Cydonia-24B-v4, from: 2026-05-11, until: 2026-07-30, input: 0.2006, output: 0.2414, context: 16384}
  - {id: TheDrummer 2/Cydonia-24B-v4.1, from: 2026-05-11, until: 2026-07-30, input: 0.1003, output: 0.1207, context: 16384}
  - {id: TheDrummer 2/Cydonia-24B-v4.3, from: 2026-05-11, until: 2026-07-30, input: 0.1003, output: 0.1207, context: 32768}
  - {id: TheDrummer 2/Magidonia-24B-v4.3, from: 2026-05-11, until: 2026-07-30, input: 0.1003, output: 0.1207, context: 32768}
  - {id: TheDrummer 2/Rocinante-12B-v1.1, from: 2026-05-11, until: 2026-07-30, input: 0.408, output: 0.595, context: 16384}
  - {id: TheDrummer 2/skyfall-36b-v2, from: 2026-05-11, until: 2026-07-30, input: 0.493, output: 0.493, context: 64000}
  - {id: TheDrummer 2/UnslopNemo-12B-v4.1, from: 2026-05-11, until: 2026-07-30, input: 0.493, output: 0.493, context: 32768}
  - {id: TheDrummer/Anubis-70B-v1, from: 2026-07-30, until: 2026-09-09, input: 0.31, output: 0.31, context: 65536}
  - {id: TheDrummer/Anubis-70B-v1, from: 2026-09-09, input: 0.31, output: 0.31, cache_read: 0.155, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 16384, context: 65536}
  - {id: TheDrummer/Anubis-70B-v1.1, from: 2026-07-30, until: 2026-09-09, input: 0.31, output: 0.31, context: 131072}
  - id: TheDrummer/Anubis-70B-v1.1
    from: 2026-09-09
    input: 0.31
    output: 0.31
    cache_read: 0.155
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: TheDrummer/artemis-31b-v1.2, from: 2026-11-17, input: 0.1, output: 0.45, cache_read: 0.05, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 65536}
  - id: TheDrummer/Artemis-v1.1
    from: 2026-09-09
    input: 0.1
    output: 0.45
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: TheDrummer/Cydonia-24B-v2, from: 2026-07-30, until: 2026-09-09, input: 0.1003, output: 0.1207, context: 16384}
  - id: TheDrummer/Cydonia-24B-v2
    from: 2026-09-09
    input: 0.1003
    output: 0.1207
    cache_read: 0.05015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: TheDrummer/Cydonia-24B-v4, from: 2026-07-30, until: 2026-09-09, input: 0.2006, output: 0.2414, context: 16384}
  - id: TheDrummer/Cydonia-24B-v4
    from: 2026-09-09
    input: 0.2006
    output: 0.2414
    cache_read: 0.1003
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: TheDrummer/Cydonia-24B-v4.1, from: 2026-07-30, until: 2026-09-09, input: 0.1003, output: 0.1207, context: 16384}
  - {id: TheDrummer/Cydonia-24B-v4.1, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 0.55, cache_read: 0.16, context: 131072}
  - id: TheDrummer/Cydonia-24B-v4.1
    from: 2026-11-17
    input: 0.3
    output: 0.5
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 117964
    context: 131072
  - {id: TheDrummer/Cydonia-24B-v4.3, from: 2026-07-30, until: 2026-09-09, input: 0.1003, output: 0.1207, context: 32768}
  - id: TheDrummer/Cydonia-24B-v4.3
    from: 2026-09-09
    input: 0.12
    output: 0.15
    cache_read: 0.06
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 65536
  - {id: TheDrummer/Magidonia-24B-v4.3, from: 2026-07-30, until: 2026-09-09, input: 0.1003, output: 0.1207, context: 32768}
  - id: TheDrummer/Magidonia-24B-v4.3
    from: 2026-09-09
    input: 0.1003
    output: 0.1207
    cache_read: 0.05015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: TheDrummer/Rocinante-12B-v1.1, from: 2026-07-30, until: 2026-09-09, input: 0.408, output: 0.595, context: 16384}
  - id: TheDrummer/Rocinante-12B-v1.1
    from: 2026-09-09
    input: 0.408
    output: 0.595
    cache_read: 0.204
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: TheDrummer/Skyfall-31B-v4.2, from: 2026-07-30, until: 2026-09-09, input: 0.55, output: 0.8, context: 131072}
  - {id: TheDrummer/skyfall-36b-v2, from: 2026-07-30, until: 2026-09-09, input: 0.493, output: 0.493, context: 64000}
  - id: TheDrummer/skyfall-36b-v2
    from: 2026-09-09
    input: 0.55
    output: 0.8
    cache_read: 0.25
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 29491
    context: 32768
  - {id: TheDrummer/UnslopNemo-12B-v4.1, from: 2026-07-30, until: 2026-09-09, input: 0.493, output: 0.493, context: 32768}
  - id: TheDrummer/UnslopNemo-12B-v4.1
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 8192
    context: 8192
  - id: thinkingmachines/inkling
    from: 2026-09-09
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 32768
    context: 1040000
  - {id: thinkingmachines/Inkling-Small, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 524288}
  - id: thinkingmachines/Inkling-Small
    from: 2026-11-17
    input: 0.45
    output: 1.2
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 32768
    context: 524288
  - {id: "thinkingmachines/Inkling-Small:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 524288}
  - id: "thinkingmachines/Inkling-Small:thinking"
    from: 2026-11-17
    input: 0.45
    output: 1.2
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 32768
    context: 524288
    listed_as: thinking-machines/inkling-small
  - id: "thinkingmachines/inkling:thinking"
    from: 2026-09-09
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 32768
    context: 1040000
    listed_as: thinking-machines/inkling
  - {id: THUDM/GLM-4-32B-0414, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 128000}
  - {id: THUDM/GLM-4-32B-0414, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.1, context: 128000}
  - {id: THUDM/GLM-4-9B-0414, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 32000}
  - {id: THUDM/GLM-4-9B-0414, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.1, context: 32000}
  - {id: THUDM/GLM-Z1-32B-0414, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 128000}
  - {id: THUDM/GLM-Z1-9B-0414, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 32000}
  - {id: THUDM/GLM-Z1-9B-0414, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.1, context: 32000}
  - {id: THUDM/GLM-Z1-Rumination-32B-0414, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 32000}
  - {id: tngtech/DeepSeek-TNG-R1T2-Chimera, from: 2026-05-11, until: 2026-07-30, input: 0.31, output: 0.31, context: 128000}
  - {id: tngtech/tng-r1t-chimera, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 128000}
  - {id: Tongyi-Zhiwen/QwenLong-L1-32B, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.6, context: 128000}
  - {id: Unbabel/M-Prometheus-14B, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.2, context: 32768}
  - id: unbiased/pareto-26.10
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: unbiased/pareto-26.9
    from: 2026-11-17
    input: 2.5
    output: 7.5
    cache_read: 0.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - {id: undi95/remm-slerp-l2-13b, from: 2026-05-11, until: 2026-09-09, input: 0.799, output: 1.207, context: 6144}
  - id: undi95/remm-slerp-l2-13b
    from: 2026-09-09
    input: 0.799
    output: 1.207
    cache_read: 0.3995
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 4096
    context: 6144
  - {id: universal-summarizer, from: 2026-05-11, input: 30, output: 30, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: unsloth/gemma-3-12b-it, from: 2026-05-11, until: 2026-09-09, input: 0.272, output: 0.272, context: 128000}
  - id: unsloth/gemma-3-12b-it
    from: 2026-09-09
    input: 0.272
    output: 0.272
    cache_read: 0.136
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 16384
    context: 131072
  - {id: unsloth/gemma-3-1b-it, from: 2026-05-11, until: 2026-07-30, input: 0.1003, output: 0.1003, context: 128000}
  - {id: unsloth/gemma-3-27b-it, from: 2026-05-11, until: 2026-09-09, input: 0.2992, output: 0.2992, context: 128000}
  - id: unsloth/gemma-3-27b-it
    from: 2026-09-09
    input: 0.2992
    output: 0.2992
    cache_read: 0.1496
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 96000
    context: 128000
  - {id: unsloth/gemma-3-4b-it, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 128000}
  - id: unsloth/gemma-3-4b-it
    from: 2026-09-09
    input: 0.2006
    output: 0.2006
    cache_read: 0.1003
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 8192
    context: 128000
  - {id: upstage/solar-mini4, from: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
  - id: "upstage/solar-mini4:thinking"
    from: 2026-11-17
    input: 0.05
    output: 0.2
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 524288
    listed_as: upstage/solar-mini4
  - {id: upstage/solar-pro-3, from: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: upstage/solar-pro4, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.12, cache_read: 0.006, context: 524288}
  - {id: upstage/solar-pro4, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
  - {id: "upstage/solar-pro4:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.12, cache_read: 0.006, context: 524288}
  - id: "upstage/solar-pro4:thinking"
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 524288
    listed_as: upstage/solar-pro4
  - {id: v0-1.0-md, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 200000}
  - {id: v0-1.5-lg, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, context: 1000000}
  - {id: v0-1.5-md, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 200000}
  - {id: venice-uncensored, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 0.4, context: 128000}
  - {id: venice-uncensored, from: 2026-09-09, input: 0.4, output: 1.8, cache_read: 0.4, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: "venice-uncensored:web", from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 0.4, context: 80000}
  - {id: VongolaChouko/Starcannon-Unleashed-12B-v1.0, from: 2026-05-11, until: 2026-09-09, input: 0.493, output: 0.493, context: 16384}
  - id: VongolaChouko/Starcannon-Unleashed-12B-v1.0
    from: 2026-09-09
    input: 0.493
    output: 0.493
    cache_read: 0.2465
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 16384
  - {id: x-ai/grok-4-07-09, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 256000}
  - {id: x-ai/grok-4-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 2000000}
  - {id: "x-ai/grok-4-fast:thinking", from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 2000000}
  - {id: x-ai/grok-4.1-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 2000000}
  - {id: x-ai/grok-4.1-fast-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 2000000}
  - {id: x-ai/grok-4.20, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, context: 2000000}
  - {id: x-ai/grok-4.20, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 1, context: 2000000}
  - {id: x-ai/grok-4.20, from: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 2000000}
  - {id: x-ai/grok-4.20-multi-agent, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, context: 2000000}
  - {id: x-ai/grok-4.20-multi-agent, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 1, context: 2000000}
  - id: x-ai/grok-4.20-multi-agent
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 2000000
  - {id: x-ai/grok-4.3, from: 2026-07-30, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 900000, context: 1000000}
  - {id: x-ai/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - {id: x-ai/grok-4.5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 450000, context: 500000}
  - {id: x-ai/grok-4.6, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 450000, context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: x-ai/grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 230400, context: 256000}
  - {id: x-ai/grok-code-fast-1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.5, context: 256000}
  - {id: x-ai/grok-latest, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - {id: x-ai/grok-latest, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 450000, context: 500000}
  - {id: xiaomi/mimo-v2-flash, from: 2026-05-11, until: 2026-09-09, input: 0.102, output: 0.306, context: 256000}
  - {id: xiaomi/mimo-v2-flash-original, from: 2026-05-11, until: 2026-09-09, input: 0.102, output: 0.306, context: 256000}
  - {id: xiaomi/mimo-v2-flash-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.102, output: 0.306, context: 256000}
  - {id: xiaomi/mimo-v2-flash-thinking-original, from: 2026-05-11, until: 2026-09-09, input: 0.102, output: 0.306, context: 256000}
  - {id: xiaomi/mimo-v2-omni, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.08, context: 262144}
  - {id: xiaomi/mimo-v2-pro, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, cache_read: 0.2, context: 1048576}
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - id: xiaomi/mimo-v2.5
    from: 2026-11-17
    input: 0.422
    output: 2.11
    cache_read: 0.0844
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-07-30, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: xiaomi/mimo-v2.5-pro-crof, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 0.8, cache_read: 0.003, context: 1000000}
  - {id: "xiaomi/mimo-v2.5-pro-crof:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 0.8, cache_read: 0.003, context: 1000000}
  - id: "xiaomi/mimo-v2.5-pro:thinking"
    from: 2026-09-09
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.5-pro
  - {id: "xiaomi/mimo-v2.5:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - id: "xiaomi/mimo-v2.5:thinking"
    from: 2026-11-17
    input: 0.422
    output: 2.11
    cache_read: 0.0844
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.5
  - id: xiaomi/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomi/mimo-v2.6-flash-abliterated
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.275
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: xiaomi/mimo-v2.6-flash-uncensored
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.1995
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: "xiaomi/mimo-v2.6-flash-uncensored:thinking"
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.1995
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: xiaomi/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomi/mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 0.036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xingchen-agi/xing4.0-29b-a4b
    from: 2026-11-17
    input: 0.22
    output: 0.9
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: xtools-at/deepseek-v4-pro-qwen3.5-9b-uncensored-heretic
    from: 2026-11-17
    input: 0.28
    output: 0.28
    cache_read: 0.14
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 32768
  - {id: yi-large, from: 2026-05-11, until: 2026-09-09, input: 3.196, output: 3.196, context: 32000}
  - {id: yi-lightning, from: 2026-05-11, until: 2026-09-09, input: 0.2006, output: 0.2006, context: 12000}
  - {id: yi-medium-200k, variant: over-200k, from: 2026-05-11, until: 2026-09-09, input: 2.499, output: 2.499, context: 200000}
  - {id: z-ai/glm-4.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.3, cache_read: 0.15, context: 128000}
  - {id: z-ai/glm-4.5, from: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 128000}
  - {id: z-ai/GLM-4.5-Air, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.8, cache_read: 0.06, context: 128000}
  - {id: z-ai/GLM-4.5-Air, from: 2026-11-17, input: 0.13, output: 0.85, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 128000}
  - {id: "z-ai/GLM-4.5-Air:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.8, cache_read: 0.06, context: 128000}
  - id: "z-ai/GLM-4.5-Air:thinking"
    from: 2026-11-17
    input: 0.13
    output: 0.85
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 98304
    context: 128000
    listed_as: zai/glm-4.5-air
  - {id: "z-ai/GLM-4.5:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.3, cache_read: 0.15, context: 128000}
  - id: "z-ai/GLM-4.5:thinking"
    from: 2026-11-17
    input: 0.6
    output: 2.2
    cache_read: 0.11
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 128000
    listed_as: zai/glm-4.5
  - {id: z-ai/glm-4.5v, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 1.8, context: 64000}
  - {id: z-ai/glm-4.5v, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 1.8, cache_read: 0.3, context: 65536}
  - {id: z-ai/glm-4.5v, from: 2026-11-17, input: 0.6, output: 1.8, cache_read: 0.11, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 16384, context: 65536}
  - {id: "z-ai/glm-4.5v:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 1.8, context: 64000}
  - {id: "z-ai/glm-4.5v:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 1.8, cache_read: 0.3, context: 65536}
  - id: "z-ai/glm-4.5v:thinking"
    from: 2026-11-17
    input: 0.6
    output: 1.8
    cache_read: 0.11
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 65536
    listed_as: zai/glm-4.5v
  - {id: z-ai/glm-4.6, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.5, context: 200000}
  - {id: z-ai/glm-4.6, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.4, cache_read: 0.175, context: 200000}
  - {id: z-ai/glm-4.6, from: 2026-11-17, input: 0.55, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65535, context: 200000}
  - {id: z-ai/glm-4.6-original, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.4, cache_read: 0.175, context: 256000}
  - id: z-ai/glm-4.6-original
    from: 2026-11-17
    input: 0.55
    output: 2.2
    cache_read: 0.11
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65535
    context: 256000
    listed_as: zai/glm-4.6
  - {id: z-ai/GLM-4.6-turbo, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3, cache_read: 0.5, context: 204800}
  - {id: z-ai/GLM-4.6-turbo, from: 2026-11-17, input: 0.55, output: 2.2, cache_read: 0.11, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: "z-ai/GLM-4.6-turbo:thinking", from: 2026-09-09, until: 2026-11-17, input: 1, output: 3, cache_read: 0.5, context: 204800}
  - id: "z-ai/GLM-4.6-turbo:thinking"
    from: 2026-11-17
    input: 0.55
    output: 2.2
    cache_read: 0.11
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: "z-ai/glm-4.6:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.5, context: 200000}
  - {id: "z-ai/glm-4.6:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.4, cache_read: 0.175, context: 200000}
  - id: "z-ai/glm-4.6:thinking"
    from: 2026-11-17
    input: 0.55
    output: 2.2
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 200000
    listed_as: zai/glm-4.6
  - {id: z-ai/glm-4.6v, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.15, context: 128000}
  - id: z-ai/glm-4.6v
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.055
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 24000
    context: 128000
  - {id: z-ai/glm-4.6v-original, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 0.9, cache_read: 0.3, context: 128000}
  - id: z-ai/glm-4.6v-original
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.055
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 24000
    context: 128000
    listed_as: zai/glm-4.6v
  - {id: z-ai/glm-4.7, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.1, context: 200000}
  - {id: z-ai/glm-4.7, from: 2026-11-17, input: 0.4004, output: 1.9292, cache_read: 0.08008, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65535, context: 200000}
  - {id: z-ai/glm-4.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.035, context: 200000}
  - {id: z-ai/glm-4.7-flash, from: 2026-11-17, input: 0.0605, output: 0.4, cache_read: 0.03025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: z-ai/glm-4.7-flash-original, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.035, context: 200000}
  - {id: "z-ai/glm-4.7-flash-original:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.035, context: 200000}
  - {id: "z-ai/glm-4.7-flash:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.035, context: 200000}
  - id: "z-ai/glm-4.7-flash:thinking"
    from: 2026-11-17
    input: 0.0605
    output: 0.4
    cache_read: 0.03025
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 200000
    listed_as: zai/glm-4.7-flash
  - {id: z-ai/glm-4.7-original, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, context: 200000}
  - id: z-ai/glm-4.7-original
    from: 2026-11-17
    input: 0.4004
    output: 1.9292
    cache_read: 0.08008
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 200000
    listed_as: zai/glm-4.7
  - {id: "z-ai/glm-4.7-original:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, context: 200000}
  - id: "z-ai/glm-4.7-original:thinking"
    from: 2026-11-17
    input: 0.4004
    output: 1.9292
    cache_read: 0.08008
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 200000
    listed_as: zai/glm-4.7
  - {id: "z-ai/glm-4.7:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.1, context: 200000}
  - id: "z-ai/glm-4.7:thinking"
    from: 2026-11-17
    input: 0.4004
    output: 1.9292
    cache_read: 0.08008
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 200000
    listed_as: zai/glm-4.7
  - {id: z-ai/glm-5, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.55, cache_read: 0.13, context: 200000}
  - {id: z-ai/glm-5, from: 2026-11-17, input: 0.6, output: 1.9, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: z-ai/glm-5-original, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 200000}
  - id: z-ai/glm-5-original
    from: 2026-11-17
    input: 0.6
    output: 1.9
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    listed_as: zai/glm-5
  - {id: "z-ai/glm-5-original:thinking", from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 200000}
  - id: "z-ai/glm-5-original:thinking"
    from: 2026-11-17
    input: 0.6
    output: 1.9
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    listed_as: zai/glm-5
  - {id: z-ai/glm-5-turbo, from: 2026-07-30, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202800}
  - {id: z-ai/glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 2.6, cache_read: 0.15, context: 200000}
  - {id: z-ai/glm-5.1, from: 2026-11-17, input: 0.966, output: 3.036, cache_read: 0.1794, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: "z-ai/glm-5.1:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 2.6, cache_read: 0.15, context: 200000}
  - id: "z-ai/glm-5.1:thinking"
    from: 2026-11-17
    input: 0.966
    output: 3.036
    cache_read: 0.1794
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 200000
    listed_as: zai/glm-5.1
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 0.42, output: 1.32, cache_read: 0.078, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: "z-ai/glm-5.2:thinking"
    from: 2026-09-09
    input: 0.42
    output: 1.32
    cache_read: 0.078
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.2
  - {id: z-ai/glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: z-ai/glm-5.3-flash-apex
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: z-ai/glm-5.3-flash-apex-abliterated
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: z-ai/glm-5.3-flash-cybersecurity
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - {id: z-ai/glm-5.3-flash-uncensored, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.4, cache_read: 0.175, context: 1048576}
  - id: z-ai/glm-5.3-flash-uncensored
    from: 2026-11-17
    input: 0.2
    output: 0.8
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: z-ai/glm-5.3-flashx-legal
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: z-ai/glm-5.3-uncensored, from: 2026-11-17, input: 1.25, output: 2.25, cache_read: 0.3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: "z-ai/glm-5.3:thinking", from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - id: "z-ai/glm-5.3:thinking"
    from: 2026-11-17
    input: 0.6
    output: 1.1
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.3
  - {id: "z-ai/glm-5:thinking", from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.55, cache_read: 0.13, context: 200000}
  - id: "z-ai/glm-5:thinking"
    from: 2026-11-17
    input: 0.6
    output: 1.9
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    listed_as: zai/glm-5
  - id: z-ai/glm-5v-turbo
    from: 2026-07-30
    input: 1.2
    output: 4
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 202800
  - id: "z-ai/glm-5v-turbo:thinking"
    from: 2026-07-30
    input: 1.2
    output: 4
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 202800
    listed_as: zai/glm-5v-turbo
  - {id: z-ai/glm-latest, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 1048576}
  - {id: z-ai/glm-latest, from: 2026-11-17, input: 0.6, output: 1.1, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/glm-4.5, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.3, context: 128000}
  - {id: zai-org/GLM-4.5-Air, from: 2026-07-30, until: 2026-09-09, input: 0.12, output: 0.8, context: 128000}
  - {id: "zai-org/GLM-4.5-Air:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.12, output: 0.8, context: 128000}
  - {id: "zai-org/GLM-4.5:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.3, context: 128000}
  - {id: zai-org/glm-4.6-original, from: 2026-07-30, until: 2026-09-09, input: 0.35, output: 1.4, context: 256000}
  - {id: zai-org/GLM-4.6-turbo, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, context: 200000}
  - {id: "zai-org/GLM-4.6-turbo:thinking", from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, context: 200000}
  - {id: zai-org/glm-4.6v, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 0.9, context: 128000}
  - {id: zai-org/glm-4.6v-flash-original, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.4, context: 128000}
  - {id: zai-org/glm-4.6v-original, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 0.9, context: 128000}
  - {id: zai-org/glm-4.7, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.8, context: 200000}
  - {id: zai-org/glm-4.7-flash, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.4, context: 200000}
  - {id: zai-org/glm-4.7-flash-original, from: 2026-07-30, until: 2026-09-09, input: 0.07, output: 0.4, context: 200000}
  - {id: "zai-org/glm-4.7-flash-original:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.07, output: 0.4, context: 200000}
  - {id: "zai-org/glm-4.7-flash:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.07, output: 0.4, context: 200000}
  - {id: zai-org/glm-4.7-original, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, context: 200000}
  - {id: "zai-org/glm-4.7-original:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, context: 200000}
  - {id: "zai-org/glm-4.7:thinking", from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.8, context: 200000}
  - {id: zai-org/glm-5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.55, context: 200000}
  - {id: zai-org/glm-5-original, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, context: 200000}
  - {id: "zai-org/glm-5-original:thinking", from: 2026-07-30, until: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, context: 200000}
  - {id: zai-org/glm-5.1, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.55, context: 200000}
  - {id: "zai-org/glm-5.1:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.55, context: 200000}
  - {id: "zai-org/glm-5:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.55, context: 200000}
  - {id: zai-org/glm-latest, from: 2026-07-30, until: 2026-09-09, input: 0.75, output: 2.6, cache_read: 0.15, context: 200000}
