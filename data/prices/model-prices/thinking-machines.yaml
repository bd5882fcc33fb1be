# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: thinking-machines
copies: [2026-10-26]
offers:
  - id: inkling
    from: 2026-07-16
    until: 2026-10-26
    input: 3.74
    output: 9.36
    cache_read: 0.748
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: thinkingmachines/Inkling, from: 2026-07-23, input: 1.87, output: 4.68, cache_read: 0.374, observed: true}
  - {id: thinkingmachines/Inkling-Small, from: 2026-10-08, input: 0.58, output: 1.44, cache_read: 0.116, observed: true}
  - {id: "thinkingmachines/Inkling-Small:peft:262144", from: 2026-10-08, until: 2026-10-10, input: 1.16, output: 2.89, cache_read: 0.232, observed: true}
  - {id: "thinkingmachines/Inkling-Small:peft:262144", from: 2026-10-10, input: 0.58, output: 1.44, cache_read: 0.116, observed: true}
  - {id: "thinkingmachines/Inkling:peft:262144", from: 2026-07-23, until: 2026-10-10T02:55:52Z, input: 3.74, output: 9.36, cache_read: 0.748, observed: true}
  - {id: "thinkingmachines/Inkling:peft:262144", from: 2026-10-10T02:55:52Z, input: 1.87, output: 4.68, cache_read: 0.374}
