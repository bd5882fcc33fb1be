# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: mistral
copies: [2026-10-26]
offers:
  - {id: codestral-2508, from: 2026-10-07, input: 0.3, output: 0.9, cache_read: 0.03, observed: true}
  - {id: codestral-latest, from: 2025-06-10, until: 2026-09-29, input: 0.3, output: 0.9, observed: true}
  - {id: codestral-latest, from: 2026-09-29, input: 0.3, output: 0.9, cache_read: 0.03, observed: true}
  - {id: devstral-2512, from: 2026-01-29, until: 2026-10-26, input: 0.4, output: 2, observed: true}
  - {id: devstral-2512, from: 2026-10-26, input: 0.4, output: 2, retired: true}
  - {id: devstral-latest, from: 2026-06-02, until: 2026-10-26, input: 0.4, output: 2, observed: true}
  - {id: devstral-latest, from: 2026-10-26, input: 0.4, output: 2, retired: true}
  - {id: devstral-medium-2507, from: 2025-07-10, until: 2026-10-26, input: 0.4, output: 2, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: devstral-medium-latest, from: 2025-12-09, until: 2026-10-26, input: 0.4, output: 2, observed: true}
  - {id: devstral-medium-latest, from: 2026-10-26, input: 0.4, output: 2, retired: true}
  - {id: devstral-small-2505, from: 2025-06-10, until: 2026-10-26, input: 0.1, output: 0.3, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: devstral-small-2507, from: 2025-07-10, until: 2026-10-26, input: 0.1, output: 0.3, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: glm-5-2, from: 2026-10-07, until: 2026-10-26, input: 1.4, output: 4.4, cache_read: 0.14, observed: true}
  - {id: glm-5-2, from: 2026-10-26, input: 1.4, output: 4.4, cache_read: 0.14, retired: true}
  - {id: labs-devstral-small-2512, from: 2025-12-10, until: 2025-12-18, input: 0.1, output: 0.3, observed: true}
  - {id: magistral-medium-latest, from: 2025-06-10, until: 2026-10-26, input: 2, output: 5, observed: true}
  - {id: magistral-medium-latest, from: 2026-10-26, input: 2, output: 5, retired: true}
  - {id: magistral-small, from: 2025-06-10, until: 2026-10-26, input: 0.5, output: 1.5, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: ministral-14b-2512, from: 2026-10-07, input: 0.2, output: 0.2, cache_read: 0.02, observed: true}
  - {id: ministral-14b-latest, from: 2026-10-08, input: 0.2, output: 0.2, cache_read: 0.02, observed: true}
  - {id: ministral-3b-2512, from: 2026-10-07, input: 0.1, output: 0.1, cache_read: 0.01, observed: true}
  - {id: ministral-3b-latest, from: 2025-06-10, until: 2026-10-07, input: 0.04, output: 0.04, observed: true}
  - {id: ministral-3b-latest, from: 2026-10-07, input: 0.1, output: 0.1, cache_read: 0.01}
  - {id: ministral-8b-2512, from: 2026-10-07, input: 0.15, output: 0.15, cache_read: 0.015, observed: true}
  - {id: ministral-8b-latest, from: 2025-06-10, until: 2026-10-07, input: 0.1, output: 0.1, observed: true}
  - {id: ministral-8b-latest, from: 2026-10-07, input: 0.15, output: 0.15, cache_read: 0.015}
  - {id: mistral-large-2411, from: 2025-12-08, until: 2026-10-26, input: 2, output: 6, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: mistral-large-2512, from: 2025-12-08, until: 2026-09-29, input: 0.5, output: 1.5, observed: true}
  - {id: mistral-large-2512, from: 2026-09-29, input: 0.5, output: 1.5, cache_read: 0.05, observed: true}
  - {id: mistral-large-4, from: 2026-10-06, until: 2026-10-20T17:33:15Z, input: 0.68, output: 2.09, cache_read: 0.07, observed: true}
  - {id: mistral-large-4, from: 2026-10-20T17:33:15Z, input: 1.36, output: 4.18, cache_read: 0.14}
  - {id: mistral-large-4-0, from: 2026-10-08, until: 2026-10-20, input: 0.68, output: 2.09, cache_read: 0.07, observed: true}
  - {id: mistral-large-4-0, from: 2026-10-20, input: 1.36, output: 4.18, cache_read: 0.14, observed: true}
  - {id: mistral-large-latest, from: 2025-06-10, until: 2025-12-08, input: 2, output: 6, observed: true}
  - {id: mistral-large-latest, from: 2025-12-08, until: 2026-09-29, input: 0.5, output: 1.5, observed: true}
  - {id: mistral-large-latest, from: 2026-09-29, input: 0.5, output: 1.5, cache_read: 0.05, observed: true}
  - {id: mistral-medium-2505, from: 2025-08-25, until: 2026-10-26, input: 0.4, output: 2, observed: true}
  - {id: mistral-medium-2505, from: 2026-10-26, input: 0.4, output: 2, retired: true}
  - {id: mistral-medium-2508, from: 2025-08-25, until: 2026-10-26, input: 0.4, output: 2, observed: true}
  - {id: mistral-medium-2508, from: 2026-10-26, input: 0.4, output: 2, retired: true}
  - {id: mistral-medium-2604, from: 2026-04-30, until: 2026-09-29, input: 1.5, output: 7.5, observed: true}
  - {id: mistral-medium-2604, from: 2026-09-29, input: 1.5, output: 7.5, cache_read: 0.15, observed: true}
  - {id: mistral-medium-3, from: 2026-01-18, until: 2026-08-31, input: 0.4, output: 2, observed: true}
  - {id: mistral-medium-3, from: 2026-08-31, input: 1.5, output: 7.5, cache_read: 0.15, observed: true}
  - {id: mistral-medium-latest, from: 2025-06-10, until: 2026-06-03, input: 0.4, output: 2, observed: true}
  - {id: mistral-medium-latest, from: 2026-06-03, until: 2026-06-04, input: 1.5, output: 7.5, observed: true}
  - {id: mistral-medium-latest, from: 2026-06-04, until: 2026-07-04, input: 0.4, output: 2, observed: true}
  - {id: mistral-medium-latest, from: 2026-07-04, until: 2026-09-29, input: 1.5, output: 7.5, observed: true}
  - {id: mistral-medium-latest, from: 2026-09-29, input: 1.5, output: 7.5, cache_read: 0.15, observed: true}
  - {id: mistral-nemo, from: 2025-06-10, until: 2026-10-26, input: 0.15, output: 0.15, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: mistral-small-2506, from: 2025-12-11, until: 2026-10-26, input: 0.1, output: 0.3, observed: true}
  - {id: mistral-small-2506, from: 2026-10-26, input: 0.1, output: 0.3, retired: true}
  - {id: mistral-small-2603, from: 2026-04-02, until: 2026-09-29, input: 0.15, output: 0.6, observed: true}
  - {id: mistral-small-2603, from: 2026-09-29, input: 0.15, output: 0.6, cache_read: 0.015, observed: true}
  - {id: mistral-small-latest, from: 2025-06-10, until: 2026-04-02, input: 0.1, output: 0.3, observed: true}
  - {id: mistral-small-latest, from: 2026-04-02, until: 2026-09-29, input: 0.15, output: 0.6, observed: true}
  - {id: mistral-small-latest, from: 2026-09-29, input: 0.15, output: 0.6, cache_read: 0.015, observed: true}
  - {id: open-mistral-7b, from: 2025-06-10, until: 2026-10-26, input: 0.25, output: 0.25, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: open-mistral-nemo, from: 2026-06-02, until: 2026-10-26, input: 0.15, output: 0.15, observed: true}
  - {id: open-mistral-nemo, from: 2026-10-26, input: 0.15, output: 0.15, retired: true}
  - {id: open-mixtral-8x22b, from: 2025-06-10, until: 2026-10-26, input: 2, output: 6, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: open-mixtral-8x7b, from: 2025-06-10, until: 2026-10-26, input: 0.7, output: 0.7, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: pixtral-12b, from: 2025-06-10, until: 2026-10-26, input: 0.15, output: 0.15, observed: true}
  - {id: pixtral-12b, from: 2026-10-26, input: 0.15, output: 0.15, retired: true}
  - {id: pixtral-large-latest, from: 2025-06-10, until: 2026-10-26, input: 2, output: 6, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: voxtral-small-2507, from: 2026-10-07, input: 0.1, output: 0.4, observed: true}
  - {id: voxtral-small-latest, from: 2026-08-02, input: 0.1, output: 0.4, observed: true}
  - {id: zai-glm-5-2, from: 2026-09-02, until: 2026-10-26, input: 1.4, output: 4.4, cache_read: 0.14, observed: true}
  - {id: zai-glm-5-2, from: 2026-10-26, input: 1.4, output: 4.4, cache_read: 0.14, retired: true}
  - {id: zai-glm-5-3, from: 2026-09-18, input: 1.4, output: 4.4, cache_read: 0.14, observed: true}
