# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cortecs
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: apertus-70b, from: 2026-09-09, until: 2026-11-17, input: 1.393, output: 2.228, context: 65536}
  - {id: claude-4-5-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3.259, output: 16.296, context: 200000}
  - id: claude-4-5-sonnet
    from: 2026-09-09
    input: 2.989
    output: 14.945
    cache_read: 0.326
    cache_write: 4.078
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: claude-4-6-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3.59, output: 17.92, context: 1000000}
  - id: claude-4-6-sonnet
    from: 2026-09-09
    input: 3.196
    output: 15.94
    cache_read: 0.32
    cache_write: 3.999
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-haiku-4-5, from: 2026-05-11, until: 2026-09-09, input: 1.09, output: 5.43, context: 200000}
  - id: claude-haiku-4-5
    from: 2026-09-09
    input: 0.996
    output: 4.982
    cache_read: 0.099
    cache_write: 1.186
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-5.5
    from: 2026-11-17
    input: 0.113
    output: 0.563
    cache_read: 0.011
    cache_write: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5
    from: 2026-09-09
    input: 5.5
    output: 27.498
    cache_read: 0.55
    cache_write: 6.874
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5.5
    from: 2026-11-17
    input: 4.399
    output: 21.998
    cache_read: 0.219
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus4-5, from: 2026-05-11, until: 2026-09-09, input: 5.98, output: 29.89, context: 200000}
  - id: claude-opus4-5
    from: 2026-09-09
    input: 5.313
    output: 26.568
    cache_read: 0.531
    cache_write: 6.645
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: claude-opus4-6, from: 2026-05-11, until: 2026-09-09, input: 5.98, output: 29.89, context: 1000000}
  - id: claude-opus4-6
    from: 2026-09-09
    input: 5.313
    output: 26.561
    cache_read: 0.531
    cache_write: 6.645
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus4-7, from: 2026-05-11, until: 2026-09-09, input: 5.6, output: 27.99, cache_read: 0.56, cache_write: 6.99, context: 1000000}
  - id: claude-opus4-7
    from: 2026-09-09
    input: 5.437
    output: 27.186
    cache_read: 0.544
    cache_write: 6.797
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus4-8, from: 2026-07-30, until: 2026-09-09, input: 5.64, output: 28.198, cache_read: 0.563, cache_write: 7.049, context: 1000000}
  - id: claude-opus4-8
    from: 2026-09-09
    input: 5.437
    output: 27.186
    cache_read: 0.544
    cache_write: 6.797
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4, from: 2026-05-11, until: 2026-09-09, input: 3.307, output: 16.536, context: 200000}
  - {id: claude-sonnet-4, from: 2026-09-09, until: 2026-11-17, input: 2.898, output: 14.493, cache_read: 0.29, cache_write: 3.624, context: 200000}
  - id: claude-sonnet-5
    from: 2026-09-09
    input: 2.2
    output: 11
    cache_read: 0.219
    cache_write: 2.749
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5.5
    from: 2026-11-17
    input: 2.25
    output: 11.249
    cache_read: 0.225
    cache_write: 2.813
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: codestral-2508, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.03, context: 256000}
  - {id: codestral-2508, from: 2026-09-09, until: 2026-11-17, input: 0.334, output: 1.003, cache_read: 0.033, context: 256000}
  - {id: codestral-2508, from: 2026-11-17, input: 0.368, output: 1.103, cache_read: 0.037, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: deepseek-r1-0528, from: 2026-05-11, until: 2026-09-09, input: 0.585, output: 2.307, context: 164000}
  - {id: deepseek-r1-0528, from: 2026-09-09, until: 2026-11-17, input: 0.652, output: 2.57, cache_read: 0.163, context: 164000}
  - {id: deepseek-v3-0324, from: 2026-05-11, until: 2026-09-09, input: 0.551, output: 1.654, context: 128000}
  - {id: deepseek-v3.2, from: 2026-05-11, until: 2026-09-09, input: 0.266, output: 0.444, context: 163840}
  - {id: deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.296, output: 0.495, cache_read: 0.075, context: 163840}
  - {id: deepseek-v3.2, from: 2026-11-17, input: 0.5, output: 1.499, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 163840}
  - {id: deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.133, output: 0.266, cache_read: 0.028, context: 1048576}
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.133, output: 0.266, cache_read: 0.0028, context: 1048576}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.28, cache_read: 0.03, context: 1048576}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.082, output: 0.413, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.553, output: 3.106, cache_read: 0.145, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 1.553, output: 3.106, cache_read: 0.003625, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1.73, output: 3.46, cache_read: 0.432, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.7, output: 3.4, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 2, output: 3.999, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.203
    output: 0.609
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: devstral-2512, from: 2026-09-09, input: 0.478, output: 2.392, cache_read: 0.045, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - id: gemini-2.5-flash
    from: 2026-09-09
    input: 0.299
    output: 2.491
    cache_read: 0.029
    cache_write: 0.097
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-09-09, input: 1.654, output: 11.024, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-09-09
    input: 1.495
    output: 9.964
    cache_read: 0.242
    cache_write: 0.434
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65535
    context: 1048576
  - id: gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.272
    output: 1.631
    cache_read: 0.025
    cache_write: 0.082
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.5-flash
    from: 2026-09-09
    input: 1.649
    output: 9.899
    cache_read: 0.165
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65535
    context: 1048576
  - {id: gemini-3.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.33, output: 2.749, cache_read: 0.033, context: 1048576}
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.33
    output: 2.749
    cache_read: 0.033
    cache_write: 0.082
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 65535
    context: 1048576
  - id: gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-09-09
    input: 0.825
    output: 4.125
    cache_read: 0.082
    cache_write: 0.084
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-4-argon
    from: 2026-11-17
    input: 2.25
    output: 11.249
    cache_read: 0.113
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-4-carbon
    from: 2026-11-17
    input: 2.229
    output: 11.146
    cache_read: 0.111
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-hydrogen
    from: 2026-11-17
    input: 1.688
    output: 8.437
    cache_read: 0.085
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemma-3-27b-it, from: 2026-09-09, input: 0.099, output: 0.299, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 110000, context: 131000}
  - {id: gemma-4-26b-a4b-it, from: 2026-09-09, input: 0.111, output: 0.557, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 81920, context: 262000}
  - {id: gemma-4-31b-it, from: 2026-09-09, input: 0.223, output: 0.39, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: glm-4.5, from: 2026-05-11, until: 2026-09-09, input: 0.67, output: 2.46, context: 131072}
  - {id: glm-4.5-air, from: 2026-05-11, until: 2026-09-09, input: 0.22, output: 1.34, context: 131072}
  - {id: glm-4.7, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.23, context: 198000}
  - {id: glm-4.7-flash, from: 2026-05-11, until: 2026-09-09, input: 0.09, output: 0.53, context: 203000}
  - {id: glm-4.7-flash, from: 2026-09-09, input: 0.08, output: 0.478, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 203000, context: 203000}
  - {id: glm-5, from: 2026-05-11, until: 2026-09-09, input: 1.08, output: 3.44, context: 202752}
  - {id: glm-5, from: 2026-09-09, until: 2026-11-17, input: 0.988, output: 3.164, cache_read: 0.247, context: 202752}
  - {id: glm-5-turbo, from: 2026-07-30, until: 2026-09-09, input: 1.235, output: 4.118, cache_read: 0.308, cache_write: 1.544, context: 200000}
  - {id: glm-5-turbo, from: 2026-09-09, until: 2026-11-17, input: 1.186, output: 3.955, cache_read: 0.296, cache_write: 1.544, context: 202752}
  - {id: glm-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.31, output: 4.1, cache_read: 0.24, context: 204800}
  - {id: glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.384, output: 4.348, cache_read: 0.346, context: 202752}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.44, output: 4.53, cache_read: 0.39, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.26, context: 1048576}
  - {id: glm-5.2, from: 2026-11-17, input: 0.9, output: 3.24, cache_read: 0.189, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1000000, context: 1048576}
  - {id: glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.114, output: 3.899, cache_read: 0.279, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 0.511, output: 2.045, cache_read: 0.154, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.201, output: 0.5, cache_read: 0.05, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.018, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: glm-5v-turbo, from: 2026-07-30, until: 2026-09-09, input: 1.235, output: 4.118, cache_read: 0.308, cache_write: 1.544, context: 200000}
  - {id: glm-5v-turbo, from: 2026-09-09, until: 2026-11-17, input: 1.186, output: 3.955, cache_read: 0.296, cache_write: 1.544, context: 202752}
  - {id: gpt-4.1, from: 2026-05-11, until: 2026-09-09, input: 2.354, output: 9.417, context: 1047576}
  - {id: gpt-4.1, from: 2026-09-09, input: 2.192, output: 8.769, cache_read: 0.546, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: gpt-4.1-mini
    from: 2026-09-09
    input: 0.434
    output: 1.704
    cache_read: 0.134
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: gpt-4.1-nano
    from: 2026-09-09
    input: 0.111
    output: 0.434
    cache_read: 0.056
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: gpt-4o, from: 2026-09-09, input: 2.659, output: 10.635, cache_read: 1.33, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 16000, context: 128000}
  - id: gpt-4o-mini
    from: 2026-09-09
    input: 0.159
    output: 0.638
    cache_read: 0.081
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 16000
    context: 128000
  - {id: gpt-5, from: 2026-09-09, input: 1.375, output: 10.96, cache_read: 0.156, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-09-09, input: 0.279, output: 2.192, cache_read: 0.056, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-09-09, input: 0.06, output: 0.439, cache_read: 0.019, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1, from: 2026-09-09, input: 1.375, output: 10.96, cache_read: 0.156, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4, from: 2026-07-30, until: 2026-09-09, input: 3, output: 16.13, cache_read: 0.25, context: 1050000}
  - {id: gpt-5.4, from: 2026-09-09, input: 2.898, output: 15.453, cache_read: 0.242, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: gpt-5.6-luna
    from: 2026-09-09
    input: 0.219
    output: 1.32
    cache_read: 0.022
    cache_write: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 5.5, output: 32.998, cache_read: 0.55, cache_write: 6.879, context: 1050000}
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 4.399
    output: 21.998
    cache_read: 0.44
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-09-09
    input: 2.2
    output: 13.199
    cache_read: 0.219
    cache_write: 2.749
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 12.272
    output: 61.359
    cache_read: 1.228
    cache_write: 15.34
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-luna
    from: 2026-11-17
    input: 0.12
    output: 0.6
    cache_read: 0.012
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 2.4
    output: 11.999
    cache_read: 0.24
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2.4
    output: 11.999
    cache_read: 0.12
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-6.1-terra
    from: 2026-11-17
    input: 1.176
    output: 5.882
    cache_read: 0.059
    cache_write: 1.47
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-oss-120b, from: 2026-09-09, input: 0.089, output: 0.446, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: gpt-oss-20b, from: 2026-09-09, input: 0.045, output: 0.167, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: gpt-oss-safeguard-120b, from: 2026-09-09, input: 0.179, output: 0.697, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: hermes-4-405b, from: 2026-09-09, input: 0.996, output: 2.989, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: hermes-4-70b, from: 2026-05-11, until: 2026-09-09, input: 0.116, output: 0.358, context: 128000}
  - {id: hy3, from: 2026-07-30, until: 2026-09-09, input: 0.41, output: 1.025, cache_read: 0.103, context: 262144}
  - id: inkling-2-small
    from: 2026-11-17
    input: 0.306
    output: 1.023
    cache_read: 0.061
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048000
  - {id: intellect-3, from: 2026-05-11, until: 2026-09-09, input: 0.219, output: 1.202, context: 128000}
  - {id: kimi-k2-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.551, output: 2.646, context: 131000}
  - {id: kimi-k2-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.656, output: 2.731, context: 262000}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.55, output: 2.76, context: 256000}
  - {id: kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.495, output: 2.768, cache_read: 0.124, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, until: 2026-09-09, input: 0.81, output: 3.54, cache_read: 0.2, context: 256000}
  - {id: kimi-k2.6, from: 2026-09-09, until: 2026-11-17, input: 0.773, output: 3.38, cache_read: 0.193, context: 262144}
  - {id: kimi-k2.6, from: 2026-11-17, input: 0.475, output: 2.97, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 256000, context: 256000}
  - {id: kimi-k2.7-code, from: 2026-07-30, until: 2026-09-09, input: 1.28, output: 4.63, cache_read: 0.32, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.5, cache_read: 0.201, context: 262144}
  - id: kimi-k2.7-code
    from: 2026-11-17
    input: 0.656
    output: 3.3
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    context: 256000
  - {id: kimi-k3, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, context: 1048576}
  - {id: kimi-k3, from: 2026-09-09, input: 3, output: 14.999, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2.042, output: 10.209, cache_read: 0.204, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 1048576}
  - {id: kolibri-1, from: 2026-11-17, input: 0.167, output: 0.613, cache_read: 0.084, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 81920, context: 262144}
  - {id: llama-3.1-405b-instruct, from: 2026-09-09, until: 2026-11-17, input: 1.95, output: 1.95, context: 128000}
  - {id: llama-3.1-8b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.167, output: 0.167, context: 128000}
  - {id: llama-3.3-70b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.089, output: 0.275, context: 131000}
  - {id: llama-3.3-70b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.129, output: 0.399, context: 131000}
  - {id: llama-3.3-70b-instruct, from: 2026-11-17, input: 0.724, output: 0.724, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: llama-4-maverick, from: 2026-07-30, until: 2026-09-09, input: 0.124, output: 0.603, cache_read: 0.03, cache_write: 0.151, context: 1000000}
  - {id: minicpm-v-4.5, from: 2026-09-09, until: 2026-11-17, input: 0.651, output: 1.097, context: 32000}
  - {id: minimax-m2, from: 2026-05-11, until: 2026-09-09, input: 0.39, output: 1.57, context: 400000}
  - {id: minimax-m2, from: 2026-09-09, input: 0.349, output: 1.405, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 196000, context: 400000}
  - {id: minimax-m2.1, from: 2026-05-11, until: 2026-09-09, input: 0.34, output: 1.34, context: 196000}
  - {id: minimax-m2.1, from: 2026-09-09, input: 0.359, output: 1.435, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 196000, context: 196000}
  - {id: minimax-m2.5, from: 2026-05-11, until: 2026-09-09, input: 0.32, output: 1.18, context: 196608}
  - {id: minimax-m2.5, from: 2026-09-09, until: 2026-11-17, input: 0.296, output: 1.186, cache_read: 0.075, context: 196000}
  - {id: minimax-m2.5, from: 2026-11-17, input: 0.348, output: 1.39, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 196000, context: 196000}
  - {id: minimax-m2.7, from: 2026-05-11, until: 2026-09-09, input: 0.47, output: 1.4, context: 202752}
  - {id: minimax-m2.7, from: 2026-09-09, until: 2026-11-17, input: 0.668, output: 2.674, context: 196608}
  - {id: minimax-m3, from: 2026-07-30, until: 2026-09-09, input: 0.355, output: 1.775, cache_read: 0.089, context: 512000}
  - {id: minimax-m3, from: 2026-09-09, until: 2026-11-17, input: 0.395, output: 1.977, cache_read: 0.099, context: 1048576}
  - {id: minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 1000000}
  - id: minimax-m3.1-flash
    from: 2026-11-17
    input: 0.153
    output: 0.613
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    context: 1048576
  - {id: ministral-14b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.223, output: 0.223, cache_read: 0.022, context: 256000}
  - id: ministral-14b-2512
    from: 2026-11-17
    input: 0.24
    output: 0.24
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: ministral-3b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.111, output: 0.111, cache_read: 0.011, context: 256000}
  - id: ministral-3b-2512
    from: 2026-11-17
    input: 0.123
    output: 0.123
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: ministral-8b-2512, from: 2026-09-09, until: 2026-11-17, input: 0.167, output: 0.167, cache_read: 0.017, context: 256000}
  - id: ministral-8b-2512
    from: 2026-11-17
    input: 0.179
    output: 0.179
    cache_read: 0.017
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: mistral-7b-instruct-v0.2, from: 2026-09-09, input: 0.159, output: 0.219, tool_calls: false, structured_output: false, input_modalities: [text, pdf], max_output: 8192, context: 32000}
  - {id: mistral-7b-instruct-v0.3, from: 2026-09-09, until: 2026-11-17, input: 0.111, output: 0.111, context: 127000}
  - {id: mistral-large-2402, from: 2026-09-09, input: 4.284, output: 12.952, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 8192, context: 32000}
  - {id: mistral-large-2512, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.5, cache_read: 0.05, context: 256000}
  - {id: mistral-large-2512, from: 2026-09-09, until: 2026-11-17, input: 0.557, output: 1.671, cache_read: 0.056, context: 256000}
  - id: mistral-large-4-0
    from: 2026-11-17
    input: 0.765
    output: 2.351
    cache_read: 0.079
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1000000
  - {id: mistral-medium-3.5, from: 2026-09-09, until: 2026-11-17, input: 1.393, output: 7.13, cache_read: 0.139, context: 256000}
  - id: mistral-medium-3.5
    from: 2026-11-17
    input: 1.532
    output: 7.843
    cache_read: 0.154
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: mistral-nemo-instruct-2407, from: 2026-09-09, until: 2026-11-17, input: 0.145, output: 0.145, cache_read: 0.014, context: 128000}
  - {id: mistral-small-2503, from: 2026-09-09, input: 0.111, output: 0.334, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: mistral-small-2603, from: 2026-09-09, until: 2026-11-17, input: 0.143, output: 0.568, cache_read: 0.014, context: 262144}
  - id: mistral-small-2603
    from: 2026-11-17
    input: 0.156
    output: 0.625
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
  - {id: mistral-small-3.2-24b-instruct-2506, from: 2026-09-09, input: 0.1, output: 0.312, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131000, context: 131000}
  - {id: mixtral-8x7B-instruct-v0.1, from: 2026-05-11, until: 2026-09-09, input: 0.438, output: 0.68, context: 32000}
  - {id: mixtral-8x7B-instruct-v0.1, from: 2026-09-09, input: 0.488, output: 0.758, tool_calls: false, structured_output: true, input_modalities: [text, pdf], max_output: 4096, context: 32000}
  - {id: nemotron-3-super-120b-a12b, from: 2026-05-11, until: 2026-09-09, input: 0.266, output: 0.799, context: 262144}
  - id: nemotron-nano-v2-12b
    from: 2026-09-09
    input: 0.24
    output: 0.707
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
    listed_as: nvidia/nemotron-nano-12b-v2-vl
  - {id: nova-2-lite, from: 2026-09-09, input: 0.373, output: 3.144, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 65535, context: 1000000}
  - {id: nova-lite-v1, from: 2026-09-09, input: 0.069, output: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 10000, context: 300000}
  - {id: nova-micro-v1, from: 2026-09-09, input: 0.04, output: 0.159, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 10000, context: 128000}
  - {id: nova-pro-v1, from: 2026-05-11, until: 2026-09-09, input: 1.016, output: 4.061, context: 300000}
  - {id: nova-pro-v1, from: 2026-09-09, input: 0.918, output: 3.671, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 10000, context: 300000}
  - {id: nvidia-nemotron-3-nano-30b-a3b, from: 2026-09-09, input: 0.06, output: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: pixtral-12b-2409, from: 2026-09-09, until: 2026-11-17, input: 0.223, output: 0.223, context: 128000}
  - {id: pixtral-large-2502, from: 2026-09-09, input: 1.993, output: 5.978, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 128000}
  - {id: qwen-2.5-72b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.062, output: 0.231, context: 33000}
  - {id: qwen2.5-vl-72b-instruct, from: 2026-09-09, input: 1.014, output: 1.014, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 32000, context: 32000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-05-11, until: 2026-09-09, input: 0.062, output: 0.408, context: 131000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.069, output: 0.455, cache_read: 0.018, context: 262000}
  - id: qwen3-235b-a22b-instruct-2507
    from: 2026-11-17
    input: 0.199
    output: 0.598
    cache_read: 0.018
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262000
  - {id: qwen3-30b-a3b-instruct-2507, from: 2026-09-09, input: 0.099, output: 0.299, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - {id: qwen3-32b, from: 2026-05-11, until: 2026-09-09, input: 0.099, output: 0.33, context: 16384}
  - {id: qwen3-32b, from: 2026-09-09, until: 2026-11-17, input: 0.089, output: 0.312, context: 32000}
  - {id: qwen3-32b, from: 2026-11-17, input: 0.179, output: 0.697, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 16384}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.053, output: 0.222, context: 262000}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.067, output: 0.245, cache_read: 0.014, context: 262144}
  - id: qwen3-coder-30b-a3b-instruct
    from: 2026-11-17
    input: 0.179
    output: 0.697
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.441, output: 1.984, context: 262000}
  - {id: qwen3-coder-next, from: 2026-05-11, until: 2026-09-09, input: 0.158, output: 0.84, context: 256000}
  - {id: qwen3-coder-next, from: 2026-09-09, input: 0.167, output: 0.891, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: qwen3-next-80b-a3b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.164, output: 1.311, context: 128000}
  - id: qwen3-vl-235b-a22b
    from: 2026-09-09
    input: 0.617
    output: 3.119
    cache_read: 0.052
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 256000
    listed_as: qwen/qwen3-vl-235b-a22b-instruct
  - {id: qwen3.5-122b-a10b, from: 2026-05-11, until: 2026-09-09, input: 0.444, output: 3.106, context: 262144}
  - {id: qwen3.5-122b-a10b, from: 2026-09-09, until: 2026-11-17, input: 0.495, output: 3.46, cache_read: 0.124, context: 262144}
  - {id: qwen3.5-397b-a17b, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3.6, context: 250000}
  - {id: qwen3.5-397b-a17b, from: 2026-09-09, input: 0.668, output: 4.01, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262000}
  - {id: qwen3.5-9b, from: 2026-09-09, input: 0.111, output: 0.167, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: qwen3.6-27b, from: 2026-09-09, input: 0.446, output: 3.008, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: qwen3.6-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.167, output: 0.557, context: 262000}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.279, output: 1.671, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262000}
  - {id: qwen3.8-2.4t-a95b, from: 2026-09-09, input: 2.5, output: 6, cache_read: 0.625, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.334, output: 2.451, cache_read: 0.111, context: 262144}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 1000000}
  - {id: qwen3.8-flash-next, from: 2026-09-09, until: 2026-11-17, input: 0.201, output: 0.5, cache_read: 0.05, context: 262144}
  - {id: voxtral-small-2507, from: 2026-09-09, until: 2026-11-17, input: 0.111, output: 0.334, cache_read: 0.011, context: 32000}
  - id: voxtral-small-2507
    from: 2026-11-17
    input: 0.123
    output: 0.368
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 32000
    context: 32000
