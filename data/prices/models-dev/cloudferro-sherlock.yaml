# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cloudferro-sherlock
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, input: 2.92, output: 2.92, tool_calls: true, input_modalities: [text], max_output: 70000, context: 70000}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 196000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, input: 2.92, output: 2.92, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: speakleash/Bielik-11B-v2.6-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.67, output: 0.67, context: 32000}
  - {id: speakleash/Bielik-11B-v3.0-Instruct, from: 2026-05-11, input: 0.67, output: 0.67, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 32000}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.34, output: 4.48, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
