# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: deepseek
copies: [2026-10-26]
offers:
  - {id: deepseek-chat, from: 2025-06-10, until: 2025-08-25, input: 0.135, output: 0.55, cache_read: 0.035, peak: [{input: 0.27, output: 1.1, cache_read: 0.07, hours: ["00:30-16:30"]}], observed: true}
  - id: deepseek-chat
    from: 2025-08-25
    until: 2025-09-05T16:00:00Z
    input: 0.285
    output: 0.84
    cache_read: 0.035
    peak:
      - {input: 0.57, output: 1.68, cache_read: 0.07, hours: ["00:30-16:30"]}
    observed: true
  - {id: deepseek-chat, from: 2025-09-05T16:00:00Z, until: 2025-11-17, input: 0.57, output: 1.68, cache_read: 0.07}
  - {id: deepseek-chat, from: 2025-11-17, until: 2026-04-25, input: 0.28, output: 0.42, cache_read: 0.028, observed: true}
  - {id: deepseek-chat, from: 2026-04-25, until: 2026-06-06, input: 0.14, output: 0.28, cache_read: 0.028, observed: true}
  - {id: deepseek-chat, from: 2026-06-06, until: 2026-08-16T16:00:00Z, input: 0.14, output: 0.28, cache_read: 0.0028, observed: true}
  - id: deepseek-chat
    from: 2026-08-16T16:00:00Z
    until: 2026-10-26
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    peak:
      - {input: 0.28, output: 0.56, cache_read: 0.0056, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: deepseek-flash
    from: 2026-09-10
    until: 2026-10-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    observed: true
  - id: deepseek-flash
    from: 2026-10-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
  - id: deepseek-reasoner
    from: 2025-06-10
    until: 2025-08-25
    input: 0.1375
    output: 0.5475
    cache_read: 0.035
    peak:
      - {input: 0.55, output: 2.19, cache_read: 0.14, hours: ["00:30-16:30"]}
    observed: true
  - id: deepseek-reasoner
    from: 2025-08-25
    until: 2025-09-05T16:00:00Z
    input: 0.1425
    output: 0.42
    cache_read: 0.0175
    peak:
      - {input: 0.57, output: 1.68, cache_read: 0.07, hours: ["00:30-16:30"]}
    observed: true
  - {id: deepseek-reasoner, from: 2025-09-05T16:00:00Z, until: 2025-09-29, input: 0.57, output: 1.68, cache_read: 0.07}
  - {id: deepseek-reasoner, from: 2025-09-29, until: 2026-04-25, input: 0.28, output: 0.42, cache_read: 0.028}
  - {id: deepseek-reasoner, from: 2026-04-25, until: 2026-06-06, input: 0.14, output: 0.28, cache_read: 0.028, observed: true}
  - {id: deepseek-reasoner, from: 2026-06-06, until: 2026-08-16T16:00:00Z, input: 0.14, output: 0.28, cache_read: 0.0028, observed: true}
  - id: deepseek-reasoner
    from: 2026-08-16T16:00:00Z
    until: 2026-10-26
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    peak:
      - {input: 0.28, output: 0.56, cache_read: 0.0056, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: deepseek-v3.2, from: 2025-12-08, until: 2026-08-16T16:00:00Z, input: 0.28, output: 0.42, observed: true}
  - id: deepseek-v3.2
    from: 2026-08-16T16:00:00Z
    until: 2026-10-26
    input: 0.28
    output: 0.42
    peak:
      - {input: 0.56, output: 0.84, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: deepseek-v4-flash, from: 2026-04-24, until: 2026-05-25, input: 0.14, output: 0.28, cache_read: 0.028, observed: true}
  - {id: deepseek-v4-flash, from: 2026-05-25, until: 2026-07-31, input: 0.14, output: 0.28, cache_read: 0.0028, observed: true}
  - {id: deepseek-v4-flash, from: 2026-07-31, until: 2026-08-16T16:00:00Z, input: 0.14, output: 0.28, cache_read: 0.0028, note: "models.dev gives this snapshot's release date for this id."}
  - id: deepseek-v4-flash
    from: 2026-08-16T16:00:00Z
    until: 2026-09-10
    input: 0.22
    output: 0.66
    cache_read: 0.007
    peak:
      - {input: 0.44, output: 1.32, cache_read: 0.014, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: "models.dev gives this snapshot's release date for this id."
  - id: deepseek-v4-flash
    from: 2026-09-10
    until: 2026-09-10T04:00:00Z
    input: 0.22
    output: 0.66
    cache_read: 0.007
    peak:
      - {input: 0.44, output: 1.32, cache_read: 0.014, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
  - id: deepseek-v4-flash
    from: 2026-09-10T04:00:00Z
    until: 2026-10-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
  - id: deepseek-v4-flash
    from: 2026-10-17
    until: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
  - id: deepseek-v4-flash
    from: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    retired: true
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
  - id: deepseek-v4-flash-vision-exp
    from: 2026-08-21
    until: 2026-09-10T04:00:00Z
    input: 0.22
    output: 0.66
    cache_read: 0.007
    peak:
      - {input: 0.44, output: 1.32, cache_read: 0.014, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
  - id: deepseek-v4-flash-vision-exp
    from: 2026-09-10T04:00:00Z
    until: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
  - id: deepseek-v4-flash-vision-exp
    from: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.003
    peak:
      - {input: 0.3, output: 1.2, cache_read: 0.006, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    retired: true
  - {id: deepseek-v4-pro, from: 2026-04-24, until: 2026-05-25, input: 1.74, output: 3.48, cache_read: 0.145, observed: true}
  - {id: deepseek-v4-pro, from: 2026-05-25, until: 2026-08-13, input: 0.435, output: 0.87, cache_read: 0.003625, observed: true}
  - id: deepseek-v4-pro
    from: 2026-08-13
    until: 2026-08-16T16:00:00Z
    input: 0.435
    output: 0.87
    cache_read: 0.003625
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
  - id: deepseek-v4-pro
    from: 2026-08-16T16:00:00Z
    input: 0.66
    output: 1.98
    cache_read: 0.022
    peak:
      - {input: 1.32, output: 3.96, cache_read: 0.044, hours: ["01:00-04:00", "06:00-10:00"], weekdays: [mon, tue, wed, thu, fri]}
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
