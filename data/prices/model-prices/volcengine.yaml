# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: volcengine
copies: [2026-10-26]
offers:
  - {id: deepseek-v4-flash-ga-260731, variant: billed-in-cny, from: 2026-09-02, input: 0.4453, output: 1.3359, cache_read: 0.01484, observed: true}
  - {id: deepseek-v4-pro-ga-260813, variant: billed-in-cny, from: 2026-09-02, input: 1.3359, output: 4.00771, cache_read: 0.04453, observed: true}
  - id: doubao-seed-1-6-251015
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    observed: true
  - id: doubao-seed-1-6-251015
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    retired: true
  - id: doubao-seed-1-6-flash-250828
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.02227
    output: 0.22265
    cache_read: 0.00445
    tiers:
      - {input: 0.04453, output: 0.4453, cache_read: 0.00445, above: 32000}
      - {input: 0.08906, output: 0.8906, cache_read: 0.00445, above: 128000}
    observed: true
  - id: doubao-seed-1-6-flash-250828
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.02227
    output: 0.22265
    cache_read: 0.00445
    tiers:
      - {input: 0.04453, output: 0.4453, cache_read: 0.00445, above: 32000}
      - {input: 0.08906, output: 0.8906, cache_read: 0.00445, above: 128000}
    retired: true
  - id: doubao-seed-1-6-vision-250815
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    observed: true
  - id: doubao-seed-1-6-vision-250815
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    retired: true
  - id: doubao-seed-1-8-251228
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    observed: true
  - id: doubao-seed-1-8-251228
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.11875
    output: 1.18747
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 2.37494, cache_read: 0.02375, above: 32000}
      - {input: 0.35624, output: 3.56241, cache_read: 0.02375, above: 128000}
    retired: true
  - id: doubao-seed-2-0-code-preview-260215
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.47499
    output: 2.37494
    cache_read: 0.095
    tiers:
      - {input: 0.71248, output: 3.56241, cache_read: 0.1425, above: 32000}
      - {input: 1.42496, output: 7.12482, cache_read: 0.28499, above: 128000}
    observed: true
  - id: doubao-seed-2-0-code-preview-260215
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.47499
    output: 2.37494
    cache_read: 0.095
    tiers:
      - {input: 0.71248, output: 3.56241, cache_read: 0.1425, above: 32000}
      - {input: 1.42496, output: 7.12482, cache_read: 0.28499, above: 128000}
    retired: true
  - id: doubao-seed-2-0-lite-260428
    variant: billed-in-cny
    from: 2026-09-02
    input: 0.08906
    output: 0.53436
    cache_read: 0.01781
    tiers:
      - {input: 0.13359, output: 0.80154, cache_read: 0.02672, above: 32000}
      - {input: 0.26718, output: 1.60308, cache_read: 0.05344, above: 128000}
    observed: true
  - id: doubao-seed-2-0-mini-260428
    variant: billed-in-cny
    from: 2026-09-02
    input: 0.02969
    output: 0.29687
    cache_read: 0.00594
    tiers:
      - {input: 0.05937, output: 0.59374, cache_read: 0.01187, above: 32000}
      - {input: 0.11875, output: 1.18747, cache_read: 0.02375, above: 128000}
    observed: true
  - id: doubao-seed-2-0-pro-260215
    variant: billed-in-cny
    from: 2026-09-02
    until: 2026-10-26
    input: 0.47499
    output: 2.37494
    cache_read: 0.095
    tiers:
      - {input: 0.71248, output: 3.56241, cache_read: 0.1425, above: 32000}
      - {input: 1.42496, output: 7.12482, cache_read: 0.28499, above: 128000}
    observed: true
  - id: doubao-seed-2-0-pro-260215
    variant: billed-in-cny
    from: 2026-10-26
    input: 0.47499
    output: 2.37494
    cache_read: 0.095
    tiers:
      - {input: 0.71248, output: 3.56241, cache_read: 0.1425, above: 32000}
      - {input: 1.42496, output: 7.12482, cache_read: 0.28499, above: 128000}
    retired: true
  - {id: doubao-seed-2-1-pro-260628, variant: billed-in-cny, from: 2026-09-02, input: 0.8906, output: 4.45301, cache_read: 0.17812, observed: true}
  - {id: doubao-seed-2-1-turbo-260628, variant: billed-in-cny, from: 2026-09-02, input: 0.4453, output: 2.22651, cache_read: 0.08906, observed: true}
  - id: doubao-seed-character-260628
    variant: billed-in-cny
    from: 2026-09-02
    input: 0.11875
    output: 0.29687
    cache_read: 0.02375
    tiers:
      - {input: 0.17812, output: 0.8906, cache_read: 0.02375, above: 32000}
    observed: true
  - {id: doubao-seed-evolving, variant: billed-in-cny, from: 2026-09-02, input: 0.8906, output: 4.45301, cache_read: 0.17812, observed: true}
  - {id: glm-5-2-260617, variant: billed-in-cny, from: 2026-09-02, input: 1.18747, output: 4.15615, cache_read: 0.29687, observed: true}
  - {id: glm-5-3-flash-260828, variant: billed-in-cny, from: 2026-09-17, input: 0.11875, output: 0.41563, cache_read: 0.03414, observed: true}
