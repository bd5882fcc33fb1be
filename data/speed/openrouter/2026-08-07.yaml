source:
  title: OpenRouter endpoint statistics
  url: "https://github.com/sui414/openrouter-pricing-data/tree/83ec0dd32d3c132382396cf19f27568a4c42ae99/data/csv"
  checked: 2026-08-07
  reporter: secondary
  measured_by: OpenRouter
  note: "As collected by sui414/openrouter-pricing-data, which states no licence. Each figure is our median over half-hour windows with 20 or more requests. Low and high are the quartiles over those windows, not a confidence interval. Prices, tools and data policy are the endpoint's on 7 August, as OpenRouter stated them."
method: observed
date: 2026-08-07
from: 2026-08-01
gateway: openrouter
throughput: whole-request
window_minutes: 30
note: "Prompts differ by model and host, and the first token may follow hidden reasoning."
speeds:
  - id: ai21/jamba-large-1.7
    provider: ai21
    quantization: fp8
    tokens_per_s: 24
    tokens_per_s_low: 17.2
    tokens_per_s_high: 36
    first_token_ms: 629
    first_token_ms_low: 590
    first_token_ms_high: 680
    first_token_ms_p95: 1175
    requests: 7579
    windows: 74
    price:
      input: 2
      output: 8
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: aion-labs/aion-2.0
    provider: aion-labs
    tokens_per_s: 65
    tokens_per_s_low: 59
    tokens_per_s_high: 69
    first_token_ms: 1125
    first_token_ms_low: 1065
    first_token_ms_high: 1196
    first_token_ms_p95: 2299
    requests: 55192
    windows: 74
    price:
      input: 0.8
      output: 1.6
      cache_read: 0.2
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: aion-labs/aion-3.0
    provider: aion-labs
    tokens_per_s: 45
    tokens_per_s_low: 40
    tokens_per_s_high: 50.8
    first_token_ms: 1216
    first_token_ms_low: 1140
    first_token_ms_high: 1289
    first_token_ms_p95: 4203
    requests: 81138
    windows: 74
    price:
      input: 3
      output: 6
      cache_read: 0.75
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: aion-labs/aion-3.0-mini
    provider: aion-labs
    tokens_per_s: 63
    tokens_per_s_low: 59
    tokens_per_s_high: 68
    first_token_ms: 902
    first_token_ms_low: 842
    first_token_ms_high: 945
    first_token_ms_p95: 2238
    requests: 33640
    windows: 74
    price:
      input: 0.7
      output: 1.4
      cache_read: 0.18
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: aion-labs/aion-rp-llama-3.1-8b
    provider: aion-labs
    tokens_per_s: 18
    tokens_per_s_low: 14
    tokens_per_s_high: 27.5
    first_token_ms: 840
    first_token_ms_low: 793
    first_token_ms_high: 906
    first_token_ms_p95: 1227
    requests: 4087
    windows: 29
    price:
      input: 0.8
      output: 1.6
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: amazon/nova-2-lite-v1
    provider: aws
    tokens_per_s: 43
    tokens_per_s_low: 24.1
    tokens_per_s_high: 70.8
    first_token_ms: 540
    first_token_ms_low: 463
    first_token_ms_high: 622
    first_token_ms_p95: 1633
    requests: 26691
    windows: 74
    price:
      input: 0.3
      output: 2.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: amazon/nova-lite-v1
    provider: aws
    tokens_per_s: 100.5
    tokens_per_s_low: 84.2
    tokens_per_s_high: 111.8
    first_token_ms: 473
    first_token_ms_low: 370
    first_token_ms_high: 524
    first_token_ms_p95: 949
    requests: 101521
    windows: 74
    price:
      input: 0.06
      output: 0.24
    context: 300000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: amazon/nova-micro-v1
    provider: aws
    tokens_per_s: 135
    tokens_per_s_low: 112.2
    tokens_per_s_high: 151
    first_token_ms: 473
    first_token_ms_low: 439
    first_token_ms_high: 530
    first_token_ms_p95: 3045
    requests: 4355417
    windows: 74
    price:
      input: 0.035
      output: 0.14
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: amazon/nova-premier-v1
    provider: aws
    tokens_per_s: 33
    tokens_per_s_low: 27
    tokens_per_s_high: 34.5
    first_token_ms: 484
    first_token_ms_low: 457
    first_token_ms_high: 556
    first_token_ms_p95: 1516
    requests: 4141
    windows: 49
    price:
      input: 2.5
      output: 12.5
      cache_read: 0.625
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: amazon/nova-pro-v1
    provider: aws
    tokens_per_s: 47.5
    tokens_per_s_low: 35.8
    tokens_per_s_high: 77.1
    first_token_ms: 600
    first_token_ms_low: 475
    first_token_ms_high: 828
    first_token_ms_p95: 1260
    requests: 6785
    windows: 52
    price:
      input: 0.8
      output: 3.2
    context: 300000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthracite-org/magnum-v4-72b
    provider: mancer
    quantization: fp8
    tokens_per_s: 20
    tokens_per_s_low: 16
    tokens_per_s_high: 27
    first_token_ms: 882
    first_token_ms_low: 800
    first_token_ms_high: 967
    first_token_ms_p95: 3073
    requests: 6503
    windows: 73
    price:
      input: 3
      output: 5
    context: 16384
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-3-haiku
    provider: aws
    tokens_per_s: 70
    tokens_per_s_low: 64.1
    tokens_per_s_high: 79
    first_token_ms: 416
    first_token_ms_low: 385
    first_token_ms_high: 460
    first_token_ms_p95: 1258
    requests: 234877
    windows: 74
    price:
      input: 0.25
      output: 1.25
      cache_read: 0.03
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-fable-5
    provider: aws
    tokens_per_s: 40.5
    tokens_per_s_low: 37.6
    tokens_per_s_high: 43
    first_token_ms: 6487
    first_token_ms_low: 6109
    first_token_ms_high: 7096
    first_token_ms_p95: 9851
    requests: 4561
    windows: 38
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-fable-5
    provider: aws
    variant: claude-on-aws
    tokens_per_s: 39
    tokens_per_s_low: 37
    tokens_per_s_high: 41.8
    first_token_ms: 5790
    first_token_ms_low: 5466
    first_token_ms_high: 6149
    first_token_ms_p95: 10870
    requests: 342183
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-fable-5
    provider: anthropic
    tokens_per_s: 42
    tokens_per_s_low: 38
    tokens_per_s_high: 45.4
    first_token_ms: 5616
    first_token_ms_low: 4972
    first_token_ms_high: 6056
    first_token_ms_p95: 10367
    requests: 155721
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-fable-5
    provider: azure
    tokens_per_s: 28
    tokens_per_s_low: 10
    tokens_per_s_high: 37
    first_token_ms: 5670
    first_token_ms_low: 4893
    first_token_ms_high: 6271
    first_token_ms_p95: 12532
    requests: 41575
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-fable-5
    provider: google-vertex
    tokens_per_s: 53
    tokens_per_s_low: 48
    tokens_per_s_high: 56
    first_token_ms: 3736
    first_token_ms_low: 3284
    first_token_ms_high: 4003
    first_token_ms_p95: 6693
    requests: 71011
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-haiku-4.5
    provider: aws
    variant: global
    tokens_per_s: 50
    tokens_per_s_low: 46
    tokens_per_s_high: 57
    first_token_ms: 943
    first_token_ms_low: 862
    first_token_ms_high: 1011
    first_token_ms_p95: 2212
    requests: 6111032
    windows: 74
    price:
      input: 1
      output: 5
      cache_read: 0.1
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-haiku-4.5
    provider: anthropic
    tokens_per_s: 66.5
    tokens_per_s_low: 60
    tokens_per_s_high: 75.8
    first_token_ms: 748
    first_token_ms_low: 705
    first_token_ms_high: 807
    first_token_ms_p95: 2171
    requests: 997044
    windows: 74
    price:
      input: 1
      output: 5
      cache_read: 0.1
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-haiku-4.5
    provider: azure
    tokens_per_s: 64.5
    tokens_per_s_low: 54.5
    tokens_per_s_high: 78.5
    first_token_ms: 772
    first_token_ms_low: 727
    first_token_ms_high: 830
    first_token_ms_p95: 1252
    requests: 4753
    windows: 23
    price:
      input: 1
      output: 5
      cache_read: 0.1
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-haiku-4.5
    provider: google-vertex
    tokens_per_s: 78
    tokens_per_s_low: 74
    tokens_per_s_high: 82
    first_token_ms: 482
    first_token_ms_low: 460
    first_token_ms_high: 504
    first_token_ms_p95: 1245
    requests: 391512
    windows: 74
    price:
      input: 1
      output: 5
      cache_read: 0.1
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-haiku-4.5
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 86.8
    tokens_per_s_low: 82.9
    tokens_per_s_high: 93
    first_token_ms: 398
    first_token_ms_low: 365
    first_token_ms_high: 446
    first_token_ms_p95: 908
    requests: 25609
    windows: 52
    price:
      input: 1.1
      output: 5.5
      cache_read: 0.11
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4
    provider: google-vertex
    tokens_per_s: 20.5
    tokens_per_s_low: 19
    tokens_per_s_high: 21
    first_token_ms: 2070
    first_token_ms_low: 1933
    first_token_ms_high: 2329
    first_token_ms_p95: 3588
    requests: 13478
    windows: 74
    price:
      input: 15
      output: 75
      cache_read: 1.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.1
    provider: aws
    tokens_per_s: 10
    tokens_per_s_low: 9
    tokens_per_s_high: 11
    first_token_ms: 4078
    first_token_ms_low: 3666
    first_token_ms_high: 4576
    first_token_ms_p95: 9780
    requests: 12788
    windows: 74
    price:
      input: 15
      output: 75
      cache_read: 1.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.1
    provider: google-vertex
    variant: global
    tokens_per_s: 21
    tokens_per_s_low: 20
    tokens_per_s_high: 22
    first_token_ms: 1871
    first_token_ms_low: 1777
    first_token_ms_high: 2182
    first_token_ms_p95: 2932
    requests: 869
    windows: 18
    price:
      input: 15
      output: 75
      cache_read: 1.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.5
    provider: aws
    tokens_per_s: 37
    tokens_per_s_low: 35
    tokens_per_s_high: 39
    first_token_ms: 1622
    first_token_ms_low: 1471
    first_token_ms_high: 1708
    first_token_ms_p95: 3242
    requests: 143894
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.5
    provider: anthropic
    tokens_per_s: 36
    tokens_per_s_low: 34
    tokens_per_s_high: 40
    first_token_ms: 1501
    first_token_ms_low: 1269
    first_token_ms_high: 1722
    first_token_ms_p95: 4218
    requests: 19765
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.5
    provider: anthropic
    variant: "2"
    tokens_per_s: 42
    tokens_per_s_low: 26.2
    tokens_per_s_high: 51.5
    first_token_ms: 1516
    first_token_ms_low: 1288
    first_token_ms_high: 1836
    first_token_ms_p95: 3688
    requests: 703
    windows: 15
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.5
    provider: google-vertex
    tokens_per_s: 43.5
    tokens_per_s_low: 41
    tokens_per_s_high: 45
    first_token_ms: 1408
    first_token_ms_low: 1279
    first_token_ms_high: 1544
    first_token_ms_p95: 2863
    requests: 7150
    windows: 73
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.6
    provider: aws
    tokens_per_s: 37
    tokens_per_s_low: 34
    tokens_per_s_high: 40.9
    first_token_ms: 1758
    first_token_ms_low: 1578
    first_token_ms_high: 1912
    first_token_ms_p95: 3462
    requests: 214074
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.6
    provider: anthropic
    tokens_per_s: 31
    tokens_per_s_low: 28.1
    tokens_per_s_high: 33
    first_token_ms: 2650
    first_token_ms_low: 2535
    first_token_ms_high: 3198
    first_token_ms_p95: 5151
    requests: 101897
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.6
    provider: anthropic
    variant: "2"
    tokens_per_s: 34
    tokens_per_s_low: 34
    tokens_per_s_high: 35
    first_token_ms: 1936
    first_token_ms_low: 1853
    first_token_ms_high: 2011
    first_token_ms_p95: 4092
    requests: 573651
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.6
    provider: azure
    tokens_per_s: 30
    tokens_per_s_low: 26
    tokens_per_s_high: 32
    first_token_ms: 2753
    first_token_ms_low: 2490
    first_token_ms_high: 2903
    first_token_ms_p95: 6119
    requests: 1169
    windows: 24
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.6
    provider: google-vertex
    tokens_per_s: 37
    tokens_per_s_low: 35
    tokens_per_s_high: 38.9
    first_token_ms: 1966
    first_token_ms_low: 1872
    first_token_ms_high: 2035
    first_token_ms_p95: 3893
    requests: 43750
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.6
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 47
    tokens_per_s_low: 42
    tokens_per_s_high: 48
    first_token_ms: 1987
    first_token_ms_low: 1939
    first_token_ms_high: 2097
    first_token_ms_p95: 3799
    requests: 873
    windows: 13
    price:
      input: 5.5
      output: 27.5
      cache_read: 0.55
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.7
    provider: aws
    variant: global
    tokens_per_s: 49
    tokens_per_s_low: 14
    tokens_per_s_high: 58
    first_token_ms: 1286
    first_token_ms_low: 1240
    first_token_ms_high: 1456
    first_token_ms_p95: 3019
    requests: 79595
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.7
    provider: anthropic
    tokens_per_s: 52
    tokens_per_s_low: 46
    tokens_per_s_high: 58
    first_token_ms: 1544
    first_token_ms_low: 1414
    first_token_ms_high: 1641
    first_token_ms_p95: 3614
    requests: 538604
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.7
    provider: anthropic
    variant: "2"
    tokens_per_s: 44
    tokens_per_s_low: 43
    tokens_per_s_high: 45.4
    first_token_ms: 1758
    first_token_ms_low: 1628
    first_token_ms_high: 1846
    first_token_ms_p95: 4600
    requests: 675073
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.7
    provider: google-vertex
    tokens_per_s: 68
    tokens_per_s_low: 64
    tokens_per_s_high: 72
    first_token_ms: 933
    first_token_ms_low: 868
    first_token_ms_high: 998
    first_token_ms_p95: 2110
    requests: 286595
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.8
    provider: aws
    tokens_per_s: 56.5
    tokens_per_s_low: 47.2
    tokens_per_s_high: 61.8
    first_token_ms: 2999
    first_token_ms_low: 2399
    first_token_ms_high: 3564
    first_token_ms_p95: 6828
    requests: 104934
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.8
    provider: anthropic
    tokens_per_s: 54.5
    tokens_per_s_low: 49.1
    tokens_per_s_high: 60
    first_token_ms: 1495
    first_token_ms_low: 1250
    first_token_ms_high: 1877
    first_token_ms_p95: 5311
    requests: 564975
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.8
    provider: anthropic
    variant: "2"
    tokens_per_s: 54
    tokens_per_s_low: 51
    tokens_per_s_high: 57
    first_token_ms: 1694
    first_token_ms_low: 1598
    first_token_ms_high: 1856
    first_token_ms_p95: 5791
    requests: 945091
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.8
    provider: azure
    tokens_per_s: 49.5
    tokens_per_s_low: 44.5
    tokens_per_s_high: 60
    first_token_ms: 2038
    first_token_ms_low: 1902
    first_token_ms_high: 2940
    first_token_ms_p95: 5423
    requests: 3788
    windows: 28
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-4.8
    provider: google-vertex
    tokens_per_s: 60
    tokens_per_s_low: 57.2
    tokens_per_s_high: 65
    first_token_ms: 1497
    first_token_ms_low: 1363
    first_token_ms_high: 1802
    first_token_ms_p95: 5082
    requests: 313980
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.8
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 63
    tokens_per_s_low: 61
    tokens_per_s_high: 69
    first_token_ms: 1168
    first_token_ms_low: 1052
    first_token_ms_high: 1660
    first_token_ms_p95: 3882
    requests: 788
    windows: 13
    price:
      input: 5.5
      output: 27.5
      cache_read: 0.55
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-4.8-fast
    provider: anthropic
    tokens_per_s: 113.5
    tokens_per_s_low: 86.5
    tokens_per_s_high: 125
    first_token_ms: 1314
    first_token_ms_low: 1074
    first_token_ms_high: 1564
    first_token_ms_p95: 4133
    requests: 70656
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-5
    provider: aws
    tokens_per_s: 60
    tokens_per_s_low: 58.2
    tokens_per_s_high: 63
    first_token_ms: 3340
    first_token_ms_low: 3159
    first_token_ms_high: 3546
    first_token_ms_p95: 5769
    requests: 453795
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-5
    provider: aws
    variant: claude-on-aws
    tokens_per_s: 52
    tokens_per_s_low: 51
    tokens_per_s_high: 54.8
    first_token_ms: 3819
    first_token_ms_low: 3469
    first_token_ms_high: 4079
    first_token_ms_p95: 7352
    requests: 1252184
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-5
    provider: anthropic
    tokens_per_s: 60
    tokens_per_s_low: 57
    tokens_per_s_high: 62.8
    first_token_ms: 3564
    first_token_ms_low: 3270
    first_token_ms_high: 3935
    first_token_ms_p95: 6898
    requests: 878339
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-5
    provider: azure
    tokens_per_s: 59.5
    tokens_per_s_low: 54.5
    tokens_per_s_high: 66
    first_token_ms: 3412
    first_token_ms_low: 2545
    first_token_ms_high: 3754
    first_token_ms_p95: 6242
    requests: 10967
    windows: 48
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-5
    provider: claude-on-aws
    tokens_per_s: 44
    tokens_per_s_low: 22.5
    tokens_per_s_high: 50.4
    first_token_ms: 3376
    first_token_ms_low: 2868
    first_token_ms_high: 4952
    first_token_ms_p95: 7690
    requests: 5084
    windows: 16
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-opus-5
    provider: google-vertex
    tokens_per_s: 60
    tokens_per_s_low: 56
    tokens_per_s_high: 62.8
    first_token_ms: 3171
    first_token_ms_low: 2848
    first_token_ms_high: 3412
    first_token_ms_p95: 5838
    requests: 110024
    windows: 74
    price:
      input: 5
      output: 25
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-5
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 65
    tokens_per_s_low: 31
    tokens_per_s_high: 69
    first_token_ms: 2028
    first_token_ms_low: 1720
    first_token_ms_high: 3108
    first_token_ms_p95: 4902
    requests: 41631
    windows: 27
    price:
      input: 5.5
      output: 27.5
      cache_read: 0.55
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-opus-5-fast
    provider: anthropic
    tokens_per_s: 98.8
    tokens_per_s_low: 85.6
    tokens_per_s_high: 113.5
    first_token_ms: 2408
    first_token_ms_low: 2168
    first_token_ms_high: 2630
    first_token_ms_p95: 5489
    requests: 66884
    windows: 74
    price:
      input: 10
      output: 50
      cache_read: 1
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-4
    provider: aws
    tokens_per_s: 47.5
    tokens_per_s_low: 45
    tokens_per_s_high: 50
    first_token_ms: 1005
    first_token_ms_low: 948
    first_token_ms_high: 1064
    first_token_ms_p95: 2534
    requests: 496418
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4
    provider: google-vertex
    variant: global
    tokens_per_s: 41
    tokens_per_s_low: 39
    tokens_per_s_high: 42
    first_token_ms: 950
    first_token_ms_low: 814
    first_token_ms_high: 1094
    first_token_ms_p95: 2046
    requests: 47288
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4.5
    provider: aws
    tokens_per_s: 36
    tokens_per_s_low: 35
    tokens_per_s_high: 37
    first_token_ms: 1761
    first_token_ms_low: 1393
    first_token_ms_high: 1902
    first_token_ms_p95: 3217
    requests: 1179950
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4.5
    provider: anthropic
    tokens_per_s: 37
    tokens_per_s_low: 35
    tokens_per_s_high: 38
    first_token_ms: 1393
    first_token_ms_low: 1301
    first_token_ms_high: 1515
    first_token_ms_p95: 3468
    requests: 192523
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-4.5
    provider: google-vertex
    variant: global
    tokens_per_s: 35
    tokens_per_s_low: 34
    tokens_per_s_high: 36
    first_token_ms: 1101
    first_token_ms_low: 1026
    first_token_ms_high: 1234
    first_token_ms_p95: 3252
    requests: 62010
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4.6
    provider: aws
    variant: global
    tokens_per_s: 42
    tokens_per_s_low: 39
    tokens_per_s_high: 45.8
    first_token_ms: 1080
    first_token_ms_low: 916
    first_token_ms_high: 1251
    first_token_ms_p95: 3077
    requests: 1423975
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4.6
    provider: anthropic
    tokens_per_s: 37
    tokens_per_s_low: 36
    tokens_per_s_high: 39.8
    first_token_ms: 1472
    first_token_ms_low: 1391
    first_token_ms_high: 1531
    first_token_ms_p95: 4429
    requests: 1087673
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-4.6
    provider: anthropic
    variant: "2"
    tokens_per_s: 37
    tokens_per_s_low: 37
    tokens_per_s_high: 38
    first_token_ms: 1266
    first_token_ms_low: 1227
    first_token_ms_high: 1375
    first_token_ms_p95: 3403
    requests: 3577810
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-4.6
    provider: azure
    tokens_per_s: 24.5
    tokens_per_s_low: 9
    tokens_per_s_high: 28.5
    first_token_ms: 2272
    first_token_ms_low: 1943
    first_token_ms_high: 3393
    first_token_ms_p95: 19020
    requests: 958
    windows: 21
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-4.6
    provider: google-vertex
    tokens_per_s: 39
    tokens_per_s_low: 38
    tokens_per_s_high: 40
    first_token_ms: 1561
    first_token_ms_low: 1439
    first_token_ms_high: 1646
    first_token_ms_p95: 3914
    requests: 458664
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-4.6
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 52
    tokens_per_s_low: 51
    tokens_per_s_high: 52
    first_token_ms: 886
    first_token_ms_low: 847
    first_token_ms_high: 1069
    first_token_ms_p95: 3328
    requests: 5964
    windows: 30
    price:
      input: 3.3
      output: 16.5
      cache_read: 0.33
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-5
    provider: aws
    tokens_per_s: 99.5
    tokens_per_s_low: 64
    tokens_per_s_high: 101.2
    first_token_ms: 1736
    first_token_ms_low: 1480
    first_token_ms_high: 3757
    first_token_ms_p95: 4140
    requests: 1815
    windows: 16
    price:
      input: 2.2
      output: 11
      cache_read: 0.22
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-5
    provider: aws
    variant: claude-on-aws
    tokens_per_s: 32
    tokens_per_s_low: 29
    tokens_per_s_high: 35.8
    first_token_ms: 3223
    first_token_ms_low: 2990
    first_token_ms_high: 3405
    first_token_ms_p95: 6202
    requests: 3151512
    windows: 74
    price:
      input: 2
      output: 10
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-5
    provider: aws
    variant: global
    tokens_per_s: 51
    tokens_per_s_low: 47
    tokens_per_s_high: 54
    first_token_ms: 2930
    first_token_ms_low: 2724
    first_token_ms_high: 3437
    first_token_ms_p95: 5549
    requests: 350026
    windows: 74
    price:
      input: 2
      output: 10
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-5
    provider: anthropic
    tokens_per_s: 59
    tokens_per_s_low: 54
    tokens_per_s_high: 65.8
    first_token_ms: 3026
    first_token_ms_low: 2536
    first_token_ms_high: 3347
    first_token_ms_p95: 6084
    requests: 663872
    windows: 74
    price:
      input: 2
      output: 10
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: anthropic/claude-sonnet-5
    provider: azure
    tokens_per_s: 53
    tokens_per_s_low: 43.2
    tokens_per_s_high: 60.9
    first_token_ms: 3310
    first_token_ms_low: 2725
    first_token_ms_high: 3819
    first_token_ms_p95: 6987
    requests: 78824
    windows: 74
    price:
      input: 2
      output: 10
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-5
    provider: google-vertex
    tokens_per_s: 63
    tokens_per_s_low: 60
    tokens_per_s_high: 66
    first_token_ms: 2208
    first_token_ms_low: 1914
    first_token_ms_high: 2406
    first_token_ms_p95: 5018
    requests: 318605
    windows: 74
    price:
      input: 2
      output: 10
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: anthropic/claude-sonnet-5
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 93.5
    tokens_per_s_low: 81.5
    tokens_per_s_high: 101
    first_token_ms: 3404
    first_token_ms_low: 2600
    first_token_ms_high: 3834
    first_token_ms_p95: 5643
    requests: 17971
    windows: 74
    price:
      input: 2.2
      output: 11
      cache_read: 0.22
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: arcee-ai/trinity-large-thinking
    provider: arcee
    tokens_per_s: 172
    tokens_per_s_low: 122.5
    tokens_per_s_high: 204.2
    first_token_ms: 538
    first_token_ms_low: 333
    first_token_ms_high: 669
    first_token_ms_p95: 1121
    requests: 7493
    windows: 48
    price:
      input: 0.25
      output: 0.8
      cache_read: 0.06
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: arcee-ai/trinity-large-thinking
    provider: parasail
    quantization: fp4
    tokens_per_s: 117
    tokens_per_s_low: 83
    tokens_per_s_high: 149
    first_token_ms: 473
    first_token_ms_low: 254
    first_token_ms_high: 622
    first_token_ms_p95: 1624
    requests: 11118
    windows: 73
    price:
      input: 0.22
      output: 0.85
      cache_read: 0.06
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: baidu/ernie-4.5-vl-424b-a47b
    provider: novita
    quantization: fp16
    tokens_per_s: 19.2
    tokens_per_s_low: 11
    tokens_per_s_high: 27.9
    first_token_ms: 1624
    first_token_ms_low: 1372
    first_token_ms_high: 2633
    first_token_ms_p95: 3319
    requests: 3954
    windows: 36
    price:
      input: 0.42
      output: 1.25
    context: 123000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: bytedance-seed/seed-1.6
    provider: bytedance-seed
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 32.5
    tokens_per_s_high: 42
    first_token_ms: 844
    first_token_ms_low: 649
    first_token_ms_high: 1026
    first_token_ms_p95: 1731
    requests: 3368
    windows: 33
    price:
      input: 0.25
      output: 2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: bytedance-seed/seed-1.6-flash
    provider: bytedance-seed
    quantization: fp8
    tokens_per_s: 59
    tokens_per_s_low: 57
    tokens_per_s_high: 62
    first_token_ms: 844
    first_token_ms_low: 814
    first_token_ms_high: 866
    first_token_ms_p95: 2010
    requests: 299538
    windows: 74
    price:
      input: 0.075
      output: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: bytedance-seed/seed-2.0-lite
    provider: bytedance-seed
    quantization: fp8
    tokens_per_s: 49
    tokens_per_s_low: 42.2
    tokens_per_s_high: 59.8
    first_token_ms: 1716
    first_token_ms_low: 1472
    first_token_ms_high: 1964
    first_token_ms_p95: 3583
    requests: 69956
    windows: 74
    price:
      input: 0.25
      output: 2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: bytedance-seed/seed-2.0-mini
    provider: bytedance-seed
    quantization: fp8
    tokens_per_s: 62
    tokens_per_s_low: 60
    tokens_per_s_high: 63
    first_token_ms: 302
    first_token_ms_low: 271
    first_token_ms_high: 383
    first_token_ms_p95: 1924
    requests: 406445
    windows: 74
    price:
      input: 0.1
      output: 0.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: bytedance/ui-tars-1.5-7b
    provider: parasail
    quantization: bf16
    tokens_per_s: 14
    tokens_per_s_low: 10.1
    tokens_per_s_high: 17
    first_token_ms: 982
    first_token_ms_low: 850
    first_token_ms_high: 1149
    first_token_ms_p95: 2100
    requests: 22522
    windows: 72
    price:
      input: 0.1
      output: 0.2
      cache_read: 0.1
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: cognitivecomputations/dolphin-mistral-24b-venice-edition
    provider: venice
    quantization: fp16
    tokens_per_s: 67
    tokens_per_s_low: 55
    tokens_per_s_high: 74
    first_token_ms: 602
    first_token_ms_low: 562
    first_token_ms_high: 649
    first_token_ms_p95: 1503
    requests: 54507
    windows: 73
    price:
      input: 0.2
      output: 0.9
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: cohere/command-a
    provider: cohere
    tokens_per_s: 38
    tokens_per_s_low: 33
    tokens_per_s_high: 48
    first_token_ms: 322
    first_token_ms_low: 298
    first_token_ms_high: 410
    first_token_ms_p95: 1484
    requests: 5509
    windows: 65
    price:
      input: 2.5
      output: 10
    context: 256000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: cohere/command-r-08-2024
    provider: cohere
    tokens_per_s: 26
    tokens_per_s_low: 16
    tokens_per_s_high: 32
    first_token_ms: 305
    first_token_ms_low: 267
    first_token_ms_high: 345
    first_token_ms_p95: 870
    requests: 24809
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: cohere/command-r-plus-08-2024
    provider: cohere
    tokens_per_s: 10.5
    tokens_per_s_low: 7
    tokens_per_s_high: 15.8
    first_token_ms: 502
    first_token_ms_low: 379
    first_token_ms_high: 652
    first_token_ms_p95: 1204
    requests: 2660
    windows: 38
    price:
      input: 2.5
      output: 10
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: cohere/command-r7b-12-2024
    provider: cohere
    tokens_per_s: 67
    tokens_per_s_low: 55.2
    tokens_per_s_high: 76
    first_token_ms: 182
    first_token_ms_low: 172
    first_token_ms_high: 280
    first_token_ms_p95: 425
    requests: 126875
    windows: 70
    price:
      input: 0.0375
      output: 0.15
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: deepcogito/cogito-v2.1-671b
    provider: together
    tokens_per_s: 29.2
    tokens_per_s_low: 23
    tokens_per_s_high: 52
    first_token_ms: 340
    first_token_ms_low: 294
    first_token_ms_high: 391
    first_token_ms_p95: 850
    requests: 7891
    windows: 74
    price:
      input: 1.25
      output: 1.25
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 15.5
    tokens_per_s_low: 13
    tokens_per_s_high: 20
    first_token_ms: 589
    first_token_ms_low: 493
    first_token_ms_high: 702
    first_token_ms_p95: 3934
    requests: 959844
    windows: 74
    price:
      input: 0.32
      output: 0.89
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat
    provider: novita
    quantization: fp8
    tokens_per_s: 21
    tokens_per_s_low: 19
    tokens_per_s_high: 22
    first_token_ms: 1184
    first_token_ms_low: 1138
    first_token_ms_high: 1255
    first_token_ms_p95: 2596
    requests: 485277
    windows: 74
    price:
      input: 0.4
      output: 1.3
    context: 64000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat
    provider: streamlake
    tokens_per_s: 30
    tokens_per_s_low: 26
    tokens_per_s_high: 33
    first_token_ms: 1324
    first_token_ms_low: 1239
    first_token_ms_high: 1459
    first_token_ms_p95: 2844
    requests: 935312
    windows: 74
    price:
      input: 0.2574
      output: 1.0287
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-chat-v3-0324
    provider: crusoe
    quantization: bf16
    tokens_per_s: 33.5
    tokens_per_s_low: 31
    tokens_per_s_high: 36
    first_token_ms: 340
    first_token_ms_low: 304
    first_token_ms_high: 374
    first_token_ms_p95: 899
    requests: 205055
    windows: 74
    price:
      input: 0.5
      output: 1.5
      cache_read: 0.25
    context: 163840
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3-0324
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 19
    tokens_per_s_low: 16
    tokens_per_s_high: 23
    first_token_ms: 845
    first_token_ms_low: 725
    first_token_ms_high: 1129
    first_token_ms_p95: 7038
    requests: 270018
    windows: 74
    price:
      input: 0.24
      output: 0.9
      cache_read: 0.135
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3-0324
    provider: novita
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 29
    tokens_per_s_high: 30
    first_token_ms: 1268
    first_token_ms_low: 1229
    first_token_ms_high: 1368
    first_token_ms_p95: 2867
    requests: 940319
    windows: 74
    price:
      input: 0.27
      output: 1.12
      cache_read: 0.135
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3-0324
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 19
    tokens_per_s_low: 17
    tokens_per_s_high: 20
    first_token_ms: 1439
    first_token_ms_low: 1355
    first_token_ms_high: 1505
    first_token_ms_p95: 5268
    requests: 251296
    windows: 43
    price:
      input: 0.25
      output: 1
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 32
    tokens_per_s_low: 27
    tokens_per_s_high: 40
    first_token_ms: 1348
    first_token_ms_low: 1221
    first_token_ms_high: 1402
    first_token_ms_p95: 2258
    requests: 378138
    windows: 74
    price:
      input: 0.3
      output: 0.95
      cache_read: 0.13
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-chat-v3.1
    provider: coreweave
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 47
    tokens_per_s_high: 50
    first_token_ms: 367
    first_token_ms_low: 352
    first_token_ms_high: 378
    first_token_ms_p95: 730
    requests: 806303
    windows: 74
    price:
      input: 0.55
      output: 1.65
      cache_read: 0.55
    context: 161000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 9
    tokens_per_s_low: 8
    tokens_per_s_high: 11
    first_token_ms: 999
    first_token_ms_low: 940
    first_token_ms_high: 1054
    first_token_ms_p95: 2806
    requests: 441525
    windows: 74
    price:
      input: 0.25
      output: 0.95
      cache_read: 0.13
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: google-vertex
    tokens_per_s: 43.5
    tokens_per_s_low: 32.2
    tokens_per_s_high: 73.8
    first_token_ms: 1195
    first_token_ms_low: 859
    first_token_ms_high: 1268
    first_token_ms_p95: 1967
    requests: 39338
    windows: 74
    price:
      input: 0.6
      output: 1.7
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: mara
    tokens_per_s: 33
    tokens_per_s_low: 26.5
    tokens_per_s_high: 40
    first_token_ms: 2852
    first_token_ms_low: 2379
    first_token_ms_high: 3412
    first_token_ms_p95: 10511
    requests: 19108
    windows: 71
    price:
      input: 0.6
      output: 1.7
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: novita
    quantization: fp8
    tokens_per_s: 19
    tokens_per_s_low: 16
    tokens_per_s_high: 20
    first_token_ms: 1718
    first_token_ms_low: 1676
    first_token_ms_high: 1773
    first_token_ms_p95: 3987
    requests: 249585
    windows: 74
    price:
      input: 0.27
      output: 1
      cache_read: 0.135
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: sambanova
    quantization: fp8
    tokens_per_s: 52
    tokens_per_s_low: 49
    tokens_per_s_high: 54
    first_token_ms: 1032
    first_token_ms_low: 902
    first_token_ms_high: 1105
    first_token_ms_p95: 3133
    requests: 321106
    windows: 74
    price:
      input: 0.65
      output: 1.5
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-chat-v3.1
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 16.5
    tokens_per_s_low: 15
    tokens_per_s_high: 18
    first_token_ms: 1336
    first_token_ms_low: 1260
    first_token_ms_high: 1430
    first_token_ms_p95: 5528
    requests: 148387
    windows: 74
    price:
      input: 0.27
      output: 1
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-r1
    provider: azure
    tokens_per_s: 73.8
    tokens_per_s_low: 70.8
    tokens_per_s_high: 77
    first_token_ms: 1354
    first_token_ms_low: 1229
    first_token_ms_high: 1467
    first_token_ms_p95: 7329
    requests: 3055
    windows: 28
    price:
      input: 1.485
      output: 5.94
    context: 163840
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-r1
    provider: novita
    quantization: fp8
    tokens_per_s: 22
    tokens_per_s_low: 20
    tokens_per_s_high: 24
    first_token_ms: 954
    first_token_ms_low: 874
    first_token_ms_high: 1047
    first_token_ms_p95: 2731
    requests: 118542
    windows: 74
    price:
      input: 0.7
      output: 2.5
    context: 64000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-r1-0528
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 22
    tokens_per_s_low: 20
    tokens_per_s_high: 25
    first_token_ms: 694
    first_token_ms_low: 634
    first_token_ms_high: 748
    first_token_ms_p95: 1947
    requests: 110295
    windows: 74
    price:
      input: 0.5
      output: 2.15
      cache_read: 0.35
    context: 163840
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-r1-0528
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 18
    tokens_per_s_high: 20
    first_token_ms: 1646
    first_token_ms_low: 1548
    first_token_ms_high: 1755
    first_token_ms_p95: 5636
    requests: 41445
    windows: 74
    price:
      input: 0.5
      output: 2.18
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-r1-0528
    provider: streamlake
    tokens_per_s: 35
    tokens_per_s_low: 34
    tokens_per_s_high: 38
    first_token_ms: 3312
    first_token_ms_low: 3229
    first_token_ms_high: 3473
    first_token_ms_p95: 6842
    requests: 23910
    windows: 74
    price:
      input: 0.571
      output: 2.286
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-r1-distill-llama-70b
    provider: novita
    quantization: bf16
    tokens_per_s: 22
    tokens_per_s_low: 19
    tokens_per_s_high: 25.5
    first_token_ms: 836
    first_token_ms_low: 769
    first_token_ms_high: 882
    first_token_ms_p95: 1520
    requests: 15581
    windows: 73
    price:
      input: 0.8
      output: 0.8
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.1-terminus
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 44
    tokens_per_s_low: 38.2
    tokens_per_s_high: 48
    first_token_ms: 1376
    first_token_ms_low: 1278
    first_token_ms_high: 1471
    first_token_ms_p95: 2692
    requests: 45651
    windows: 74
    price:
      input: 0.3
      output: 0.95
      cache_read: 0.13
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.1-terminus
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 39
    tokens_per_s_low: 31
    tokens_per_s_high: 45.5
    first_token_ms: 709
    first_token_ms_low: 658
    first_token_ms_high: 765
    first_token_ms_p95: 2698
    requests: 95887
    windows: 74
    price:
      input: 0.27
      output: 0.95
      cache_read: 0.13
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.1-terminus
    provider: novita
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 25
    tokens_per_s_high: 27
    first_token_ms: 1503
    first_token_ms_low: 1476
    first_token_ms_high: 1589
    first_token_ms_p95: 2084
    requests: 3171474
    windows: 74
    price:
      input: 0.27
      output: 1
      cache_read: 0.135
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.1-terminus
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 17
    tokens_per_s_high: 19
    first_token_ms: 1466
    first_token_ms_low: 1374
    first_token_ms_high: 1668
    first_token_ms_p95: 5725
    requests: 33539
    windows: 73
    price:
      input: 0.27
      output: 1
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.1-terminus
    provider: streamlake
    tokens_per_s: 54
    tokens_per_s_low: 41.2
    tokens_per_s_high: 58
    first_token_ms: 841
    first_token_ms_low: 767
    first_token_ms_high: 935
    first_token_ms_p95: 2319
    requests: 21743
    windows: 74
    price:
      input: 0.3426
      output: 1.0284
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: qwen
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 37
    tokens_per_s_high: 49
    first_token_ms: 781
    first_token_ms_low: 706
    first_token_ms_high: 873
    first_token_ms_p95: 9062
    requests: 158441
    windows: 74
    price:
      input: 0.3705
      output: 1.1115
      cache_read: 0.0741
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 22
    tokens_per_s_low: 19
    tokens_per_s_high: 24
    first_token_ms: 1161
    first_token_ms_low: 1130
    first_token_ms_high: 1200
    first_token_ms_p95: 3444
    requests: 3146944
    windows: 74
    price:
      input: 0.26
      output: 0.38
      cache_read: 0.13
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: baidu
    quantization: fp8
    tokens_per_s: 37
    tokens_per_s_low: 29
    tokens_per_s_high: 43
    first_token_ms: 992
    first_token_ms_low: 930
    first_token_ms_high: 1296
    first_token_ms_p95: 2264
    requests: 1715155
    windows: 74
    price:
      input: 0.2072
      output: 0.3108
      cache_read: 0.02072
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 12
    tokens_per_s_low: 8
    tokens_per_s_high: 17
    first_token_ms: 860
    first_token_ms_low: 728
    first_token_ms_high: 1068
    first_token_ms_p95: 6330
    requests: 188895
    windows: 73
    price:
      input: 0.26
      output: 0.38
      cache_read: 0.13
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: digitalocean
    tokens_per_s: 37
    tokens_per_s_low: 22
    tokens_per_s_high: 54.8
    first_token_ms: 725
    first_token_ms_low: 626
    first_token_ms_high: 866
    first_token_ms_p95: 2902
    requests: 358416
    windows: 74
    price:
      input: 0.25
      output: 0.8
      cache_read: 0.075
    context: 163840
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: friendli
    tokens_per_s: 42
    tokens_per_s_low: 35
    tokens_per_s_high: 48.8
    first_token_ms: 574
    first_token_ms_low: 412
    first_token_ms_high: 746
    first_token_ms_p95: 4119
    requests: 583977
    windows: 74
    price:
      input: 0.5
      output: 1.5
      cache_read: 0.25
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 24.1
    tokens_per_s_high: 27.8
    first_token_ms: 2422
    first_token_ms_low: 2062
    first_token_ms_high: 2516
    first_token_ms_p95: 5212
    requests: 121334
    windows: 74
    price:
      input: 0.29
      output: 0.43
      cache_read: 0.03
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: google-vertex
    tokens_per_s: 17
    tokens_per_s_low: 14
    tokens_per_s_high: 20
    first_token_ms: 1003
    first_token_ms_low: 887
    first_token_ms_high: 1221
    first_token_ms_p95: 4095
    requests: 30747
    windows: 73
    price:
      input: 0.56
      output: 1.68
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: novita
    quantization: fp8
    tokens_per_s: 21
    tokens_per_s_low: 20
    tokens_per_s_high: 22
    first_token_ms: 1326
    first_token_ms_low: 1252
    first_token_ms_high: 1545
    first_token_ms_p95: 3692
    requests: 2832969
    windows: 74
    price:
      input: 0.269
      output: 0.4
      cache_read: 0.1345
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: phala
    tokens_per_s: 8
    tokens_per_s_low: 7
    tokens_per_s_high: 9
    first_token_ms: 4048
    first_token_ms_low: 3742
    first_token_ms_high: 4231
    first_token_ms_p95: 7145
    requests: 42951
    windows: 74
    price:
      input: 1
      output: 1
      cache_read: 0.5
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: sambanova
    tokens_per_s: 22
    tokens_per_s_low: 19
    tokens_per_s_high: 25
    first_token_ms: 2340
    first_token_ms_low: 2140
    first_token_ms_high: 2529
    first_token_ms_p95: 6039
    requests: 10475
    windows: 47
    price:
      input: 3
      output: 4.5
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 24
    tokens_per_s_low: 22
    tokens_per_s_high: 25
    first_token_ms: 1950
    first_token_ms_low: 1880
    first_token_ms_high: 2038
    first_token_ms_p95: 4511
    requests: 594132
    windows: 74
    price:
      input: 0.259
      output: 0.42
      cache_read: 0.135
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2
    provider: streamlake
    quantization: fp8
    tokens_per_s: 21
    tokens_per_s_low: 20
    tokens_per_s_high: 22
    first_token_ms: 1450
    first_token_ms_low: 1395
    first_token_ms_high: 1531
    first_token_ms_p95: 4124
    requests: 1531485
    windows: 74
    price:
      input: 0.2145
      output: 0.32175
      cache_read: 0.02145
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2
    provider: venice
    tokens_per_s: 12
    tokens_per_s_low: 8
    tokens_per_s_high: 15.5
    first_token_ms: 1260
    first_token_ms_low: 1071
    first_token_ms_high: 1560
    first_token_ms_p95: 8236
    requests: 45688
    windows: 67
    price:
      input: 0.33
      output: 0.48
      cache_read: 0.16
    context: 160000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2-exp
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 21
    tokens_per_s_low: 16.6
    tokens_per_s_high: 26
    first_token_ms: 1640
    first_token_ms_low: 1467
    first_token_ms_high: 2271
    first_token_ms_p95: 6966
    requests: 88379
    windows: 74
    price:
      input: 0.27
      output: 0.41
      cache_read: 0.27
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v3.2-exp
    provider: novita
    quantization: fp8
    tokens_per_s: 22
    tokens_per_s_low: 20
    tokens_per_s_high: 23.8
    first_token_ms: 1531
    first_token_ms_low: 1486
    first_token_ms_high: 1677
    first_token_ms_p95: 3416
    requests: 622803
    windows: 74
    price:
      input: 0.27
      output: 0.41
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v3.2-exp
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 19
    tokens_per_s_low: 15.2
    tokens_per_s_high: 22
    first_token_ms: 1757
    first_token_ms_low: 1703
    first_token_ms_high: 1846
    first_token_ms_p95: 4303
    requests: 109887
    windows: 74
    price:
      input: 0.27
      output: 0.41
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: qwen
    quantization: fp8
    tokens_per_s: 66
    tokens_per_s_low: 60
    tokens_per_s_high: 71.5
    first_token_ms: 1007
    first_token_ms_low: 980
    first_token_ms_high: 1059
    first_token_ms_p95: 4844
    requests: 6732461
    windows: 74
    price:
      input: 0.134
      output: 0.268
      cache_read: 0.0268
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: ambient
    quantization: fp4
    tokens_per_s: 29
    tokens_per_s_low: 17
    tokens_per_s_high: 35
    first_token_ms: 1001
    first_token_ms_low: 614
    first_token_ms_high: 1506
    first_token_ms_p95: 3325
    requests: 406572
    windows: 29
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: atlas-cloud
    quantization: fp4
    tokens_per_s: 50
    tokens_per_s_low: 45
    tokens_per_s_high: 60.8
    first_token_ms: 1296
    first_token_ms_low: 1240
    first_token_ms_high: 1372
    first_token_ms_p95: 3039
    requests: 4492952
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: baidu
    quantization: fp8
    tokens_per_s: 77.5
    tokens_per_s_low: 73
    tokens_per_s_high: 83
    first_token_ms: 711
    first_token_ms_low: 670
    first_token_ms_high: 818
    first_token_ms_p95: 2697
    requests: 13342927
    windows: 74
    price:
      input: 0.0882
      output: 0.1764
      cache_read: 0.01764
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: cloudflare
    tokens_per_s: 36
    tokens_per_s_low: 32
    tokens_per_s_high: 42.8
    first_token_ms: 910
    first_token_ms_low: 853
    first_token_ms_high: 990
    first_token_ms_p95: 2056
    requests: 3972027
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 384000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: coreweave
    quantization: fp8
    tokens_per_s: 37.5
    tokens_per_s_low: 27
    tokens_per_s_high: 53
    first_token_ms: 525
    first_token_ms_low: 409
    first_token_ms_high: 758
    first_token_ms_p95: 3196
    requests: 3533972
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 30
    tokens_per_s_low: 27.2
    tokens_per_s_high: 33
    first_token_ms: 774
    first_token_ms_low: 743
    first_token_ms_high: 845
    first_token_ms_p95: 2652
    requests: 34793592
    windows: 74
    price:
      input: 0.09
      output: 0.18
      cache_read: 0.018
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: deepseek
    tokens_per_s: 76
    tokens_per_s_low: 63
    tokens_per_s_high: 84
    first_token_ms: 892
    first_token_ms_low: 843
    first_token_ms_high: 979
    first_token_ms_p95: 1757
    requests: 15015283
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.0028
    context: 1048576
    tool_calls: true
    trains_on_prompts: true
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: digitalocean
    tokens_per_s: 9
    tokens_per_s_low: 7
    tokens_per_s_high: 11
    first_token_ms: 1448
    first_token_ms_low: 1194
    first_token_ms_high: 1693
    first_token_ms_p95: 6371
    requests: 3329665
    windows: 74
    price:
      input: 0.084
      output: 0.168
      cache_read: 0.0168
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: fireworks
    tokens_per_s: 70
    tokens_per_s_low: 64
    tokens_per_s_high: 78
    first_token_ms: 1109
    first_token_ms_low: 985
    first_token_ms_high: 1278
    first_token_ms_p95: 5665
    requests: 486528
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 40.5
    tokens_per_s_low: 38
    tokens_per_s_high: 43.8
    first_token_ms: 2270
    first_token_ms_low: 2198
    first_token_ms_high: 2451
    first_token_ms_p95: 4778
    requests: 9871077
    windows: 74
    price:
      input: 0.0938
      output: 0.1876
      cache_read: 0.01876
    context: 1048575
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: mancer
    quantization: fp4
    tokens_per_s: 29
    tokens_per_s_low: 22.2
    tokens_per_s_high: 32.8
    first_token_ms: 1190
    first_token_ms_low: 1042
    first_token_ms_high: 1409
    first_token_ms_p95: 6601
    requests: 352984
    windows: 74
    price:
      input: 0.2
      output: 0.5
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: morph
    tokens_per_s: 15.5
    tokens_per_s_low: 10.2
    tokens_per_s_high: 20
    first_token_ms: 1255
    first_token_ms_low: 1141
    first_token_ms_high: 1500
    first_token_ms_p95: 8663
    requests: 1494569
    windows: 74
    price:
      input: 0.139
      output: 0.278
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: novita
    quantization: fp8
    tokens_per_s: 56
    tokens_per_s_low: 52.2
    tokens_per_s_high: 59
    first_token_ms: 1259
    first_token_ms_low: 1168
    first_token_ms_high: 1374
    first_token_ms_p95: 2703
    requests: 12139958
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: open-inference
    quantization: fp8
    tokens_per_s: 12
    tokens_per_s_low: 9.8
    tokens_per_s_high: 17
    first_token_ms: 3592
    first_token_ms_low: 2761
    first_token_ms_high: 4735
    first_token_ms_p95: 11585
    requests: 508345
    windows: 72
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: parasail
    quantization: fp8
    tokens_per_s: 60
    tokens_per_s_low: 50
    tokens_per_s_high: 64
    first_token_ms: 748
    first_token_ms_low: 698
    first_token_ms_high: 800
    first_token_ms_p95: 5642
    requests: 2936749
    windows: 70
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: phala
    tokens_per_s: 16
    tokens_per_s_low: 10.2
    tokens_per_s_high: 19.5
    first_token_ms: 1818
    first_token_ms_low: 1250
    first_token_ms_high: 2314
    first_token_ms_p95: 7673
    requests: 75842
    windows: 30
    price:
      input: 0.2
      output: 0.4
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 52
    tokens_per_s_low: 39.2
    tokens_per_s_high: 61
    first_token_ms: 1294
    first_token_ms_low: 1204
    first_token_ms_high: 1456
    first_token_ms_p95: 5431
    requests: 2719730
    windows: 74
    price:
      input: 0.13
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash
    provider: streamlake
    quantization: fp8
    tokens_per_s: 34
    tokens_per_s_low: 31
    tokens_per_s_high: 38.8
    first_token_ms: 1436
    first_token_ms_low: 1156
    first_token_ms_high: 1629
    first_token_ms_p95: 7135
    requests: 8555155
    windows: 74
    price:
      input: 0.08806
      output: 0.17612
      cache_read: 0.017612
    context: 1024000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash
    provider: venice
    tokens_per_s: 34
    tokens_per_s_low: 29
    tokens_per_s_high: 38
    first_token_ms: 1828
    first_token_ms_low: 1490
    first_token_ms_high: 2027
    first_token_ms_p95: 3631
    requests: 3072998
    windows: 74
    price:
      input: 0.138
      output: 0.275
      cache_read: 0.028
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: akashml
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 20
    tokens_per_s_high: 28
    first_token_ms: 886
    first_token_ms_low: 807
    first_token_ms_high: 992
    first_token_ms_p95: 5378
    requests: 243729
    windows: 36
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.02
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: ambient
    quantization: fp4
    tokens_per_s: 25
    tokens_per_s_low: 15
    tokens_per_s_high: 38
    first_token_ms: 842
    first_token_ms_low: 717
    first_token_ms_high: 1042
    first_token_ms_p95: 9854
    requests: 330533
    windows: 41
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 46
    tokens_per_s_low: 41
    tokens_per_s_high: 53
    first_token_ms: 1848
    first_token_ms_low: 1616
    first_token_ms_high: 2522
    first_token_ms_p95: 6994
    requests: 816090
    windows: 49
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: baidu
    quantization: fp8
    tokens_per_s: 73
    tokens_per_s_low: 54
    tokens_per_s_high: 89
    first_token_ms: 588
    first_token_ms_low: 505
    first_token_ms_high: 653
    first_token_ms_p95: 2822
    requests: 593999
    windows: 20
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: baseten
    quantization: fp8
    tokens_per_s: 80
    tokens_per_s_low: 68
    tokens_per_s_high: 88
    first_token_ms: 383
    first_token_ms_low: 358
    first_token_ms_high: 412
    first_token_ms_p95: 1407
    requests: 134045
    windows: 29
    price:
      input: 0.13
      output: 0.26
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: cloudflare
    quantization: fp8
    tokens_per_s: 47.5
    tokens_per_s_low: 43
    tokens_per_s_high: 53
    first_token_ms: 692
    first_token_ms_low: 647
    first_token_ms_high: 795
    first_token_ms_p95: 3205
    requests: 1043417
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 384000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: coreweave
    quantization: fp8
    tokens_per_s: 109
    tokens_per_s_low: 79
    tokens_per_s_high: 138
    first_token_ms: 517
    first_token_ms_low: 458
    first_token_ms_high: 840
    first_token_ms_p95: 3278
    requests: 1262375
    windows: 25
    price:
      input: 0.13
      output: 0.28
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 52
    tokens_per_s_low: 41.2
    tokens_per_s_high: 65
    first_token_ms: 1196
    first_token_ms_low: 1015
    first_token_ms_high: 1356
    first_token_ms_p95: 8138
    requests: 14710123
    windows: 74
    price:
      input: 0.09
      output: 0.18
      cache_read: 0.018
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: deepseek
    quantization: fp8
    tokens_per_s: 70
    tokens_per_s_low: 63
    tokens_per_s_high: 74
    first_token_ms: 1124
    first_token_ms_low: 963
    first_token_ms_high: 1246
    first_token_ms_p95: 2845
    requests: 5920582
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.0028
    context: 1048576
    tool_calls: true
    trains_on_prompts: true
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: digitalocean
    tokens_per_s: 35
    tokens_per_s_low: 23
    tokens_per_s_high: 50
    first_token_ms: 843
    first_token_ms_low: 786
    first_token_ms_high: 906
    first_token_ms_p95: 6161
    requests: 85082
    windows: 13
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: fireworks
    tokens_per_s: 45
    tokens_per_s_low: 38
    tokens_per_s_high: 51
    first_token_ms: 1762
    first_token_ms_low: 1422
    first_token_ms_high: 2095
    first_token_ms_p95: 12007
    requests: 532141
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 30
    tokens_per_s_high: 53
    first_token_ms: 2927
    first_token_ms_low: 2496
    first_token_ms_high: 3177
    first_token_ms_p95: 6667
    requests: 3689429
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048575
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: io-net
    quantization: fp8
    tokens_per_s: 19
    tokens_per_s_low: 14
    tokens_per_s_high: 28
    first_token_ms: 2296
    first_token_ms_low: 1734
    first_token_ms_high: 2840
    first_token_ms_p95: 10746
    requests: 235756
    windows: 59
    price:
      input: 0.16
      output: 0.32
      cache_read: 0.078
    context: 262100
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: ionstream
    quantization: fp4
    tokens_per_s: 36
    tokens_per_s_low: 32
    tokens_per_s_high: 42
    first_token_ms: 708
    first_token_ms_low: 634
    first_token_ms_high: 812
    first_token_ms_p95: 6622
    requests: 249299
    windows: 43
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: mancer
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 29.5
    tokens_per_s_high: 48
    first_token_ms: 856
    first_token_ms_low: 774
    first_token_ms_high: 974
    first_token_ms_p95: 9059
    requests: 131815
    windows: 67
    price:
      input: 0.175
      output: 0.5
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: morph
    tokens_per_s: 10
    tokens_per_s_low: 7.5
    tokens_per_s_high: 18
    first_token_ms: 1548
    first_token_ms_low: 1236
    first_token_ms_high: 1731
    first_token_ms_p95: 6347
    requests: 239423
    windows: 31
    price:
      input: 0.139
      output: 0.278
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: novita
    quantization: fp8
    tokens_per_s: 77
    tokens_per_s_low: 67
    tokens_per_s_high: 83
    first_token_ms: 1398
    first_token_ms_low: 1094
    first_token_ms_high: 1614
    first_token_ms_p95: 4194
    requests: 5330134
    windows: 68
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: parasail
    quantization: fp8
    tokens_per_s: 29
    tokens_per_s_low: 26
    tokens_per_s_high: 41
    first_token_ms: 853
    first_token_ms_low: 760
    first_token_ms_high: 1215
    first_token_ms_p95: 14149
    requests: 609602
    windows: 73
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: phala
    tokens_per_s: 34
    tokens_per_s_low: 28.9
    tokens_per_s_high: 44.2
    first_token_ms: 2307
    first_token_ms_low: 2024
    first_token_ms_high: 2581
    first_token_ms_p95: 7654
    requests: 172269
    windows: 40
    price:
      input: 0.2
      output: 0.4
      cache_read: 0.07
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 73.5
    tokens_per_s_low: 68.2
    tokens_per_s_high: 77.8
    first_token_ms: 1256
    first_token_ms_low: 1083
    first_token_ms_high: 1513
    first_token_ms_p95: 5176
    requests: 1369962
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: streamlake
    tokens_per_s: 57
    tokens_per_s_low: 54
    tokens_per_s_high: 60
    first_token_ms: 990
    first_token_ms_low: 943
    first_token_ms_high: 1040
    first_token_ms_p95: 5393
    requests: 112126
    windows: 17
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.028
    context: 1024000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-flash-0731
    provider: together
    tokens_per_s: 40
    tokens_per_s_low: 31.8
    tokens_per_s_high: 48.2
    first_token_ms: 1055
    first_token_ms_low: 794
    first_token_ms_high: 1565
    first_token_ms_p95: 8930
    requests: 253595
    windows: 40
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-flash-0731
    provider: venice
    tokens_per_s: 41.5
    tokens_per_s_low: 34.5
    tokens_per_s_high: 45.8
    first_token_ms: 1130
    first_token_ms_low: 988
    first_token_ms_high: 1282
    first_token_ms_p95: 9448
    requests: 196077
    windows: 42
    price:
      input: 0.175
      output: 0.35
      cache_read: 0.035
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: qwen
    quantization: fp8
    tokens_per_s: 58
    tokens_per_s_low: 53.2
    tokens_per_s_high: 60
    first_token_ms: 1463
    first_token_ms_low: 1417
    first_token_ms_high: 1544
    first_token_ms_p95: 3377
    requests: 409810
    windows: 74
    price:
      input: 1.416
      output: 2.832
      cache_read: 0.118
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: atlas-cloud
    quantization: fp4
    tokens_per_s: 39
    tokens_per_s_low: 34
    tokens_per_s_high: 43
    first_token_ms: 2312
    first_token_ms_low: 2230
    first_token_ms_high: 2400
    first_token_ms_p95: 4396
    requests: 208000
    windows: 74
    price:
      input: 1.68
      output: 3.38
      cache_read: 0.13
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: baidu
    quantization: fp8
    tokens_per_s: 55
    tokens_per_s_low: 42
    tokens_per_s_high: 65
    first_token_ms: 832
    first_token_ms_low: 730
    first_token_ms_high: 982
    first_token_ms_p95: 2742
    requests: 705204
    windows: 74
    price:
      input: 0.6591
      output: 1.3182
      cache_read: 0.0546
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: baseten
    quantization: fp4
    tokens_per_s: 95.2
    tokens_per_s_low: 81.6
    tokens_per_s_high: 114.8
    first_token_ms: 569
    first_token_ms_low: 473
    first_token_ms_high: 674
    first_token_ms_p95: 2380
    requests: 202516
    windows: 74
    price:
      input: 1.74
      output: 3.48
      cache_read: 0.145
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: cloudflare
    tokens_per_s: 53
    tokens_per_s_low: 47
    tokens_per_s_high: 58.8
    first_token_ms: 964
    first_token_ms_low: 869
    first_token_ms_high: 1165
    first_token_ms_p95: 5786
    requests: 137130
    windows: 74
    price:
      input: 1.168
      output: 2.336
      cache_read: 0.33
    context: 393216
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: coreweave
    quantization: fp8
    tokens_per_s: 24.5
    tokens_per_s_low: 7
    tokens_per_s_high: 62
    first_token_ms: 1258
    first_token_ms_low: 576
    first_token_ms_high: 1811
    first_token_ms_p95: 7513
    requests: 316927
    windows: 74
    price:
      input: 1.74
      output: 3.48
      cache_read: 0.14
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 23
    tokens_per_s_low: 14.2
    tokens_per_s_high: 43.2
    first_token_ms: 1082
    first_token_ms_low: 888
    first_token_ms_high: 1187
    first_token_ms_p95: 7293
    requests: 163960
    windows: 74
    price:
      input: 1.3
      output: 2.6
      cache_read: 0.1
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: deepseek
    tokens_per_s: 37
    tokens_per_s_low: 31.2
    tokens_per_s_high: 41
    first_token_ms: 1162
    first_token_ms_low: 1080
    first_token_ms_high: 1226
    first_token_ms_p95: 2619
    requests: 9321241
    windows: 74
    price:
      input: 0.435
      output: 0.87
      cache_read: 0.003625
    context: 1048576
    tool_calls: true
    trains_on_prompts: true
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: digitalocean
    tokens_per_s: 13.5
    tokens_per_s_low: 8
    tokens_per_s_high: 29.8
    first_token_ms: 2182
    first_token_ms_low: 1515
    first_token_ms_high: 2609
    first_token_ms_p95: 8591
    requests: 230452
    windows: 74
    price:
      input: 0.87
      output: 1.74
      cache_read: 0.174
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: fireworks
    tokens_per_s: 43
    tokens_per_s_low: 41
    tokens_per_s_high: 57
    first_token_ms: 1493
    first_token_ms_low: 1335
    first_token_ms_high: 1638
    first_token_ms_p95: 4500
    requests: 190379
    windows: 73
    price:
      input: 1.74
      output: 3.48
      cache_read: 0.145
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 34
    tokens_per_s_high: 41
    first_token_ms: 2687
    first_token_ms_low: 2452
    first_token_ms_high: 2904
    first_token_ms_p95: 5021
    requests: 1110041
    windows: 74
    price:
      input: 0.6612
      output: 1.3224
      cache_read: 0.0551
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: ionstream
    quantization: fp4
    tokens_per_s: 13.5
    tokens_per_s_low: 10
    tokens_per_s_high: 18.8
    first_token_ms: 3710
    first_token_ms_low: 2345
    first_token_ms_high: 4361
    first_token_ms_p95: 11686
    requests: 342603
    windows: 74
    price:
      input: 1.131
      output: 2.262
      cache_read: 0.094
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: novita
    quantization: fp8
    tokens_per_s: 53
    tokens_per_s_low: 47
    tokens_per_s_high: 56
    first_token_ms: 1524
    first_token_ms_low: 1410
    first_token_ms_high: 1630
    first_token_ms_p95: 3447
    requests: 3190454
    windows: 74
    price:
      input: 0.6496
      output: 1.2992
      cache_read: 0.05481
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: parasail
    quantization: fp8
    tokens_per_s: 52
    tokens_per_s_low: 44.5
    tokens_per_s_high: 57.5
    first_token_ms: 1077
    first_token_ms_low: 832
    first_token_ms_high: 1800
    first_token_ms_p95: 9382
    requests: 134503
    windows: 71
    price:
      input: 1.74
      output: 3.48
      cache_read: 0.1
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 40
    tokens_per_s_high: 45
    first_token_ms: 1557
    first_token_ms_low: 1408
    first_token_ms_high: 1764
    first_token_ms_p95: 5814
    requests: 388189
    windows: 74
    price:
      input: 1.50162
      output: 3.135
      cache_read: 0.135
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: streamlake
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 34
    tokens_per_s_high: 39
    first_token_ms: 2506
    first_token_ms_low: 2111
    first_token_ms_high: 2860
    first_token_ms_p95: 11039
    requests: 2256934
    windows: 74
    price:
      input: 0.640842
      output: 1.281684
      cache_read: 0.053404
    context: 1024000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: deepseek/deepseek-v4-pro
    provider: together
    tokens_per_s: 54
    tokens_per_s_low: 51
    tokens_per_s_high: 59
    first_token_ms: 696
    first_token_ms_low: 623
    first_token_ms_high: 791
    first_token_ms_p95: 4247
    requests: 159170
    windows: 74
    price:
      input: 1.74
      output: 3.48
      cache_read: 0.2
    context: 512000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: deepseek/deepseek-v4-pro
    provider: venice
    tokens_per_s: 39
    tokens_per_s_low: 34
    tokens_per_s_high: 45.8
    first_token_ms: 1652
    first_token_ms_low: 1301
    first_token_ms_high: 2086
    first_token_ms_p95: 5602
    requests: 79734
    windows: 74
    price:
      input: 1.65
      output: 3.301
      cache_read: 0.33
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-flash
    provider: google
    tokens_per_s: 82
    tokens_per_s_low: 69.4
    tokens_per_s_high: 88
    first_token_ms: 544
    first_token_ms_low: 503
    first_token_ms_high: 647
    first_token_ms_p95: 3720
    requests: 2634977
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-2.5-flash
    provider: google-vertex
    tokens_per_s: 62.2
    tokens_per_s_low: 52
    tokens_per_s_high: 83
    first_token_ms: 2026
    first_token_ms_low: 1736
    first_token_ms_high: 3015
    first_token_ms_p95: 9659
    requests: 704268
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-flash
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 93
    tokens_per_s_low: 82.2
    tokens_per_s_high: 101.8
    first_token_ms: 644
    first_token_ms_low: 558
    first_token_ms_high: 749
    first_token_ms_p95: 2559
    requests: 3895894
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-flash
    provider: google-vertex
    variant: global
    tokens_per_s: 74
    tokens_per_s_low: 65.2
    tokens_per_s_high: 83
    first_token_ms: 617
    first_token_ms_low: 556
    first_token_ms_high: 712
    first_token_ms_p95: 2949
    requests: 24076448
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-flash-lite
    provider: google
    tokens_per_s: 123
    tokens_per_s_low: 113
    tokens_per_s_high: 129.8
    first_token_ms: 368
    first_token_ms_low: 340
    first_token_ms_high: 426
    first_token_ms_p95: 1536
    requests: 3369574
    windows: 74
    price:
      input: 0.1
      output: 0.4
      cache_read: 0.01
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-2.5-flash-lite
    provider: google-vertex
    tokens_per_s: 83
    tokens_per_s_low: 76
    tokens_per_s_high: 89
    first_token_ms: 466
    first_token_ms_low: 433
    first_token_ms_high: 491
    first_token_ms_p95: 2037
    requests: 16818146
    windows: 74
    price:
      input: 0.1
      output: 0.4
      cache_read: 0.01
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-flash-lite
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 90.2
    tokens_per_s_low: 81.2
    tokens_per_s_high: 96
    first_token_ms: 470
    first_token_ms_low: 414
    first_token_ms_high: 536
    first_token_ms_p95: 2087
    requests: 22232880
    windows: 74
    price:
      input: 0.1
      output: 0.4
      cache_read: 0.01
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-pro
    provider: google
    tokens_per_s: 88
    tokens_per_s_low: 80
    tokens_per_s_high: 94.9
    first_token_ms: 3442
    first_token_ms_low: 3213
    first_token_ms_high: 3636
    first_token_ms_p95: 6818
    requests: 56502
    windows: 74
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-2.5-pro
    provider: google-vertex
    variant: region-eu
    tokens_per_s: 79
    tokens_per_s_low: 74
    tokens_per_s_high: 89.2
    first_token_ms: 2200
    first_token_ms_low: 1926
    first_token_ms_high: 3324
    first_token_ms_p95: 7650
    requests: 78762
    windows: 68
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-pro
    provider: google-vertex
    variant: global
    tokens_per_s: 87
    tokens_per_s_low: 85
    tokens_per_s_high: 89
    first_token_ms: 2151
    first_token_ms_low: 2059
    first_token_ms_high: 2222
    first_token_ms_p95: 6672
    requests: 971743
    windows: 74
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-2.5-pro
    provider: google-vertex
    variant: region-us
    tokens_per_s: 97
    tokens_per_s_low: 78.8
    tokens_per_s_high: 105.8
    first_token_ms: 10592
    first_token_ms_low: 3571
    first_token_ms_high: 14016
    first_token_ms_p95: 20445
    requests: 6749
    windows: 35
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3-flash-preview
    provider: google
    tokens_per_s: 60
    tokens_per_s_low: 57.2
    tokens_per_s_high: 63.9
    first_token_ms: 1196
    first_token_ms_low: 1114
    first_token_ms_high: 1252
    first_token_ms_p95: 3819
    requests: 4291959
    windows: 74
    price:
      input: 0.5
      output: 3
      cache_read: 0.05
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3-flash-preview
    provider: google-vertex
    tokens_per_s: 61
    tokens_per_s_low: 58
    tokens_per_s_high: 64
    first_token_ms: 1184
    first_token_ms_low: 1129
    first_token_ms_high: 1254
    first_token_ms_p95: 4520
    requests: 17717317
    windows: 74
    price:
      input: 0.5
      output: 3
      cache_read: 0.05
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3.1-flash-lite
    provider: google
    tokens_per_s: 92.5
    tokens_per_s_low: 83
    tokens_per_s_high: 102
    first_token_ms: 585
    first_token_ms_low: 547
    first_token_ms_high: 634
    first_token_ms_p95: 1779
    requests: 10014732
    windows: 74
    price:
      input: 0.25
      output: 1.5
      cache_read: 0.025
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.1-flash-lite
    provider: google-vertex
    tokens_per_s: 72
    tokens_per_s_low: 66.6
    tokens_per_s_high: 79
    first_token_ms: 836
    first_token_ms_low: 790
    first_token_ms_high: 889
    first_token_ms_p95: 2906
    requests: 10886369
    windows: 74
    price:
      input: 0.25
      output: 1.5
      cache_read: 0.025
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3.1-flash-lite-preview
    provider: google
    tokens_per_s: 104
    tokens_per_s_low: 93
    tokens_per_s_high: 114.8
    first_token_ms: 604
    first_token_ms_low: 577
    first_token_ms_high: 629
    first_token_ms_p95: 1897
    requests: 4269269
    windows: 74
    price:
      input: 0.25
      output: 1.5
      cache_read: 0.025
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.1-pro-preview
    provider: google
    tokens_per_s: 89
    tokens_per_s_low: 77
    tokens_per_s_high: 97.8
    first_token_ms: 3448
    first_token_ms_low: 3033
    first_token_ms_high: 4289
    first_token_ms_p95: 13565
    requests: 276169
    windows: 74
    price:
      input: 2
      output: 12
      cache_read: 0.2
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.1-pro-preview
    provider: google-vertex
    tokens_per_s: 96
    tokens_per_s_low: 91
    tokens_per_s_high: 101
    first_token_ms: 2794
    first_token_ms_low: 2658
    first_token_ms_high: 2863
    first_token_ms_p95: 6927
    requests: 2330918
    windows: 74
    price:
      input: 2
      output: 12
      cache_read: 0.2
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3.1-pro-preview-customtools
    provider: google
    tokens_per_s: 74.5
    tokens_per_s_low: 66
    tokens_per_s_high: 86.5
    first_token_ms: 3139
    first_token_ms_low: 2959
    first_token_ms_high: 3625
    first_token_ms_p95: 5880
    requests: 11926
    windows: 74
    price:
      input: 2
      output: 12
      cache_read: 0.2
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.5-flash
    provider: google
    tokens_per_s: 110.5
    tokens_per_s_low: 71
    tokens_per_s_high: 134
    first_token_ms: 1576
    first_token_ms_low: 1421
    first_token_ms_high: 1814
    first_token_ms_p95: 4276
    requests: 561474
    windows: 74
    price:
      input: 1.5
      output: 9
      cache_read: 0.15
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.5-flash
    provider: google-vertex
    tokens_per_s: 122.5
    tokens_per_s_low: 109.8
    tokens_per_s_high: 128
    first_token_ms: 1690
    first_token_ms_low: 1582
    first_token_ms_high: 1807
    first_token_ms_p95: 4171
    requests: 2789447
    windows: 74
    price:
      input: 1.5
      output: 9
      cache_read: 0.15
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3.5-flash-lite
    provider: google
    tokens_per_s: 61.5
    tokens_per_s_low: 56.2
    tokens_per_s_high: 66
    first_token_ms: 516
    first_token_ms_low: 489
    first_token_ms_high: 560
    first_token_ms_p95: 1834
    requests: 3450797
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.5-flash-lite
    provider: google-vertex
    tokens_per_s: 51
    tokens_per_s_low: 41.2
    tokens_per_s_high: 59
    first_token_ms: 856
    first_token_ms_low: 724
    first_token_ms_high: 925
    first_token_ms_p95: 2692
    requests: 2364413
    windows: 74
    price:
      input: 0.3
      output: 2.5
      cache_read: 0.03
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemini-3.6-flash
    provider: google
    tokens_per_s: 122
    tokens_per_s_low: 96.5
    tokens_per_s_high: 134.8
    first_token_ms: 1772
    first_token_ms_low: 1669
    first_token_ms_high: 1924
    first_token_ms_p95: 6420
    requests: 1282906
    windows: 74
    price:
      input: 1.5
      output: 7.5
      cache_read: 0.15
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemini-3.6-flash
    provider: google-vertex
    tokens_per_s: 100
    tokens_per_s_low: 84
    tokens_per_s_high: 110
    first_token_ms: 1859
    first_token_ms_low: 1737
    first_token_ms_high: 2006
    first_token_ms_p95: 5548
    requests: 5028153
    windows: 74
    price:
      input: 1.5
      output: 7.5
      cache_read: 0.15
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-2-27b-it
    provider: nextbit
    quantization: int4
    tokens_per_s: 25
    tokens_per_s_low: 8
    tokens_per_s_high: 34
    first_token_ms: 670
    first_token_ms_low: 612
    first_token_ms_high: 780
    first_token_ms_p95: 1356
    requests: 39427
    windows: 60
    price:
      input: 0.65
      output: 0.65
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-12b-it
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 33.5
    tokens_per_s_low: 26
    tokens_per_s_high: 40.8
    first_token_ms: 429
    first_token_ms_low: 398
    first_token_ms_high: 478
    first_token_ms_p95: 1250
    requests: 2190215
    windows: 74
    price:
      input: 0.05
      output: 0.15
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-27b-it
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 21
    tokens_per_s_low: 17
    tokens_per_s_high: 25
    first_token_ms: 863
    first_token_ms_low: 714
    first_token_ms_high: 1010
    first_token_ms_p95: 3751
    requests: 448999
    windows: 74
    price:
      input: 0.08
      output: 0.16
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-27b-it
    provider: nebius
    quantization: fp8
    tokens_per_s: 14.8
    tokens_per_s_low: 12
    tokens_per_s_high: 26.8
    first_token_ms: 760
    first_token_ms_low: 563
    first_token_ms_high: 952
    first_token_ms_p95: 2734
    requests: 607852
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 110000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-27b-it
    provider: novita
    quantization: bf16
    tokens_per_s: 32
    tokens_per_s_low: 29
    tokens_per_s_high: 33
    first_token_ms: 510
    first_token_ms_low: 487
    first_token_ms_high: 580
    first_token_ms_p95: 1830
    requests: 673193
    windows: 74
    price:
      input: 0.119
      output: 0.2
    context: 98304
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-27b-it
    provider: parasail
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 39
    tokens_per_s_high: 51
    first_token_ms: 460
    first_token_ms_low: 412
    first_token_ms_high: 541
    first_token_ms_p95: 1975
    requests: 1958047
    windows: 73
    price:
      input: 0.08
      output: 0.45
      cache_read: 0.04
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-27b-it
    provider: phala
    tokens_per_s: 13
    tokens_per_s_low: 11.5
    tokens_per_s_high: 16
    first_token_ms: 1693
    first_token_ms_low: 1379
    first_token_ms_high: 1942
    first_token_ms_p95: 4767
    requests: 23638
    windows: 73
    price:
      input: 0.15
      output: 0.46
      cache_read: 0.075
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3-4b-it
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 22.5
    tokens_per_s_low: 20.2
    tokens_per_s_high: 25
    first_token_ms: 544
    first_token_ms_low: 497
    first_token_ms_high: 607
    first_token_ms_p95: 1488
    requests: 706516
    windows: 74
    price:
      input: 0.05
      output: 0.1
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-3n-e4b-it
    provider: together
    tokens_per_s: 27
    tokens_per_s_low: 26
    tokens_per_s_high: 30
    first_token_ms: 323
    first_token_ms_low: 295
    first_token_ms_high: 384
    first_token_ms_p95: 6772
    requests: 591722
    windows: 74
    price:
      input: 0.06
      output: 0.12
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: cloudflare
    tokens_per_s: 68.5
    tokens_per_s_low: 57.2
    tokens_per_s_high: 80.8
    first_token_ms: 456
    first_token_ms_low: 392
    first_token_ms_high: 508
    first_token_ms_p95: 1633
    requests: 1940365
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemma-4-26b-a4b-it
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 17
    tokens_per_s_high: 28
    first_token_ms: 403
    first_token_ms_low: 361
    first_token_ms_high: 455
    first_token_ms_p95: 1288
    requests: 4934871
    windows: 74
    price:
      input: 0.07
      output: 0.34
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: google-vertex
    tokens_per_s: 39.5
    tokens_per_s_low: 33
    tokens_per_s_high: 46
    first_token_ms: 430
    first_token_ms_low: 390
    first_token_ms_high: 508
    first_token_ms_p95: 5913
    requests: 1278305
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: ionstream
    quantization: bf16
    tokens_per_s: 18
    tokens_per_s_low: 11.2
    tokens_per_s_high: 23
    first_token_ms: 765
    first_token_ms_low: 602
    first_token_ms_high: 1055
    first_token_ms_p95: 5413
    requests: 690592
    windows: 74
    price:
      input: 0.13
      output: 0.4
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: nextbit
    quantization: bf16
    tokens_per_s: 40
    tokens_per_s_low: 31
    tokens_per_s_high: 52.8
    first_token_ms: 731
    first_token_ms_low: 668
    first_token_ms_high: 826
    first_token_ms_p95: 1663
    requests: 3015640
    windows: 74
    price:
      input: 0.12
      output: 0.4
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: novita
    quantization: bf16
    tokens_per_s: 22
    tokens_per_s_low: 18
    tokens_per_s_high: 27
    first_token_ms: 1662
    first_token_ms_low: 1278
    first_token_ms_high: 2038
    first_token_ms_p95: 7239
    requests: 1001566
    windows: 74
    price:
      input: 0.13
      output: 0.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: parasail
    quantization: bf16
    tokens_per_s: 25
    tokens_per_s_low: 18
    tokens_per_s_high: 31
    first_token_ms: 754
    first_token_ms_low: 672
    first_token_ms_high: 860
    first_token_ms_p95: 4532
    requests: 1227595
    windows: 73
    price:
      input: 0.13
      output: 0.4
      cache_read: 0.05
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 28
    tokens_per_s_low: 26
    tokens_per_s_high: 29
    first_token_ms: 1458
    first_token_ms_low: 1378
    first_token_ms_high: 1566
    first_token_ms_p95: 3097
    requests: 890502
    windows: 74
    price:
      input: 0.12
      output: 0.4
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-26b-a4b-it
    provider: venice
    quantization: bf16
    tokens_per_s: 20
    tokens_per_s_low: 16
    tokens_per_s_high: 23
    first_token_ms: 988
    first_token_ms_low: 880
    first_token_ms_high: 1063
    first_token_ms_p95: 3646
    requests: 705448
    windows: 74
    price:
      input: 0.13
      output: 0.4
      cache_read: 0.05
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: cerebras
    quantization: fp16
    tokens_per_s: 135.2
    tokens_per_s_low: 26
    tokens_per_s_high: 223.4
    first_token_ms: 412
    first_token_ms_low: 369
    first_token_ms_high: 469
    first_token_ms_p95: 1770
    requests: 395228
    windows: 74
    price:
      input: 0.99
      output: 1.49
      cache_read: 0.99
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: chutes
    quantization: fp4
    tokens_per_s: 11.5
    tokens_per_s_low: 10
    tokens_per_s_high: 14
    first_token_ms: 2274
    first_token_ms_low: 2046
    first_token_ms_high: 2610
    first_token_ms_p95: 8443
    requests: 499286
    windows: 74
    price:
      input: 0.12
      output: 0.37
      cache_read: 0.012
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemma-4-31b-it
    provider: coreweave
    quantization: bf16
    tokens_per_s: 32
    tokens_per_s_low: 29
    tokens_per_s_high: 35
    first_token_ms: 949
    first_token_ms_low: 563
    first_token_ms_high: 1464
    first_token_ms_p95: 17473
    requests: 4617689
    windows: 74
    price:
      input: 0.1
      output: 0.34
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: crusoe
    tokens_per_s: 29
    tokens_per_s_low: 23
    tokens_per_s_high: 39.8
    first_token_ms: 624
    first_token_ms_low: 502
    first_token_ms_high: 740
    first_token_ms_p95: 5347
    requests: 343685
    windows: 74
    price:
      input: 0.14
      output: 0.4
      cache_read: 0.14
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 16
    tokens_per_s_low: 9
    tokens_per_s_high: 27
    first_token_ms: 933
    first_token_ms_low: 702
    first_token_ms_high: 1413
    first_token_ms_p95: 10480
    requests: 522092
    windows: 71
    price:
      input: 0.13
      output: 0.38
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: deepinfra
    variant: turbo
    quantization: fp4
    tokens_per_s: 47
    tokens_per_s_low: 43.2
    tokens_per_s_high: 49
    first_token_ms: 574
    first_token_ms_low: 542
    first_token_ms_high: 601
    first_token_ms_p95: 1536
    requests: 2063059
    windows: 74
    price:
      input: 0.09
      output: 0.34
      cache_read: 0.05
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: friendli
    tokens_per_s: 71.5
    tokens_per_s_low: 59
    tokens_per_s_high: 96
    first_token_ms: 1785
    first_token_ms_low: 1427
    first_token_ms_high: 3689
    first_token_ms_p95: 6694
    requests: 1925987
    windows: 74
    price:
      input: 0.14
      output: 0.4
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: google/gemma-4-31b-it
    provider: modelrun
    quantization: fp4
    tokens_per_s: 67
    tokens_per_s_low: 61
    tokens_per_s_high: 76
    first_token_ms: 588
    first_token_ms_low: 232
    first_token_ms_high: 682
    first_token_ms_p95: 1478
    requests: 897709
    windows: 73
    price:
      input: 0.22
      output: 0.55
      cache_read: 0.12
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: morph
    quantization: fp4
    tokens_per_s: 15.5
    tokens_per_s_low: 11
    tokens_per_s_high: 18
    first_token_ms: 1170
    first_token_ms_low: 1023
    first_token_ms_high: 1329
    first_token_ms_p95: 5788
    requests: 438215
    windows: 74
    price:
      input: 0.14
      output: 0.4
      cache_read: 0.08
    context: 175000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: novita
    quantization: bf16
    tokens_per_s: 15
    tokens_per_s_low: 12
    tokens_per_s_high: 18
    first_token_ms: 1238
    first_token_ms_low: 1165
    first_token_ms_high: 1374
    first_token_ms_p95: 4992
    requests: 791034
    windows: 74
    price:
      input: 0.14
      output: 0.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: open-inference
    quantization: bf16
    tokens_per_s: 24.5
    tokens_per_s_low: 10
    tokens_per_s_high: 41.2
    first_token_ms: 1195
    first_token_ms_low: 976
    first_token_ms_high: 3516
    first_token_ms_p95: 5661
    requests: 1319571
    windows: 74
    price:
      input: 0.1
      output: 0.35
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: parasail
    quantization: fp8
    tokens_per_s: 27
    tokens_per_s_low: 22
    tokens_per_s_high: 30
    first_token_ms: 876
    first_token_ms_low: 752
    first_token_ms_high: 984
    first_token_ms_p95: 5416
    requests: 872167
    windows: 73
    price:
      input: 0.15
      output: 0.4
      cache_read: 0.06
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: phala
    tokens_per_s: 16
    tokens_per_s_low: 14
    tokens_per_s_high: 18
    first_token_ms: 1370
    first_token_ms_low: 1220
    first_token_ms_high: 1508
    first_token_ms_p95: 4786
    requests: 45465
    windows: 73
    price:
      input: 0.15
      output: 0.46
      cache_read: 0.075
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: sambanova
    tokens_per_s: 110
    tokens_per_s_low: 105
    tokens_per_s_high: 114
    first_token_ms: 3030
    first_token_ms_low: 2835
    first_token_ms_high: 3172
    first_token_ms_p95: 5913
    requests: 179590
    windows: 73
    price:
      input: 0.38
      output: 1.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 17
    tokens_per_s_high: 27
    first_token_ms: 1887
    first_token_ms_low: 1712
    first_token_ms_high: 2167
    first_token_ms_p95: 6630
    requests: 305518
    windows: 73
    price:
      input: 0.13
      output: 0.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: together
    tokens_per_s: 38.5
    tokens_per_s_low: 33
    tokens_per_s_high: 42
    first_token_ms: 730
    first_token_ms_low: 509
    first_token_ms_high: 1098
    first_token_ms_p95: 5774
    requests: 69460
    windows: 74
    price:
      input: 0.28
      output: 0.86
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: google/gemma-4-31b-it
    provider: venice
    quantization: bf16
    tokens_per_s: 35
    tokens_per_s_low: 31
    tokens_per_s_high: 38
    first_token_ms: 1116
    first_token_ms_low: 1000
    first_token_ms_high: 1223
    first_token_ms_p95: 2809
    requests: 691114
    windows: 73
    price:
      input: 0.12
      output: 0.36
      cache_read: 0.09
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: gryphe/mythomax-l2-13b
    provider: deepinfra
    quantization: fp16
    tokens_per_s: 46
    tokens_per_s_low: 44
    tokens_per_s_high: 47
    first_token_ms: 258
    first_token_ms_low: 244
    first_token_ms_high: 273
    first_token_ms_p95: 617
    requests: 18813
    windows: 74
    price:
      input: 0.4
      output: 0.4
    context: 4096
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: gryphe/mythomax-l2-13b
    provider: mancer
    quantization: fp8
    tokens_per_s: 45.5
    tokens_per_s_low: 40
    tokens_per_s_high: 52
    first_token_ms: 715
    first_token_ms_low: 654
    first_token_ms_high: 761
    first_token_ms_p95: 1101
    requests: 11530
    windows: 74
    price:
      input: 0.45
      output: 0.65
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: gryphe/mythomax-l2-13b
    provider: nextbit
    quantization: int4
    tokens_per_s: 44
    tokens_per_s_low: 41
    tokens_per_s_high: 46
    first_token_ms: 620
    first_token_ms_low: 584
    first_token_ms_high: 669
    first_token_ms_p95: 1432
    requests: 51399
    windows: 74
    price:
      input: 0.06
      output: 0.06
    context: 4096
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: gryphe/mythomax-l2-13b
    provider: parasail
    quantization: fp16
    tokens_per_s: 42
    tokens_per_s_low: 31
    tokens_per_s_high: 54
    first_token_ms: 345
    first_token_ms_low: 294
    first_token_ms_high: 392
    first_token_ms_p95: 705
    requests: 47238
    windows: 73
    price:
      input: 0.08
      output: 0.11
    context: 4096
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: ibm-granite/granite-4.0-h-micro
    provider: cloudflare
    tokens_per_s: 28
    tokens_per_s_low: 27
    tokens_per_s_high: 29
    first_token_ms: 500
    first_token_ms_low: 481
    first_token_ms_high: 554
    first_token_ms_p95: 1380
    requests: 33197
    windows: 74
    price:
      input: 0.017
      output: 0.112
    context: 131000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: ibm-granite/granite-4.1-8b
    provider: coreweave
    quantization: bf16
    tokens_per_s: 112.5
    tokens_per_s_low: 91.8
    tokens_per_s_high: 129
    first_token_ms: 118
    first_token_ms_low: 101
    first_token_ms_high: 190
    first_token_ms_p95: 393
    requests: 460512
    windows: 74
    price:
      input: 0.05
      output: 0.1
      cache_read: 0.05
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: inception/mercury-2
    provider: inception
    tokens_per_s: 247
    tokens_per_s_low: 226.2
    tokens_per_s_high: 264.5
    first_token_ms: 645
    first_token_ms_low: 595
    first_token_ms_high: 772
    first_token_ms_p95: 2834
    requests: 204889
    windows: 74
    price:
      input: 0.25
      output: 0.75
      cache_read: 0.025
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: inclusionai/ling-2.6-1t
    provider: novita
    tokens_per_s: 38
    tokens_per_s_low: 20
    tokens_per_s_high: 52
    first_token_ms: 1160
    first_token_ms_low: 1042
    first_token_ms_high: 1367
    first_token_ms_p95: 3497
    requests: 36722
    windows: 74
    price:
      input: 0.075
      output: 0.625
      cache_read: 0.015
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: inclusionai/ling-2.6-flash
    provider: novita
    tokens_per_s: 76.5
    tokens_per_s_low: 59.2
    tokens_per_s_high: 86
    first_token_ms: 643
    first_token_ms_low: 620
    first_token_ms_high: 673
    first_token_ms_p95: 1113
    requests: 16819029
    windows: 74
    price:
      input: 0.01
      output: 0.03
      cache_read: 0.002
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: inclusionai/ring-2.6-1t
    provider: novita
    tokens_per_s: 63.2
    tokens_per_s_low: 51.2
    tokens_per_s_high: 75.8
    first_token_ms: 1607
    first_token_ms_low: 1252
    first_token_ms_high: 2198
    first_token_ms_p95: 11241
    requests: 23778
    windows: 74
    price:
      input: 0.075
      output: 0.625
      cache_read: 0.015
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: kwaipilot/kat-coder-air-v2.5
    provider: streamlake
    tokens_per_s: 88
    tokens_per_s_low: 76
    tokens_per_s_high: 107
    first_token_ms: 1592
    first_token_ms_low: 1080
    first_token_ms_high: 2033
    first_token_ms_p95: 5461
    requests: 7045
    windows: 69
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.03
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: kwaipilot/kat-coder-pro-v2
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 41
    tokens_per_s_high: 52
    first_token_ms: 1078
    first_token_ms_low: 1021
    first_token_ms_high: 1127
    first_token_ms_p95: 1820
    requests: 13357
    windows: 65
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: kwaipilot/kat-coder-pro-v2
    provider: streamlake
    tokens_per_s: 47
    tokens_per_s_low: 36.5
    tokens_per_s_high: 52
    first_token_ms: 850
    first_token_ms_low: 749
    first_token_ms_high: 1098
    first_token_ms_p95: 2462
    requests: 16482
    windows: 71
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: kwaipilot/kat-coder-pro-v2.5
    provider: streamlake
    tokens_per_s: 46
    tokens_per_s_low: 24.5
    tokens_per_s_high: 68.5
    first_token_ms: 1480
    first_token_ms_low: 914
    first_token_ms_high: 1979
    first_token_ms_p95: 10140
    requests: 5617
    windows: 69
    price:
      input: 0.74
      output: 2.96
      cache_read: 0.15
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: meituan/longcat-2.0
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 29
    tokens_per_s_low: 27
    tokens_per_s_high: 33.8
    first_token_ms: 1899
    first_token_ms_low: 1566
    first_token_ms_high: 2320
    first_token_ms_p95: 7452
    requests: 38720
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.006
    context: 1048756
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: meta-llama/llama-3.1-70b-instruct
    provider: aws
    tokens_per_s: 21.2
    tokens_per_s_low: 19
    tokens_per_s_high: 25
    first_token_ms: 356
    first_token_ms_low: 340
    first_token_ms_high: 412
    first_token_ms_p95: 733
    requests: 351838
    windows: 74
    price:
      input: 0.72
      output: 0.72
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-70b-instruct
    provider: coreweave
    quantization: bf16
    tokens_per_s: 26
    tokens_per_s_low: 25
    tokens_per_s_high: 29
    first_token_ms: 236
    first_token_ms_low: 219
    first_token_ms_high: 319
    first_token_ms_p95: 516
    requests: 292563
    windows: 74
    price:
      input: 0.8
      output: 0.8
      cache_read: 0.8
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-70b-instruct
    provider: deepinfra
    variant: turbo
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 16
    tokens_per_s_high: 21.8
    first_token_ms: 370
    first_token_ms_low: 304
    first_token_ms_high: 424
    first_token_ms_p95: 1189
    requests: 843678
    windows: 74
    price:
      input: 0.4
      output: 0.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-8b-instruct
    provider: cloudflare
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 17
    tokens_per_s_high: 20
    first_token_ms: 468
    first_token_ms_low: 442
    first_token_ms_high: 508
    first_token_ms_p95: 1406
    requests: 39617
    windows: 74
    price:
      input: 0.152
      output: 0.287
    context: 32000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: meta-llama/llama-3.1-8b-instruct
    provider: coreweave
    quantization: bf16
    tokens_per_s: 89
    tokens_per_s_low: 82.2
    tokens_per_s_high: 95
    first_token_ms: 183
    first_token_ms_low: 179
    first_token_ms_high: 213
    first_token_ms_p95: 411
    requests: 465825
    windows: 74
    price:
      input: 0.22
      output: 0.22
      cache_read: 0.22
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-8b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 15
    tokens_per_s_low: 13
    tokens_per_s_high: 17
    first_token_ms: 650
    first_token_ms_low: 588
    first_token_ms_high: 712
    first_token_ms_p95: 1380
    requests: 2473956
    windows: 74
    price:
      input: 0.02
      output: 0.04
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-8b-instruct
    provider: groq
    tokens_per_s: 108.5
    tokens_per_s_low: 94.2
    tokens_per_s_high: 121.8
    first_token_ms: 263
    first_token_ms_low: 234
    first_token_ms_high: 284
    first_token_ms_p95: 695
    requests: 4698236
    windows: 74
    price:
      input: 0.05
      output: 0.08
      cache_read: 0.025
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.1-8b-instruct
    provider: novita
    quantization: fp8
    tokens_per_s: 54
    tokens_per_s_low: 37
    tokens_per_s_high: 61.8
    first_token_ms: 495
    first_token_ms_low: 489
    first_token_ms_high: 501
    first_token_ms_p95: 756
    requests: 1661756
    windows: 74
    price:
      input: 0.02
      output: 0.05
    context: 16384
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.2-1b-instruct
    provider: cloudflare
    tokens_per_s: 144.5
    tokens_per_s_low: 82.2
    tokens_per_s_high: 187
    first_token_ms: 264
    first_token_ms_low: 236
    first_token_ms_high: 279
    first_token_ms_p95: 693
    requests: 183323
    windows: 74
    price:
      input: 0.027
      output: 0.201
    context: 60000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: meta-llama/llama-3.2-3b-instruct
    provider: cloudflare
    tokens_per_s: 54.5
    tokens_per_s_low: 39
    tokens_per_s_high: 91.8
    first_token_ms: 222
    first_token_ms_low: 197
    first_token_ms_high: 245
    first_token_ms_p95: 617
    requests: 120242
    windows: 74
    price:
      input: 0.0509
      output: 0.335
    context: 80000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: meta-llama/llama-3.2-3b-instruct
    provider: parasail
    quantization: bf16
    tokens_per_s: 66.5
    tokens_per_s_low: 47.8
    tokens_per_s_high: 82.8
    first_token_ms: 323
    first_token_ms_low: 297
    first_token_ms_high: 359
    first_token_ms_p95: 777
    requests: 173253
    windows: 72
    price:
      input: 0.05
      output: 0.33
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: akashml
    quantization: fp8
    tokens_per_s: 29.5
    tokens_per_s_low: 23.2
    tokens_per_s_high: 33
    first_token_ms: 430
    first_token_ms_low: 403
    first_token_ms_high: 620
    first_token_ms_p95: 1440
    requests: 944058
    windows: 74
    price:
      input: 0.13
      output: 0.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: cloudflare
    quantization: fp8
    tokens_per_s: 33.2
    tokens_per_s_low: 25
    tokens_per_s_high: 40
    first_token_ms: 407
    first_token_ms_low: 329
    first_token_ms_high: 497
    first_token_ms_p95: 1897
    requests: 54972
    windows: 74
    price:
      input: 0.293
      output: 2.253
    context: 24000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: meta-llama/llama-3.3-70b-instruct
    provider: coreweave
    quantization: fp16
    tokens_per_s: 67
    tokens_per_s_low: 61.2
    tokens_per_s_high: 70.8
    first_token_ms: 214
    first_token_ms_low: 183
    first_token_ms_high: 245
    first_token_ms_p95: 674
    requests: 227485
    windows: 74
    price:
      input: 0.71
      output: 0.71
      cache_read: 0.71
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: crusoe
    quantization: bf16
    tokens_per_s: 56
    tokens_per_s_low: 49
    tokens_per_s_high: 62
    first_token_ms: 325
    first_token_ms_low: 311
    first_token_ms_high: 343
    first_token_ms_p95: 822
    requests: 173954
    windows: 74
    price:
      input: 0.25
      output: 0.75
      cache_read: 0.13
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: deepinfra
    variant: turbo
    quantization: fp8
    tokens_per_s: 14
    tokens_per_s_low: 11
    tokens_per_s_high: 15.8
    first_token_ms: 540
    first_token_ms_low: 437
    first_token_ms_high: 632
    first_token_ms_p95: 3610
    requests: 767626
    windows: 74
    price:
      input: 0.1
      output: 0.32
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: google-vertex
    tokens_per_s: 54.5
    tokens_per_s_low: 47
    tokens_per_s_high: 61.8
    first_token_ms: 340
    first_token_ms_low: 309
    first_token_ms_high: 383
    first_token_ms_p95: 1256
    requests: 27015
    windows: 74
    price:
      input: 0.72
      output: 0.72
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: groq
    tokens_per_s: 173.5
    tokens_per_s_low: 16
    tokens_per_s_high: 189.8
    first_token_ms: 277
    first_token_ms_low: 266
    first_token_ms_high: 295
    first_token_ms_p95: 719
    requests: 696285
    windows: 74
    price:
      input: 0.59
      output: 0.79
      cache_read: 0.295
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: nebius
    quantization: fp8
    tokens_per_s: 15.5
    tokens_per_s_low: 9
    tokens_per_s_high: 25
    first_token_ms: 680
    first_token_ms_low: 508
    first_token_ms_high: 1005
    first_token_ms_p95: 6801
    requests: 44824
    windows: 72
    price:
      input: 0.13
      output: 0.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: novita
    quantization: bf16
    tokens_per_s: 30
    tokens_per_s_low: 26
    tokens_per_s_high: 32.2
    first_token_ms: 606
    first_token_ms_low: 583
    first_token_ms_high: 636
    first_token_ms_p95: 1134
    requests: 218047
    windows: 72
    price:
      input: 0.135
      output: 0.4
    context: 12288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: parasail
    quantization: fp8
    tokens_per_s: 31.5
    tokens_per_s_low: 27
    tokens_per_s_high: 37.8
    first_token_ms: 704
    first_token_ms_low: 593
    first_token_ms_high: 801
    first_token_ms_p95: 5120
    requests: 330131
    windows: 70
    price:
      input: 0.22
      output: 0.5
      cache_read: 0.11
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: sambanova
    variant: turbo
    quantization: bf16
    tokens_per_s: 66.5
    tokens_per_s_low: 51
    tokens_per_s_high: 89.8
    first_token_ms: 688
    first_token_ms_low: 620
    first_token_ms_high: 752
    first_token_ms_p95: 3240
    requests: 84101
    windows: 74
    price:
      input: 0.45
      output: 0.9
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-3.3-70b-instruct
    provider: together
    quantization: fp8
    tokens_per_s: 24
    tokens_per_s_low: 17.1
    tokens_per_s_high: 33.9
    first_token_ms: 746
    first_token_ms_low: 635
    first_token_ms_high: 860
    first_token_ms_p95: 2444
    requests: 19625
    windows: 74
    price:
      input: 1.04
      output: 1.04
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-maverick
    provider: deepinfra
    variant: base
    quantization: fp8
    tokens_per_s: 34
    tokens_per_s_low: 29
    tokens_per_s_high: 40.8
    first_token_ms: 338
    first_token_ms_low: 300
    first_token_ms_high: 380
    first_token_ms_p95: 1128
    requests: 1779468
    windows: 74
    price:
      input: 0.2
      output: 0.8
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-maverick
    provider: digitalocean
    tokens_per_s: 14.5
    tokens_per_s_low: 11
    tokens_per_s_high: 19
    first_token_ms: 477
    first_token_ms_low: 380
    first_token_ms_high: 585
    first_token_ms_p95: 1128
    requests: 1112822
    windows: 74
    price:
      input: 0.2
      output: 0.696
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-maverick
    provider: google-vertex
    tokens_per_s: 47
    tokens_per_s_low: 42
    tokens_per_s_high: 57.8
    first_token_ms: 822
    first_token_ms_low: 509
    first_token_ms_high: 875
    first_token_ms_p95: 1527
    requests: 169516
    windows: 74
    price:
      input: 0.35
      output: 1.15
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-maverick
    provider: novita
    quantization: fp8
    tokens_per_s: 29
    tokens_per_s_low: 25
    tokens_per_s_high: 34.8
    first_token_ms: 496
    first_token_ms_low: 440
    first_token_ms_high: 530
    first_token_ms_p95: 1073
    requests: 866423
    windows: 74
    price:
      input: 0.27
      output: 0.85
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-maverick
    provider: parasail
    quantization: fp8
    tokens_per_s: 61
    tokens_per_s_low: 56
    tokens_per_s_high: 69
    first_token_ms: 396
    first_token_ms_low: 328
    first_token_ms_high: 430
    first_token_ms_p95: 1154
    requests: 613553
    windows: 73
    price:
      input: 0.35
      output: 1
      cache_read: 0.17
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-scout
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 32
    tokens_per_s_low: 25.2
    tokens_per_s_high: 38.5
    first_token_ms: 420
    first_token_ms_low: 376
    first_token_ms_high: 466
    first_token_ms_p95: 1462
    requests: 1235564
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 327680
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-scout
    provider: google-vertex
    tokens_per_s: 43
    tokens_per_s_low: 40
    tokens_per_s_high: 47
    first_token_ms: 818
    first_token_ms_low: 741
    first_token_ms_high: 1090
    first_token_ms_p95: 2501
    requests: 62337
    windows: 74
    price:
      input: 0.25
      output: 0.7
    context: 1310720
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-scout
    provider: groq
    tokens_per_s: 160.5
    tokens_per_s_low: 138.5
    tokens_per_s_high: 194.9
    first_token_ms: 306
    first_token_ms_low: 263
    first_token_ms_high: 373
    first_token_ms_p95: 1093
    requests: 610922
    windows: 74
    price:
      input: 0.11
      output: 0.34
      cache_read: 0.055
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-4-scout
    provider: novita
    quantization: bf16
    tokens_per_s: 27
    tokens_per_s_low: 22
    tokens_per_s_high: 31.8
    first_token_ms: 623
    first_token_ms_low: 570
    first_token_ms_high: 660
    first_token_ms_p95: 1869
    requests: 80065
    windows: 74
    price:
      input: 0.18
      output: 0.59
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-guard-4-12b
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 6
    tokens_per_s_low: 5
    tokens_per_s_high: 7
    first_token_ms: 424
    first_token_ms_low: 381
    first_token_ms_high: 556
    first_token_ms_p95: 1902
    requests: 601868
    windows: 74
    price:
      input: 0.18
      output: 0.18
    context: 163840
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta-llama/llama-guard-4-12b
    provider: together
    tokens_per_s: 14
    tokens_per_s_low: 13
    tokens_per_s_high: 16
    first_token_ms: 159
    first_token_ms_low: 139
    first_token_ms_high: 173
    first_token_ms_p95: 578
    requests: 396411
    windows: 74
    price:
      input: 0.2
      output: 0.2
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: meta/muse-spark-1.1
    provider: meta
    tokens_per_s: 142
    tokens_per_s_low: 118.8
    tokens_per_s_high: 156
    first_token_ms: 4101
    first_token_ms_low: 3065
    first_token_ms_high: 5573
    first_token_ms_p95: 19473
    requests: 136754
    windows: 74
    price:
      input: 1.25
      output: 4.25
      cache_read: 0.15
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: microsoft/phi-4
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 68.5
    tokens_per_s_low: 55.5
    tokens_per_s_high: 74
    first_token_ms: 270
    first_token_ms_low: 213
    first_token_ms_high: 300
    first_token_ms_p95: 666
    requests: 177090
    windows: 74
    price:
      input: 0.07
      output: 0.14
    context: 16384
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: microsoft/wizardlm-2-8x22b
    provider: novita
    quantization: bf16
    tokens_per_s: 12
    tokens_per_s_low: 6
    tokens_per_s_high: 15
    first_token_ms: 969
    first_token_ms_low: 865
    first_token_ms_high: 1514
    first_token_ms_p95: 8483
    requests: 36177
    windows: 73
    price:
      input: 0.62
      output: 0.62
    context: 65535
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-01
    provider: minimax
    tokens_per_s: 29
    tokens_per_s_low: 26.6
    tokens_per_s_high: 30
    first_token_ms: 927
    first_token_ms_low: 896
    first_token_ms_high: 1003
    first_token_ms_p95: 1473
    requests: 24139
    windows: 74
    price:
      input: 0.2
      output: 1.1
    context: 1000192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m1
    provider: minimax
    tokens_per_s: 49.5
    tokens_per_s_low: 44
    tokens_per_s_high: 53
    first_token_ms: 929
    first_token_ms_low: 831
    first_token_ms_high: 998
    first_token_ms_p95: 1862
    requests: 1918
    windows: 31
    price:
      input: 0.4
      output: 2.2
    context: 1000000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m1
    provider: novita
    quantization: bf16
    tokens_per_s: 56.5
    tokens_per_s_low: 50.8
    tokens_per_s_high: 69.5
    first_token_ms: 1084
    first_token_ms_low: 1008
    first_token_ms_high: 1726
    first_token_ms_p95: 2072
    requests: 1441
    windows: 15
    price:
      input: 0.55
      output: 2.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2
    provider: google-vertex
    tokens_per_s: 18
    tokens_per_s_low: 18
    tokens_per_s_high: 19.2
    first_token_ms: 275
    first_token_ms_low: 267
    first_token_ms_high: 325
    first_token_ms_p95: 871
    requests: 8337
    windows: 68
    price:
      input: 0.3
      output: 1.2
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2
    provider: minimax
    quantization: fp8
    tokens_per_s: 56
    tokens_per_s_low: 47.2
    tokens_per_s_high: 63.5
    first_token_ms: 1128
    first_token_ms_low: 978
    first_token_ms_high: 1371
    first_token_ms_p95: 3284
    requests: 6787
    windows: 71
    price:
      input: 0.255
      output: 1.02
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2
    provider: novita
    quantization: fp8
    tokens_per_s: 59
    tokens_per_s_low: 34.6
    tokens_per_s_high: 70.5
    first_token_ms: 1311
    first_token_ms_low: 1206
    first_token_ms_high: 1474
    first_token_ms_p95: 3284
    requests: 4462
    windows: 50
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2-her
    provider: minimax
    tokens_per_s: 27
    tokens_per_s_low: 26
    tokens_per_s_high: 29
    first_token_ms: 778
    first_token_ms_low: 738
    first_token_ms_high: 832
    first_token_ms_p95: 1603
    requests: 27202
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 65536
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.1
    provider: minimax
    quantization: fp8
    tokens_per_s: 68
    tokens_per_s_low: 63
    tokens_per_s_high: 71
    first_token_ms: 686
    first_token_ms_low: 639
    first_token_ms_high: 751
    first_token_ms_p95: 1633
    requests: 14002
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.1
    provider: minimax
    variant: highspeed
    quantization: fp8
    tokens_per_s: 45
    tokens_per_s_low: 41
    tokens_per_s_high: 50
    first_token_ms: 1260
    first_token_ms_low: 1050
    first_token_ms_high: 1459
    first_token_ms_p95: 2540
    requests: 3830
    windows: 37
    price:
      input: 0.3
      output: 2.4
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.1
    provider: novita
    quantization: fp8
    tokens_per_s: 47.8
    tokens_per_s_low: 41
    tokens_per_s_high: 62
    first_token_ms: 1660
    first_token_ms_low: 1477
    first_token_ms_high: 1897
    first_token_ms_p95: 3797
    requests: 10925
    windows: 72
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 56
    tokens_per_s_low: 49
    tokens_per_s_high: 68.8
    first_token_ms: 1176
    first_token_ms_low: 1029
    first_token_ms_high: 1353
    first_token_ms_p95: 2974
    requests: 17625
    windows: 74
    price:
      input: 0.295
      output: 1.2
      cache_read: 0.06
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.5
    provider: digitalocean
    tokens_per_s: 56
    tokens_per_s_low: 48
    tokens_per_s_high: 64.8
    first_token_ms: 630
    first_token_ms_low: 517
    first_token_ms_high: 770
    first_token_ms_p95: 2166
    requests: 34321
    windows: 74
    price:
      input: 0.225
      output: 0.9
      cache_read: 0.06
    context: 65536
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: friendli
    tokens_per_s: 84.5
    tokens_per_s_low: 63
    tokens_per_s_high: 120
    first_token_ms: 610
    first_token_ms_low: 461
    first_token_ms_high: 795
    first_token_ms_p95: 2416
    requests: 24166
    windows: 73
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.5
    provider: inceptron
    quantization: fp8
    tokens_per_s: 62
    tokens_per_s_low: 50.2
    tokens_per_s_high: 70.8
    first_token_ms: 574
    first_token_ms_low: 496
    first_token_ms_high: 655
    first_token_ms_p95: 2486
    requests: 194460
    windows: 74
    price:
      input: 0.22
      output: 0.9
      cache_read: 0.05
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: minimax
    quantization: fp8
    tokens_per_s: 64.5
    tokens_per_s_low: 56.2
    tokens_per_s_high: 74.8
    first_token_ms: 1194
    first_token_ms_low: 1111
    first_token_ms_high: 1315
    first_token_ms_p95: 2888
    requests: 34551
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: minimax
    variant: highspeed
    quantization: fp8
    tokens_per_s: 43.8
    tokens_per_s_low: 40.9
    tokens_per_s_high: 46.5
    first_token_ms: 1912
    first_token_ms_low: 1487
    first_token_ms_high: 2235
    first_token_ms_p95: 4141
    requests: 3911
    windows: 36
    price:
      input: 0.6
      output: 2.4
      cache_read: 0.06
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: novita
    quantization: fp8
    tokens_per_s: 44.5
    tokens_per_s_low: 14
    tokens_per_s_high: 57
    first_token_ms: 1356
    first_token_ms_low: 1151
    first_token_ms_high: 1438
    first_token_ms_p95: 2568
    requests: 19740
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 38
    tokens_per_s_high: 44
    first_token_ms: 1210
    first_token_ms_low: 1116
    first_token_ms_high: 1332
    first_token_ms_p95: 2264
    requests: 8583
    windows: 73
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.03
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.5
    provider: streamlake
    tokens_per_s: 83.5
    tokens_per_s_low: 65
    tokens_per_s_high: 109
    first_token_ms: 730
    first_token_ms_low: 647
    first_token_ms_high: 887
    first_token_ms_p95: 2139
    requests: 25613
    windows: 74
    price:
      input: 0.27
      output: 1.08
      cache_read: 0.027
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.5
    provider: venice
    tokens_per_s: 44.5
    tokens_per_s_low: 33
    tokens_per_s_high: 58.9
    first_token_ms: 1275
    first_token_ms_low: 970
    first_token_ms_high: 1862
    first_token_ms_p95: 7963
    requests: 12360
    windows: 68
    price:
      input: 0.27
      output: 0.95
      cache_read: 0.03
    context: 198000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 30.2
    tokens_per_s_low: 28
    tokens_per_s_high: 33.4
    first_token_ms: 2236
    first_token_ms_low: 1927
    first_token_ms_high: 2533
    first_token_ms_p95: 9727
    requests: 29237
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.7
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 12
    tokens_per_s_high: 39.1
    first_token_ms: 1047
    first_token_ms_low: 899
    first_token_ms_high: 2677
    first_token_ms_p95: 18376
    requests: 178893
    windows: 74
    price:
      input: 0.25
      output: 1
      cache_read: 0.05
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: deepinfra
    variant: turbo
    quantization: fp8
    tokens_per_s: 73
    tokens_per_s_low: 59
    tokens_per_s_high: 107
    first_token_ms: 2234
    first_token_ms_low: 2022
    first_token_ms_high: 2798
    first_token_ms_p95: 7878
    requests: 67694
    windows: 73
    price:
      input: 0.38
      output: 1.7
      cache_read: 0.07
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: fireworks
    tokens_per_s: 180.5
    tokens_per_s_low: 166.2
    tokens_per_s_high: 199
    first_token_ms: 488
    first_token_ms_low: 464
    first_token_ms_high: 552
    first_token_ms_p95: 1625
    requests: 90860
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.059
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 6
    tokens_per_s_low: 5
    tokens_per_s_high: 34
    first_token_ms: 4250
    first_token_ms_low: 2231
    first_token_ms_high: 4472
    first_token_ms_p95: 7636
    requests: 88779
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m2.7
    provider: groq
    tokens_per_s: 275.5
    tokens_per_s_low: 261
    tokens_per_s_high: 296
    first_token_ms: 277
    first_token_ms_low: 257
    first_token_ms_high: 313
    first_token_ms_p95: 1798
    requests: 27438
    windows: 73
    price:
      input: 0.6
      output: 1.8
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: mara
    tokens_per_s: 36
    tokens_per_s_low: 29
    tokens_per_s_high: 50
    first_token_ms: 2340
    first_token_ms_low: 1831
    first_token_ms_high: 2794
    first_token_ms_p95: 11163
    requests: 142893
    windows: 74
    price:
      input: 0.24
      output: 0.96
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: minimax
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 34
    tokens_per_s_high: 45
    first_token_ms: 1234
    first_token_ms_low: 1125
    first_token_ms_high: 1446
    first_token_ms_p95: 4587
    requests: 423550
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: minimax
    variant: highspeed
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 40
    tokens_per_s_high: 48
    first_token_ms: 1239
    first_token_ms_low: 1029
    first_token_ms_high: 1551
    first_token_ms_p95: 5755
    requests: 34062
    windows: 74
    price:
      input: 0.6
      output: 2.4
      cache_read: 0.06
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: novita
    quantization: fp8
    tokens_per_s: 6.5
    tokens_per_s_low: 4
    tokens_per_s_high: 26
    first_token_ms: 4271
    first_token_ms_low: 1975
    first_token_ms_high: 4874
    first_token_ms_p95: 12226
    requests: 218935
    windows: 74
    price:
      input: 0.27
      output: 1.08
      cache_read: 0.054
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: sambanova
    tokens_per_s: 75.2
    tokens_per_s_low: 47.2
    tokens_per_s_high: 140.5
    first_token_ms: 1726
    first_token_ms_low: 1344
    first_token_ms_high: 2356
    first_token_ms_p95: 6040
    requests: 6655
    windows: 52
    price:
      input: 0.6
      output: 2.4
      cache_read: 0.06
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m2.7
    provider: sambanova
    variant: minimax-m2.7-dedicated
    tokens_per_s: 178
    tokens_per_s_low: 144
    tokens_per_s_high: 205
    first_token_ms: 1937
    first_token_ms_low: 1560
    first_token_ms_high: 2621
    first_token_ms_p95: 7981
    requests: 24159
    windows: 73
    price:
      input: 0.3
      output: 1.5
      cache_read: 0.15
    context: 196608
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 31.2
    tokens_per_s_high: 56.5
    first_token_ms: 1438
    first_token_ms_low: 1303
    first_token_ms_high: 1802
    first_token_ms_p95: 8770
    requests: 98562
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 524300
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m3
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 20
    tokens_per_s_low: 12
    tokens_per_s_high: 41.8
    first_token_ms: 1207
    first_token_ms_low: 895
    first_token_ms_high: 1788
    first_token_ms_p95: 9941
    requests: 110002
    windows: 74
    price:
      input: 0.28
      output: 1.1
      cache_read: 0.056
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 47.2
    tokens_per_s_low: 32.2
    tokens_per_s_high: 62
    first_token_ms: 2389
    first_token_ms_low: 1873
    first_token_ms_high: 2644
    first_token_ms_p95: 5841
    requests: 225144
    windows: 74
    price:
      input: 0.24
      output: 0.96
      cache_read: 0.048
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m3
    provider: minimax
    quantization: fp8
    tokens_per_s: 62
    tokens_per_s_low: 58
    tokens_per_s_high: 70
    first_token_ms: 1205
    first_token_ms_low: 1075
    first_token_ms_high: 1294
    first_token_ms_p95: 4578
    requests: 5025790
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: minimax/minimax-m3
    provider: morph
    tokens_per_s: 29
    tokens_per_s_low: 21
    tokens_per_s_high: 39
    first_token_ms: 1577
    first_token_ms_low: 1359
    first_token_ms_high: 2224
    first_token_ms_p95: 5347
    requests: 108183
    windows: 74
    price:
      input: 0.3
      output: 1.2
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: novita
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 42
    tokens_per_s_high: 50.8
    first_token_ms: 2230
    first_token_ms_low: 2102
    first_token_ms_high: 2394
    first_token_ms_p95: 8717
    requests: 923956
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: parasail
    quantization: fp8
    tokens_per_s: 50
    tokens_per_s_low: 35
    tokens_per_s_high: 58.8
    first_token_ms: 1012
    first_token_ms_low: 828
    first_token_ms_high: 1411
    first_token_ms_p95: 5345
    requests: 77345
    windows: 70
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: together
    tokens_per_s: 43
    tokens_per_s_low: 33
    tokens_per_s_high: 50.8
    first_token_ms: 848
    first_token_ms_low: 702
    first_token_ms_high: 1031
    first_token_ms_p95: 4663
    requests: 179358
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: minimax/minimax-m3
    provider: venice
    quantization: fp8
    tokens_per_s: 103.5
    tokens_per_s_low: 89.2
    tokens_per_s_high: 120
    first_token_ms: 1276
    first_token_ms_low: 1120
    first_token_ms_high: 1408
    first_token_ms_p95: 5100
    requests: 214025
    windows: 74
    price:
      input: 0.3
      output: 1.2
      cache_read: 0.06
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/codestral-2508
    provider: mistral
    tokens_per_s: 52
    tokens_per_s_low: 46.2
    tokens_per_s_high: 59
    first_token_ms: 312
    first_token_ms_low: 270
    first_token_ms_high: 338
    first_token_ms_p95: 898
    requests: 27719
    windows: 74
    price:
      input: 0.3
      output: 0.9
      cache_read: 0.03
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/ministral-14b-2512
    provider: mistral
    tokens_per_s: 58
    tokens_per_s_low: 52.2
    tokens_per_s_high: 63
    first_token_ms: 306
    first_token_ms_low: 295
    first_token_ms_high: 346
    first_token_ms_p95: 862
    requests: 234804
    windows: 74
    price:
      input: 0.2
      output: 0.2
      cache_read: 0.02
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/ministral-3b-2512
    provider: mistral
    tokens_per_s: 49.2
    tokens_per_s_low: 42.2
    tokens_per_s_high: 58.8
    first_token_ms: 307
    first_token_ms_low: 290
    first_token_ms_high: 324
    first_token_ms_p95: 3927
    requests: 325670
    windows: 74
    price:
      input: 0.1
      output: 0.1
      cache_read: 0.01
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/ministral-8b-2512
    provider: mistral
    tokens_per_s: 40.5
    tokens_per_s_low: 34
    tokens_per_s_high: 51
    first_token_ms: 307
    first_token_ms_low: 275
    first_token_ms_high: 322
    first_token_ms_p95: 1354
    requests: 849219
    windows: 74
    price:
      input: 0.15
      output: 0.15
      cache_read: 0.015
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-large
    provider: mistral
    tokens_per_s: 34
    tokens_per_s_low: 26
    tokens_per_s_high: 37
    first_token_ms: 621
    first_token_ms_low: 551
    first_token_ms_high: 737
    first_token_ms_p95: 2660
    requests: 65591
    windows: 74
    price:
      input: 2
      output: 6
      cache_read: 0.2
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-large-2407
    provider: mistral
    tokens_per_s: 29
    tokens_per_s_low: 20
    tokens_per_s_high: 36.5
    first_token_ms: 608
    first_token_ms_low: 558
    first_token_ms_high: 856
    first_token_ms_p95: 2139
    requests: 10462
    windows: 65
    price:
      input: 2
      output: 6
      cache_read: 0.2
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-large-2512
    provider: mistral
    tokens_per_s: 38
    tokens_per_s_low: 34
    tokens_per_s_high: 41.8
    first_token_ms: 620
    first_token_ms_low: 540
    first_token_ms_high: 750
    first_token_ms_p95: 3373
    requests: 395547
    windows: 74
    price:
      input: 0.5
      output: 1.5
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-medium-3
    provider: mistral
    tokens_per_s: 39
    tokens_per_s_low: 26.5
    tokens_per_s_high: 42
    first_token_ms: 402
    first_token_ms_low: 362
    first_token_ms_high: 591
    first_token_ms_p95: 1713
    requests: 66616
    windows: 74
    price:
      input: 0.4
      output: 2
      cache_read: 0.04
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-medium-3-5
    provider: mistral
    tokens_per_s: 48
    tokens_per_s_low: 35
    tokens_per_s_high: 66
    first_token_ms: 693
    first_token_ms_low: 491
    first_token_ms_high: 1425
    first_token_ms_p95: 10664
    requests: 115295
    windows: 74
    price:
      input: 1.5
      output: 7.5
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-medium-3.1
    provider: mistral
    tokens_per_s: 48
    tokens_per_s_low: 45
    tokens_per_s_high: 53
    first_token_ms: 564
    first_token_ms_low: 472
    first_token_ms_high: 642
    first_token_ms_p95: 2966
    requests: 92455
    windows: 74
    price:
      input: 0.4
      output: 2
      cache_read: 0.04
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-nemo
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 32
    tokens_per_s_low: 25.2
    tokens_per_s_high: 39
    first_token_ms: 654
    first_token_ms_low: 448
    first_token_ms_high: 1754
    first_token_ms_p95: 4876
    requests: 9287535
    windows: 74
    price:
      input: 0.019
      output: 0.03
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-nemo
    provider: io-net
    quantization: fp16
    tokens_per_s: 10
    tokens_per_s_low: 8
    tokens_per_s_high: 11.9
    first_token_ms: 801
    first_token_ms_low: 640
    first_token_ms_high: 1098
    first_token_ms_p95: 4635
    requests: 791069
    windows: 74
    price:
      input: 0.042
      output: 0.16
      cache_read: 0.022
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-nemo
    provider: novita
    quantization: fp8
    tokens_per_s: 6
    tokens_per_s_low: 3
    tokens_per_s_high: 13.8
    first_token_ms: 4518
    first_token_ms_low: 1328
    first_token_ms_high: 14312
    first_token_ms_p95: 46708
    requests: 229908
    windows: 74
    price:
      input: 0.04
      output: 0.17
    context: 60288
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-nemo
    provider: parasail
    quantization: fp8
    tokens_per_s: 28
    tokens_per_s_low: 20
    tokens_per_s_high: 37.8
    first_token_ms: 473
    first_token_ms_low: 403
    first_token_ms_high: 559
    first_token_ms_p95: 1220
    requests: 337555
    windows: 62
    price:
      input: 0.03
      output: 0.03
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-saba
    provider: mistral
    tokens_per_s: 49
    tokens_per_s_low: 33.4
    tokens_per_s_high: 68.5
    first_token_ms: 475
    first_token_ms_low: 436
    first_token_ms_high: 522
    first_token_ms_p95: 884
    requests: 14870
    windows: 60
    price:
      input: 0.2
      output: 0.6
      cache_read: 0.02
    context: 32768
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-small-24b-instruct-2501
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 43.5
    tokens_per_s_low: 36
    tokens_per_s_high: 53
    first_token_ms: 274
    first_token_ms_low: 243
    first_token_ms_high: 302
    first_token_ms_p95: 857
    requests: 690762
    windows: 74
    price:
      input: 0.05
      output: 0.08
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-small-2603
    provider: mistral
    tokens_per_s: 102
    tokens_per_s_low: 93
    tokens_per_s_high: 108
    first_token_ms: 516
    first_token_ms_low: 466
    first_token_ms_high: 585
    first_token_ms_p95: 1332
    requests: 856319
    windows: 74
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.015
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-small-2603
    provider: venice
    quantization: fp8
    tokens_per_s: 70
    tokens_per_s_low: 38.8
    tokens_per_s_high: 89
    first_token_ms: 634
    first_token_ms_low: 601
    first_token_ms_high: 686
    first_token_ms_p95: 1834
    requests: 78197
    windows: 72
    price:
      input: 0.1875
      output: 0.75
    context: 256000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-small-3.1-24b-instruct
    provider: cloudflare
    tokens_per_s: 37.5
    tokens_per_s_low: 32
    tokens_per_s_high: 40
    first_token_ms: 417
    first_token_ms_low: 375
    first_token_ms_high: 458
    first_token_ms_p95: 1282
    requests: 64181
    windows: 74
    price:
      input: 0.351
      output: 0.555
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: mistralai/mistral-small-3.2-24b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 22
    tokens_per_s_high: 33
    first_token_ms: 361
    first_token_ms_low: 315
    first_token_ms_high: 465
    first_token_ms_p95: 2180
    requests: 694067
    windows: 73
    price:
      input: 0.075
      output: 0.2
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-small-3.2-24b-instruct
    provider: parasail
    quantization: bf16
    tokens_per_s: 30
    tokens_per_s_low: 26
    tokens_per_s_high: 33
    first_token_ms: 501
    first_token_ms_low: 396
    first_token_ms_high: 628
    first_token_ms_p95: 2523
    requests: 219282
    windows: 70
    price:
      input: 0.09
      output: 0.3
      cache_read: 0.05
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mistral-small-3.2-24b-instruct
    provider: venice
    quantization: fp8
    tokens_per_s: 22
    tokens_per_s_low: 18.2
    tokens_per_s_high: 27.8
    first_token_ms: 656
    first_token_ms_low: 623
    first_token_ms_high: 716
    first_token_ms_p95: 2540
    requests: 714893
    windows: 74
    price:
      input: 0.09375
      output: 0.25
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: mistralai/mixtral-8x22b-instruct
    provider: mistral
    tokens_per_s: 79.8
    tokens_per_s_low: 60.1
    tokens_per_s_high: 88.9
    first_token_ms: 482
    first_token_ms_low: 432
    first_token_ms_high: 564
    first_token_ms_p95: 1204
    requests: 21671
    windows: 74
    price:
      input: 2
      output: 6
      cache_read: 0.2
    context: 65536
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2
    provider: novita
    quantization: fp8
    tokens_per_s: 28.5
    tokens_per_s_low: 21.2
    tokens_per_s_high: 33.8
    first_token_ms: 831
    first_token_ms_low: 782
    first_token_ms_high: 912
    first_token_ms_p95: 2824
    requests: 144533
    windows: 74
    price:
      input: 0.57
      output: 2.3
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2-0905
    provider: novita
    quantization: fp8
    tokens_per_s: 17
    tokens_per_s_low: 16
    tokens_per_s_high: 18
    first_token_ms: 823
    first_token_ms_low: 802
    first_token_ms_high: 840
    first_token_ms_p95: 1437
    requests: 485502
    windows: 74
    price:
      input: 0.6
      output: 2.5
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2-thinking
    provider: google-vertex
    tokens_per_s: 117.5
    tokens_per_s_low: 71.6
    tokens_per_s_high: 128.8
    first_token_ms: 569
    first_token_ms_low: 469
    first_token_ms_high: 701
    first_token_ms_p95: 1698
    requests: 29380
    windows: 74
    price:
      input: 0.6
      output: 2.5
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2-thinking
    provider: novita
    quantization: bf16
    tokens_per_s: 36
    tokens_per_s_low: 35
    tokens_per_s_high: 38.8
    first_token_ms: 1074
    first_token_ms_low: 924
    first_token_ms_high: 1231
    first_token_ms_p95: 3849
    requests: 42089
    windows: 74
    price:
      input: 0.6
      output: 2.5
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: aws
    tokens_per_s: 66
    tokens_per_s_low: 53.2
    tokens_per_s_high: 72
    first_token_ms: 857
    first_token_ms_low: 776
    first_token_ms_high: 937
    first_token_ms_p95: 3040
    requests: 66766
    windows: 74
    price:
      input: 0.6
      output: 3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: atlas-cloud
    quantization: int4
    tokens_per_s: 36
    tokens_per_s_low: 31.2
    tokens_per_s_high: 38
    first_token_ms: 1741
    first_token_ms_low: 1616
    first_token_ms_high: 2075
    first_token_ms_p95: 7635
    requests: 168654
    windows: 74
    price:
      input: 0.49
      output: 2.5
      cache_read: 0.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.5
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 33.5
    tokens_per_s_low: 25.2
    tokens_per_s_high: 46.8
    first_token_ms: 773
    first_token_ms_low: 730
    first_token_ms_high: 840
    first_token_ms_p95: 2759
    requests: 178683
    windows: 74
    price:
      input: 0.45
      output: 2.25
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: digitalocean
    tokens_per_s: 16.5
    tokens_per_s_low: 11
    tokens_per_s_high: 22
    first_token_ms: 805
    first_token_ms_low: 692
    first_token_ms_high: 890
    first_token_ms_p95: 2592
    requests: 50154
    windows: 73
    price:
      input: 0.375
      output: 2.025
      cache_read: 0.203
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: moonshotai
    quantization: int4
    tokens_per_s: 47
    tokens_per_s_low: 37
    tokens_per_s_high: 55
    first_token_ms: 1154
    first_token_ms_low: 1066
    first_token_ms_high: 1275
    first_token_ms_p95: 4124
    requests: 272978
    windows: 74
    price:
      input: 0.6
      output: 3
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: novita
    tokens_per_s: 33.5
    tokens_per_s_low: 32
    tokens_per_s_high: 36
    first_token_ms: 1678
    first_token_ms_low: 1274
    first_token_ms_high: 2157
    first_token_ms_p95: 7530
    requests: 371083
    windows: 74
    price:
      input: 0.57
      output: 2.85
      cache_read: 0.095
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: phala
    tokens_per_s: 40.2
    tokens_per_s_low: 36.2
    tokens_per_s_high: 45.2
    first_token_ms: 2035
    first_token_ms_low: 1859
    first_token_ms_high: 2312
    first_token_ms_p95: 5538
    requests: 638
    windows: 12
    price:
      input: 0.6
      output: 3
      cache_read: 0.22
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: siliconflow
    quantization: int4
    tokens_per_s: 35
    tokens_per_s_low: 30
    tokens_per_s_high: 41
    first_token_ms: 2412
    first_token_ms_low: 2156
    first_token_ms_high: 2713
    first_token_ms_p95: 7834
    requests: 72263
    windows: 73
    price:
      input: 0.45
      output: 2.25
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.5
    provider: streamlake
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 35
    tokens_per_s_high: 51.8
    first_token_ms: 1520
    first_token_ms_low: 1387
    first_token_ms_high: 1663
    first_token_ms_p95: 5488
    requests: 211143
    windows: 74
    price:
      input: 0.54
      output: 2.7
      cache_read: 0.09
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.5
    provider: venice
    tokens_per_s: 56
    tokens_per_s_low: 45
    tokens_per_s_high: 69
    first_token_ms: 1245
    first_token_ms_low: 1098
    first_token_ms_high: 1596
    first_token_ms_p95: 9792
    requests: 53882
    windows: 73
    price:
      input: 0.56
      output: 3.5
      cache_read: 0.22
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: atlas-cloud
    quantization: int4
    tokens_per_s: 43
    tokens_per_s_low: 36.1
    tokens_per_s_high: 52
    first_token_ms: 1224
    first_token_ms_low: 1112
    first_token_ms_high: 1452
    first_token_ms_p95: 5432
    requests: 23489
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.6
    provider: baidu
    quantization: fp4
    tokens_per_s: 36
    tokens_per_s_low: 33
    tokens_per_s_high: 38.8
    first_token_ms: 1133
    first_token_ms_low: 971
    first_token_ms_high: 1385
    first_token_ms_p95: 4299
    requests: 248687
    windows: 74
    price:
      input: 0.589
      output: 2.48
      cache_read: 0.0992
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.6
    provider: baseten
    quantization: fp4
    tokens_per_s: 115.5
    tokens_per_s_low: 89
    tokens_per_s_high: 137
    first_token_ms: 3498
    first_token_ms_low: 1089
    first_token_ms_high: 4288
    first_token_ms_p95: 6940
    requests: 10350
    windows: 48
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: chutes
    quantization: int4
    tokens_per_s: 36
    tokens_per_s_low: 29.2
    tokens_per_s_high: 40
    first_token_ms: 1911
    first_token_ms_low: 1476
    first_token_ms_high: 2565
    first_token_ms_p95: 8805
    requests: 96459
    windows: 74
    price:
      input: 0.58
      output: 3.4
      cache_read: 0.058
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.6
    provider: cloudflare
    tokens_per_s: 34
    tokens_per_s_low: 29
    tokens_per_s_high: 47.8
    first_token_ms: 1001
    first_token_ms_low: 851
    first_token_ms_high: 1125
    first_token_ms_p95: 4540
    requests: 36708
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.6
    provider: coreweave
    quantization: fp4
    tokens_per_s: 151
    tokens_per_s_low: 122.8
    tokens_per_s_high: 186
    first_token_ms: 438
    first_token_ms_low: 380
    first_token_ms_high: 579
    first_token_ms_p95: 1962
    requests: 272942
    windows: 74
    price:
      input: 0.65
      output: 3.41
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: crusoe
    quantization: bf16
    tokens_per_s: 38
    tokens_per_s_low: 23
    tokens_per_s_high: 60.5
    first_token_ms: 426
    first_token_ms_low: 331
    first_token_ms_high: 565
    first_token_ms_p95: 2248
    requests: 43983
    windows: 74
    price:
      input: 0.7
      output: 3.5
      cache_read: 0.35
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: decart
    quantization: fp4
    tokens_per_s: 92
    tokens_per_s_low: 60.2
    tokens_per_s_high: 124.2
    first_token_ms: 565
    first_token_ms_low: 500
    first_token_ms_high: 973
    first_token_ms_p95: 4036
    requests: 78915
    windows: 74
    price:
      input: 0.59
      output: 3.4
      cache_read: 0.144
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 25.5
    tokens_per_s_low: 19.2
    tokens_per_s_high: 36.8
    first_token_ms: 1000
    first_token_ms_low: 912
    first_token_ms_high: 1100
    first_token_ms_p95: 3074
    requests: 52865
    windows: 74
    price:
      input: 0.75
      output: 3.5
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: digitalocean
    tokens_per_s: 51
    tokens_per_s_low: 34
    tokens_per_s_high: 55.5
    first_token_ms: 979
    first_token_ms_low: 816
    first_token_ms_high: 1268
    first_token_ms_p95: 2850
    requests: 28449
    windows: 73
    price:
      input: 0.76
      output: 3.2
      cache_read: 0.19
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: fireworks
    tokens_per_s: 66.5
    tokens_per_s_low: 62
    tokens_per_s_high: 72
    first_token_ms: 594
    first_token_ms_low: 546
    first_token_ms_high: 654
    first_token_ms_p95: 4746
    requests: 342006
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: inceptron
    quantization: int4
    tokens_per_s: 50
    tokens_per_s_low: 35
    tokens_per_s_high: 59
    first_token_ms: 549
    first_token_ms_low: 452
    first_token_ms_high: 720
    first_token_ms_p95: 2342
    requests: 147594
    windows: 74
    price:
      input: 0.6
      output: 3.41
      cache_read: 0.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: moonshotai
    quantization: int4
    tokens_per_s: 25.2
    tokens_per_s_low: 23
    tokens_per_s_high: 30
    first_token_ms: 2696
    first_token_ms_low: 2166
    first_token_ms_high: 3087
    first_token_ms_p95: 7265
    requests: 196093
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: novita
    tokens_per_s: 31
    tokens_per_s_low: 27
    tokens_per_s_high: 36
    first_token_ms: 1452
    first_token_ms_low: 1263
    first_token_ms_high: 1808
    first_token_ms_p95: 6442
    requests: 194906
    windows: 74
    price:
      input: 0.8
      output: 3.4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: parasail
    quantization: int4
    tokens_per_s: 83
    tokens_per_s_low: 65
    tokens_per_s_high: 98
    first_token_ms: 736
    first_token_ms_low: 609
    first_token_ms_high: 844
    first_token_ms_p95: 3186
    requests: 30088
    windows: 61
    price:
      input: 0.75
      output: 3.5
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: phala
    tokens_per_s: 35
    tokens_per_s_low: 26
    tokens_per_s_high: 41
    first_token_ms: 1778
    first_token_ms_low: 1570
    first_token_ms_high: 2206
    first_token_ms_p95: 4687
    requests: 36002
    windows: 74
    price:
      input: 1.09
      output: 4.6
      cache_read: 0.37
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: sail-research
    quantization: int4
    tokens_per_s: 33
    tokens_per_s_low: 31
    tokens_per_s_high: 35
    first_token_ms: 837
    first_token_ms_low: 692
    first_token_ms_high: 990
    first_token_ms_p95: 2587
    requests: 10138
    windows: 74
    price:
      input: 1
      output: 4
      cache_read: 0.2
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 27
    tokens_per_s_high: 42
    first_token_ms: 1466
    first_token_ms_low: 1176
    first_token_ms_high: 2252
    first_token_ms_p95: 5158
    requests: 61733
    windows: 73
    price:
      input: 0.77
      output: 3.4
      cache_read: 0.14
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: streamlake
    quantization: fp8
    tokens_per_s: 27
    tokens_per_s_low: 22
    tokens_per_s_high: 31
    first_token_ms: 2109
    first_token_ms_low: 1849
    first_token_ms_high: 3212
    first_token_ms_p95: 8216
    requests: 159714
    windows: 74
    price:
      input: 0.6745
      output: 2.84
      cache_read: 0.1136
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.6
    provider: together
    tokens_per_s: 109
    tokens_per_s_low: 83
    tokens_per_s_high: 134.8
    first_token_ms: 551
    first_token_ms_low: 515
    first_token_ms_high: 652
    first_token_ms_p95: 1508
    requests: 66577
    windows: 74
    price:
      input: 1.2
      output: 4.5
      cache_read: 0.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.6
    provider: venice
    quantization: int4
    tokens_per_s: 26.2
    tokens_per_s_low: 19.2
    tokens_per_s_high: 38.4
    first_token_ms: 1390
    first_token_ms_low: 1177
    first_token_ms_high: 1696
    first_token_ms_p95: 3870
    requests: 23372
    windows: 74
    price:
      input: 0.75
      output: 3.5
      cache_read: 0.16
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: qwen
    quantization: fp8
    tokens_per_s: 32
    tokens_per_s_low: 26.6
    tokens_per_s_high: 37.8
    first_token_ms: 4102
    first_token_ms_low: 2352
    first_token_ms_high: 5065
    first_token_ms_p95: 7626
    requests: 12859
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.19
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.7-code
    provider: ambient
    quantization: int4
    tokens_per_s: 44
    tokens_per_s_low: 30
    tokens_per_s_high: 56.8
    first_token_ms: 1417
    first_token_ms_low: 1199
    first_token_ms_high: 1759
    first_token_ms_p95: 4756
    requests: 100094
    windows: 74
    price:
      input: 0.7
      output: 3.5
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.7-code
    provider: atlas-cloud
    quantization: int4
    tokens_per_s: 41
    tokens_per_s_low: 35
    tokens_per_s_high: 61
    first_token_ms: 1084
    first_token_ms_low: 975
    first_token_ms_high: 1238
    first_token_ms_p95: 3080
    requests: 2343
    windows: 65
    price:
      input: 0.95
      output: 4
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.7-code
    provider: cloudflare
    tokens_per_s: 56.8
    tokens_per_s_low: 46
    tokens_per_s_high: 62
    first_token_ms: 857
    first_token_ms_low: 759
    first_token_ms_high: 1044
    first_token_ms_p95: 4240
    requests: 11844
    windows: 72
    price:
      input: 0.95
      output: 4
      cache_read: 0.19
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k2.7-code
    provider: coreweave
    quantization: int4
    tokens_per_s: 162.5
    tokens_per_s_low: 112.2
    tokens_per_s_high: 189.1
    first_token_ms: 712
    first_token_ms_low: 586
    first_token_ms_high: 939
    first_token_ms_p95: 3386
    requests: 42686
    windows: 74
    price:
      input: 0.71
      output: 3.5
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 58
    tokens_per_s_low: 31
    tokens_per_s_high: 85.8
    first_token_ms: 746
    first_token_ms_low: 667
    first_token_ms_high: 870
    first_token_ms_p95: 2373
    requests: 16322
    windows: 74
    price:
      input: 0.68
      output: 3.4
      cache_read: 0.136
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: inceptron
    quantization: int4
    tokens_per_s: 77.5
    tokens_per_s_low: 65.2
    tokens_per_s_high: 113.6
    first_token_ms: 765
    first_token_ms_low: 658
    first_token_ms_high: 907
    first_token_ms_p95: 3788
    requests: 58083
    windows: 74
    price:
      input: 0.7
      output: 3.5
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: modelrun
    quantization: fp4
    tokens_per_s: 144
    tokens_per_s_low: 117.5
    tokens_per_s_high: 162
    first_token_ms: 404
    first_token_ms_low: 322
    first_token_ms_high: 504
    first_token_ms_p95: 2167
    requests: 36009
    windows: 73
    price:
      input: 0.85
      output: 3.75
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: moonshotai
    quantization: int4
    tokens_per_s: 25
    tokens_per_s_low: 4
    tokens_per_s_high: 32.4
    first_token_ms: 1633
    first_token_ms_low: 792
    first_token_ms_high: 2211
    first_token_ms_p95: 7413
    requests: 26332
    windows: 74
    price:
      input: 0.95
      output: 4
      cache_read: 0.19
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: moonshotai
    variant: highspeed
    quantization: int4
    tokens_per_s: 69.5
    tokens_per_s_low: 38
    tokens_per_s_high: 105
    first_token_ms: 2034
    first_token_ms_low: 1599
    first_token_ms_high: 2342
    first_token_ms_p95: 5205
    requests: 19694
    windows: 69
    price:
      input: 1.9
      output: 8
      cache_read: 0.38
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: novita
    quantization: int4
    tokens_per_s: 14
    tokens_per_s_low: 3
    tokens_per_s_high: 27
    first_token_ms: 1461
    first_token_ms_low: 792
    first_token_ms_high: 2525
    first_token_ms_p95: 6316
    requests: 25102
    windows: 74
    price:
      input: 0.912
      output: 3.84
      cache_read: 0.1824
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: parasail
    quantization: int4
    tokens_per_s: 68.5
    tokens_per_s_low: 56.5
    tokens_per_s_high: 77
    first_token_ms: 968
    first_token_ms_low: 777
    first_token_ms_high: 1274
    first_token_ms_p95: 4110
    requests: 8099
    windows: 69
    price:
      input: 0.76
      output: 3.5
      cache_read: 0.16
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 52.5
    tokens_per_s_low: 46.2
    tokens_per_s_high: 61.6
    first_token_ms: 940
    first_token_ms_low: 823
    first_token_ms_high: 1300
    first_token_ms_p95: 3037
    requests: 6560
    windows: 74
    price:
      input: 0.85916
      output: 3.8
      cache_read: 0.17993
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: together
    tokens_per_s: 153
    tokens_per_s_low: 127
    tokens_per_s_high: 180.5
    first_token_ms: 653
    first_token_ms_low: 538
    first_token_ms_high: 755
    first_token_ms_p95: 1771
    requests: 13008
    windows: 73
    price:
      input: 0.95
      output: 4
      cache_read: 0.19
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k2.7-code
    provider: venice
    quantization: int4
    tokens_per_s: 64.5
    tokens_per_s_low: 32.6
    tokens_per_s_high: 83
    first_token_ms: 1199
    first_token_ms_low: 1073
    first_token_ms_high: 1314
    first_token_ms_p95: 3203
    requests: 7113
    windows: 72
    price:
      input: 0.75
      output: 3.5
      cache_read: 0.16
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: baseten
    quantization: fp8
    tokens_per_s: 49
    tokens_per_s_low: 38.1
    tokens_per_s_high: 59
    first_token_ms: 2486
    first_token_ms_low: 2000
    first_token_ms_high: 3329
    first_token_ms_p95: 15024
    requests: 22203
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: chutes
    quantization: mxfp4
    tokens_per_s: 18
    tokens_per_s_low: 15
    tokens_per_s_high: 20
    first_token_ms: 1952
    first_token_ms_low: 1723
    first_token_ms_high: 2206
    first_token_ms_p95: 6183
    requests: 34274
    windows: 41
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: moonshotai/kimi-k3
    provider: digitalocean
    tokens_per_s: 19
    tokens_per_s_low: 13
    tokens_per_s_high: 24.8
    first_token_ms: 6149
    first_token_ms_low: 2468
    first_token_ms_high: 8244
    first_token_ms_p95: 35633
    requests: 170998
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: fireworks
    tokens_per_s: 40
    tokens_per_s_low: 35
    tokens_per_s_high: 43
    first_token_ms: 2737
    first_token_ms_low: 2240
    first_token_ms_high: 3078
    first_token_ms_p95: 19575
    requests: 277823
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: fireworks
    variant: fast
    tokens_per_s: 70.8
    tokens_per_s_low: 58
    tokens_per_s_high: 77
    first_token_ms: 1096
    first_token_ms_low: 961
    first_token_ms_high: 1338
    first_token_ms_p95: 6537
    requests: 102001
    windows: 74
    price:
      input: 4.5
      output: 22.5
      cache_read: 0.45
    context: 1048576
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: modal
    quantization: mxfp4
    tokens_per_s: 55
    tokens_per_s_low: 49.8
    tokens_per_s_high: 63
    first_token_ms: 2500
    first_token_ms_low: 2166
    first_token_ms_high: 3245
    first_token_ms_p95: 15072
    requests: 397720
    windows: 72
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: moonshotai
    quantization: mxfp4
    tokens_per_s: 25
    tokens_per_s_low: 23
    tokens_per_s_high: 27
    first_token_ms: 4462
    first_token_ms_low: 3994
    first_token_ms_high: 5072
    first_token_ms_p95: 11250
    requests: 2305049
    windows: 74
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: morph
    tokens_per_s: 36
    tokens_per_s_low: 25.2
    tokens_per_s_high: 45
    first_token_ms: 1814
    first_token_ms_low: 1575
    first_token_ms_high: 3325
    first_token_ms_p95: 8262
    requests: 116267
    windows: 70
    price:
      input: 2.5
      output: 14
      cache_read: 0.29
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: morph
    variant: fast
    tokens_per_s: 36
    tokens_per_s_low: 24
    tokens_per_s_high: 47
    first_token_ms: 3001
    first_token_ms_low: 1778
    first_token_ms_high: 4676
    first_token_ms_p95: 8442
    requests: 11107
    windows: 45
    price:
      input: 6
      output: 22.5
      cache_read: 0.6
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: together
    tokens_per_s: 34
    tokens_per_s_low: 29
    tokens_per_s_high: 43.5
    first_token_ms: 1986
    first_token_ms_low: 1679
    first_token_ms_high: 2775
    first_token_ms_p95: 13406
    requests: 432149
    windows: 73
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: wafer.ai
    quantization: fp8
    tokens_per_s: 33.5
    tokens_per_s_low: 28.2
    tokens_per_s_high: 45.9
    first_token_ms: 2013
    first_token_ms_low: 1624
    first_token_ms_high: 2683
    first_token_ms_p95: 9922
    requests: 39719
    windows: 58
    price:
      input: 3
      output: 15
      cache_read: 0.3
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: moonshotai/kimi-k3
    provider: wafer.ai
    variant: fast
    quantization: fp8
    tokens_per_s: 46
    tokens_per_s_low: 38
    tokens_per_s_high: 54.4
    first_token_ms: 2050
    first_token_ms_low: 1364
    first_token_ms_high: 3178
    first_token_ms_p95: 12143
    requests: 35096
    windows: 66
    price:
      input: 4.5
      output: 22.5
      cache_read: 0.45
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: morph/morph-v3-fast
    provider: morph
    tokens_per_s: 2499
    tokens_per_s_low: 1650.5
    tokens_per_s_high: 4055.2
    first_token_ms: 286
    first_token_ms_low: 252
    first_token_ms_high: 382
    first_token_ms_p95: 658
    requests: 934
    windows: 22
    price:
      input: 0.8
      output: 1.2
    context: 81920
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: morph/morph-v3-large
    provider: morph
    tokens_per_s: 3197.2
    tokens_per_s_low: 2607
    tokens_per_s_high: 3399.1
    first_token_ms: 482
    first_token_ms_low: 429
    first_token_ms_high: 541
    first_token_ms_p95: 1364
    requests: 11692
    windows: 74
    price:
      input: 0.9
      output: 1.9
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nex-agi/nex-n2-mini
    provider: nex-agi
    quantization: fp8
    tokens_per_s: 96.5
    tokens_per_s_low: 72.5
    tokens_per_s_high: 124.2
    first_token_ms: 809
    first_token_ms_low: 572
    first_token_ms_high: 1224
    first_token_ms_p95: 2931
    requests: 310583
    windows: 74
    price:
      input: 0.025
      output: 0.1
      cache_read: 0.0025
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: nex-agi/nex-n2-pro
    provider: nex-agi
    quantization: fp8
    tokens_per_s: 63
    tokens_per_s_low: 41
    tokens_per_s_high: 75.9
    first_token_ms: 1528
    first_token_ms_low: 1129
    first_token_ms_high: 2004
    first_token_ms_p95: 4307
    requests: 14377
    windows: 74
    price:
      input: 0.25
      output: 1
      cache_read: 0.025
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: nex-agi/nex-n2-pro
    provider: siliconflow
    tokens_per_s: 67
    tokens_per_s_low: 42.2
    tokens_per_s_high: 81
    first_token_ms: 1244
    first_token_ms_low: 882
    first_token_ms_high: 1991
    first_token_ms_p95: 3330
    requests: 2469
    windows: 43
    price:
      input: 0.5
      output: 2.5
      cache_read: 0.25
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nousresearch/hermes-3-llama-3.1-405b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 15.5
    tokens_per_s_low: 11
    tokens_per_s_high: 20.8
    first_token_ms: 631
    first_token_ms_low: 424
    first_token_ms_high: 934
    first_token_ms_p95: 4895
    requests: 56089
    windows: 74
    price:
      input: 1
      output: 1
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nousresearch/hermes-3-llama-3.1-70b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 27.2
    tokens_per_s_high: 31.9
    first_token_ms: 392
    first_token_ms_low: 373
    first_token_ms_high: 416
    first_token_ms_p95: 1759
    requests: 55071
    windows: 74
    price:
      input: 0.7
      output: 0.7
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nousresearch/hermes-4-405b
    provider: nebius
    quantization: fp8
    tokens_per_s: 33
    tokens_per_s_low: 28
    tokens_per_s_high: 37
    first_token_ms: 417
    first_token_ms_low: 359
    first_token_ms_high: 494
    first_token_ms_p95: 2572
    requests: 18048
    windows: 74
    price:
      input: 1
      output: 3
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nousresearch/hermes-4-70b
    provider: nebius
    quantization: fp8
    tokens_per_s: 81
    tokens_per_s_low: 72
    tokens_per_s_high: 86
    first_token_ms: 222
    first_token_ms_low: 210
    first_token_ms_high: 250
    first_token_ms_p95: 981
    requests: 231898
    windows: 74
    price:
      input: 0.13
      output: 0.4
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-nano-30b-a3b
    provider: crusoe
    quantization: fp8
    tokens_per_s: 194.2
    tokens_per_s_low: 139
    tokens_per_s_high: 245
    first_token_ms: 363
    first_token_ms_low: 300
    first_token_ms_high: 376
    first_token_ms_p95: 823
    requests: 106035
    windows: 74
    price:
      input: 0.05
      output: 0.2
      cache_read: 0.03
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-nano-30b-a3b
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 155.5
    tokens_per_s_low: 116.2
    tokens_per_s_high: 193
    first_token_ms: 1594
    first_token_ms_low: 804
    first_token_ms_high: 2665
    first_token_ms_p95: 7780
    requests: 59028
    windows: 74
    price:
      input: 0.05
      output: 0.2
      cache_read: 0.025
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-nano-30b-a3b
    provider: novita
    quantization: fp4
    tokens_per_s: 121.5
    tokens_per_s_low: 75.8
    tokens_per_s_high: 179.5
    first_token_ms: 834
    first_token_ms_low: 602
    first_token_ms_high: 2090
    first_token_ms_p95: 6434
    requests: 24454
    windows: 70
    price:
      input: 0.05
      output: 0.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-super-120b-a12b
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 51.8
    tokens_per_s_low: 41
    tokens_per_s_high: 59.8
    first_token_ms: 3253
    first_token_ms_low: 2138
    first_token_ms_high: 4274
    first_token_ms_p95: 13424
    requests: 102984
    windows: 74
    price:
      input: 0.085
      output: 0.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-super-120b-a12b
    provider: digitalocean
    tokens_per_s: 9.5
    tokens_per_s_low: 8
    tokens_per_s_high: 11
    first_token_ms: 1640
    first_token_ms_low: 1225
    first_token_ms_high: 2660
    first_token_ms_p95: 10279
    requests: 48855
    windows: 74
    price:
      input: 0.165
      output: 0.3575
      cache_read: 0.06
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-super-120b-a12b
    provider: nebius
    quantization: fp4
    tokens_per_s: 127.8
    tokens_per_s_low: 101.2
    tokens_per_s_high: 156.2
    first_token_ms: 1114
    first_token_ms_low: 936
    first_token_ms_high: 1497
    first_token_ms_p95: 2794
    requests: 98025
    windows: 74
    price:
      input: 0.3
      output: 0.9
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-ultra-550b-a55b
    provider: baseten
    quantization: fp4
    tokens_per_s: 96.2
    tokens_per_s_low: 81.2
    tokens_per_s_high: 127.6
    first_token_ms: 545
    first_token_ms_low: 486
    first_token_ms_high: 596
    first_token_ms_p95: 1839
    requests: 94634
    windows: 74
    price:
      input: 0.6
      output: 2.4
      cache_read: 0.12
    context: 202800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-ultra-550b-a55b
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 57
    tokens_per_s_low: 47.2
    tokens_per_s_high: 68
    first_token_ms: 2496
    first_token_ms_low: 1757
    first_token_ms_high: 3320
    first_token_ms_p95: 11312
    requests: 88633
    windows: 67
    price:
      input: 0.5
      output: 2.2
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-ultra-550b-a55b
    provider: together
    tokens_per_s: 93.5
    tokens_per_s_low: 77
    tokens_per_s_high: 116.2
    first_token_ms: 797
    first_token_ms_low: 584
    first_token_ms_high: 1076
    first_token_ms_p95: 5344
    requests: 199791
    windows: 74
    price:
      input: 0.6
      output: 3.6
      cache_read: 0.2
    context: 512288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: nvidia/nemotron-3-ultra-550b-a55b
    provider: venice
    quantization: fp8
    tokens_per_s: 45.5
    tokens_per_s_low: 36
    tokens_per_s_high: 64.5
    first_token_ms: 3121
    first_token_ms_low: 2274
    first_token_ms_high: 3916
    first_token_ms_p95: 11479
    requests: 54943
    windows: 73
    price:
      input: 0.625
      output: 3.125
      cache_read: 0.1875
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-3.5-turbo
    provider: openai
    tokens_per_s: 52
    tokens_per_s_low: 41
    tokens_per_s_high: 59
    first_token_ms: 562
    first_token_ms_low: 450
    first_token_ms_high: 717
    first_token_ms_p95: 1115
    requests: 200931
    windows: 74
    price:
      input: 0.5
      output: 1.5
    context: 16385
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-3.5-turbo-0613
    provider: azure
    tokens_per_s: 48.2
    tokens_per_s_low: 15.2
    tokens_per_s_high: 62
    first_token_ms: 642
    first_token_ms_low: 588
    first_token_ms_high: 879
    first_token_ms_p95: 1174
    requests: 42626
    windows: 28
    price:
      input: 1
      output: 2
    context: 4095
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-3.5-turbo-instruct
    provider: openai
    tokens_per_s: 40
    tokens_per_s_low: 22.2
    tokens_per_s_high: 57
    first_token_ms: 1573
    first_token_ms_low: 1393
    first_token_ms_high: 1602
    first_token_ms_p95: 1895
    requests: 10825
    windows: 71
    price:
      input: 1.5
      output: 2
    context: 4095
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4
    provider: azure
    tokens_per_s: 26
    tokens_per_s_low: 20.2
    tokens_per_s_high: 48
    first_token_ms: 666
    first_token_ms_low: 491
    first_token_ms_high: 718
    first_token_ms_p95: 1358
    requests: 1688
    windows: 26
    price:
      input: 30
      output: 60
    context: 8191
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4
    provider: openai
    tokens_per_s: 24
    tokens_per_s_low: 20.6
    tokens_per_s_high: 25
    first_token_ms: 881
    first_token_ms_low: 694
    first_token_ms_high: 1004
    first_token_ms_p95: 1423
    requests: 25115
    windows: 42
    price:
      input: 30
      output: 60
    context: 8191
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4-turbo
    provider: openai
    tokens_per_s: 21
    tokens_per_s_low: 14
    tokens_per_s_high: 25
    first_token_ms: 1326
    first_token_ms_low: 1067
    first_token_ms_high: 1555
    first_token_ms_p95: 2229
    requests: 14143
    windows: 53
    price:
      input: 10
      output: 30
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4.1
    provider: azure
    tokens_per_s: 54.5
    tokens_per_s_low: 45
    tokens_per_s_high: 73.5
    first_token_ms: 1068
    first_token_ms_low: 917
    first_token_ms_high: 1192
    first_token_ms_p95: 2549
    requests: 207377
    windows: 74
    price:
      input: 2
      output: 8
      cache_read: 0.5
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4.1
    provider: openai
    tokens_per_s: 43
    tokens_per_s_low: 31.2
    tokens_per_s_high: 56
    first_token_ms: 635
    first_token_ms_low: 585
    first_token_ms_high: 777
    first_token_ms_p95: 2744
    requests: 1875215
    windows: 74
    price:
      input: 2
      output: 8
      cache_read: 0.5
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4.1-mini
    provider: azure
    tokens_per_s: 40
    tokens_per_s_low: 35
    tokens_per_s_high: 46.5
    first_token_ms: 691
    first_token_ms_low: 650
    first_token_ms_high: 770
    first_token_ms_p95: 1767
    requests: 477366
    windows: 74
    price:
      input: 0.4
      output: 1.6
      cache_read: 0.1
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4.1-mini
    provider: openai
    tokens_per_s: 31
    tokens_per_s_low: 27
    tokens_per_s_high: 36
    first_token_ms: 759
    first_token_ms_low: 673
    first_token_ms_high: 867
    first_token_ms_p95: 2523
    requests: 5466197
    windows: 74
    price:
      input: 0.4
      output: 1.6
      cache_read: 0.1
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4.1-nano
    provider: azure
    tokens_per_s: 42
    tokens_per_s_low: 38
    tokens_per_s_high: 48.4
    first_token_ms: 1572
    first_token_ms_low: 1186
    first_token_ms_high: 1804
    first_token_ms_p95: 7170
    requests: 209282
    windows: 74
    price:
      input: 0.1
      output: 0.4
      cache_read: 0.03
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4.1-nano
    provider: openai
    tokens_per_s: 51.5
    tokens_per_s_low: 33
    tokens_per_s_high: 66.8
    first_token_ms: 570
    first_token_ms_low: 509
    first_token_ms_high: 666
    first_token_ms_p95: 1956
    requests: 2101375
    windows: 74
    price:
      input: 0.1
      output: 0.4
      cache_read: 0.025
    context: 1047576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o
    provider: azure
    tokens_per_s: 38
    tokens_per_s_low: 31
    tokens_per_s_high: 44
    first_token_ms: 984
    first_token_ms_low: 943
    first_token_ms_high: 1027
    first_token_ms_p95: 3269
    requests: 359259
    windows: 74
    price:
      input: 2.5
      output: 10
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4o
    provider: openai
    tokens_per_s: 46
    tokens_per_s_low: 39.2
    tokens_per_s_high: 52.8
    first_token_ms: 593
    first_token_ms_low: 543
    first_token_ms_high: 631
    first_token_ms_p95: 1811
    requests: 767698
    windows: 74
    price:
      input: 2.5
      output: 10
      cache_read: 1.25
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o-2024-05-13
    provider: azure
    tokens_per_s: 6
    tokens_per_s_low: 5.5
    tokens_per_s_high: 24.8
    first_token_ms: 1378
    first_token_ms_low: 1086
    first_token_ms_high: 2196
    first_token_ms_p95: 2449
    requests: 45620
    windows: 44
    price:
      input: 5
      output: 15
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4o-2024-05-13
    provider: openai
    tokens_per_s: 20
    tokens_per_s_low: 18
    tokens_per_s_high: 39.5
    first_token_ms: 405
    first_token_ms_low: 374
    first_token_ms_high: 491
    first_token_ms_p95: 854
    requests: 33341
    windows: 33
    price:
      input: 5
      output: 15
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o-2024-08-06
    provider: azure
    tokens_per_s: 25
    tokens_per_s_low: 15.5
    tokens_per_s_high: 43
    first_token_ms: 956
    first_token_ms_low: 795
    first_token_ms_high: 1042
    first_token_ms_p95: 1632
    requests: 16108
    windows: 73
    price:
      input: 2.5
      output: 10
      cache_read: 1.25
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4o-2024-08-06
    provider: openai
    tokens_per_s: 23
    tokens_per_s_low: 20
    tokens_per_s_high: 39.8
    first_token_ms: 578
    first_token_ms_low: 468
    first_token_ms_high: 1442
    first_token_ms_p95: 2066
    requests: 165536
    windows: 74
    price:
      input: 2.5
      output: 10
      cache_read: 1.25
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o-2024-11-20
    provider: openai
    tokens_per_s: 48
    tokens_per_s_low: 36.2
    tokens_per_s_high: 69.8
    first_token_ms: 572
    first_token_ms_low: 528
    first_token_ms_high: 634
    first_token_ms_p95: 1656
    requests: 74071
    windows: 74
    price:
      input: 2.5
      output: 10
      cache_read: 1.25
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o-mini
    provider: azure
    tokens_per_s: 24
    tokens_per_s_low: 22
    tokens_per_s_high: 25
    first_token_ms: 1214
    first_token_ms_low: 1128
    first_token_ms_high: 1283
    first_token_ms_p95: 1935
    requests: 10638612
    windows: 74
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.075
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-4o-mini
    provider: openai
    tokens_per_s: 37.5
    tokens_per_s_low: 35
    tokens_per_s_high: 40
    first_token_ms: 526
    first_token_ms_low: 502
    first_token_ms_high: 549
    first_token_ms_p95: 1169
    requests: 12212564
    windows: 74
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.075
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-4o-mini-2024-07-18
    provider: openai
    tokens_per_s: 52
    tokens_per_s_low: 36.2
    tokens_per_s_high: 61
    first_token_ms: 547
    first_token_ms_low: 514
    first_token_ms_high: 562
    first_token_ms_p95: 1147
    requests: 1078369
    windows: 74
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.075
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5
    provider: azure
    tokens_per_s: 67.5
    tokens_per_s_low: 52
    tokens_per_s_high: 74
    first_token_ms: 6802
    first_token_ms_low: 775
    first_token_ms_high: 8553
    first_token_ms_p95: 21403
    requests: 68274
    windows: 73
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5
    provider: openai
    tokens_per_s: 62.5
    tokens_per_s_low: 57
    tokens_per_s_high: 76.5
    first_token_ms: 4300
    first_token_ms_low: 3621
    first_token_ms_high: 4971
    first_token_ms_p95: 16641
    requests: 585954
    windows: 74
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5-mini
    provider: azure
    tokens_per_s: 74.5
    tokens_per_s_low: 47
    tokens_per_s_high: 82
    first_token_ms: 2644
    first_token_ms_low: 1784
    first_token_ms_high: 3423
    first_token_ms_p95: 9528
    requests: 417935
    windows: 74
    price:
      input: 0.25
      output: 2
      cache_read: 0.03
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5-mini
    provider: openai
    tokens_per_s: 67.5
    tokens_per_s_low: 62
    tokens_per_s_high: 75
    first_token_ms: 3943
    first_token_ms_low: 3391
    first_token_ms_high: 4631
    first_token_ms_p95: 15438
    requests: 4314179
    windows: 74
    price:
      input: 0.25
      output: 2
      cache_read: 0.025
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5-nano
    provider: azure
    tokens_per_s: 71
    tokens_per_s_low: 65
    tokens_per_s_high: 77
    first_token_ms: 2981
    first_token_ms_low: 2511
    first_token_ms_high: 3563
    first_token_ms_p95: 12623
    requests: 142553
    windows: 74
    price:
      input: 0.05
      output: 0.4
      cache_read: 0.01
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5-nano
    provider: openai
    tokens_per_s: 92.5
    tokens_per_s_low: 82
    tokens_per_s_high: 103.5
    first_token_ms: 2480
    first_token_ms_low: 2231
    first_token_ms_high: 2834
    first_token_ms_p95: 12978
    requests: 2242059
    windows: 74
    price:
      input: 0.05
      output: 0.4
      cache_read: 0.005
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.1
    provider: azure
    tokens_per_s: 57.5
    tokens_per_s_low: 47.6
    tokens_per_s_high: 67
    first_token_ms: 1446
    first_token_ms_low: 1171
    first_token_ms_high: 1689
    first_token_ms_p95: 5153
    requests: 44851
    windows: 74
    price:
      input: 1.25
      output: 10
      cache_read: 0.13
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.1
    provider: openai
    tokens_per_s: 49
    tokens_per_s_low: 40.2
    tokens_per_s_high: 53.9
    first_token_ms: 948
    first_token_ms_low: 880
    first_token_ms_high: 1038
    first_token_ms_p95: 5067
    requests: 401829
    windows: 74
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.1-codex
    provider: azure
    tokens_per_s: 52
    tokens_per_s_low: 35
    tokens_per_s_high: 69
    first_token_ms: 3073
    first_token_ms_low: 2438
    first_token_ms_high: 3853
    first_token_ms_p95: 12491
    requests: 9447
    windows: 63
    price:
      input: 1.25
      output: 10
      cache_read: 0.13
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.1-codex-max
    provider: azure
    tokens_per_s: 58.8
    tokens_per_s_low: 44.5
    tokens_per_s_high: 73
    first_token_ms: 3208
    first_token_ms_low: 2799
    first_token_ms_high: 3616
    first_token_ms_p95: 9746
    requests: 3016
    windows: 48
    price:
      input: 1.25
      output: 10
      cache_read: 0.125
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.1-codex-mini
    provider: azure
    tokens_per_s: 60.2
    tokens_per_s_low: 53
    tokens_per_s_high: 73.4
    first_token_ms: 2715
    first_token_ms_low: 2162
    first_token_ms_high: 3260
    first_token_ms_p95: 12458
    requests: 18898
    windows: 74
    price:
      input: 0.25
      output: 2
      cache_read: 0.03
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.2
    provider: azure
    tokens_per_s: 35
    tokens_per_s_low: 26
    tokens_per_s_high: 43
    first_token_ms: 3095
    first_token_ms_low: 2150
    first_token_ms_high: 3409
    first_token_ms_p95: 11029
    requests: 88319
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.2
    provider: openai
    tokens_per_s: 40.5
    tokens_per_s_low: 35
    tokens_per_s_high: 46
    first_token_ms: 1776
    first_token_ms_low: 1451
    first_token_ms_high: 2176
    first_token_ms_p95: 10133
    requests: 923310
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.2-chat
    provider: openai
    tokens_per_s: 54
    tokens_per_s_low: 48
    tokens_per_s_high: 58
    first_token_ms: 1192
    first_token_ms_low: 1029
    first_token_ms_high: 1382
    first_token_ms_p95: 3848
    requests: 61036
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.2-codex
    provider: azure
    tokens_per_s: 22.5
    tokens_per_s_low: 9
    tokens_per_s_high: 36
    first_token_ms: 2260
    first_token_ms_low: 1528
    first_token_ms_high: 3570
    first_token_ms_p95: 13291
    requests: 12855
    windows: 73
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.2-pro
    provider: openai
    tokens_per_s: 2.5
    tokens_per_s_low: 2
    tokens_per_s_high: 6.5
    first_token_ms: 5718
    first_token_ms_low: 4389
    first_token_ms_high: 11299
    first_token_ms_p95: 37129
    requests: 3435
    windows: 63
    price:
      input: 21
      output: 168
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.3-chat
    provider: openai
    tokens_per_s: 50
    tokens_per_s_low: 41.2
    tokens_per_s_high: 53.8
    first_token_ms: 1178
    first_token_ms_low: 1025
    first_token_ms_high: 1292
    first_token_ms_p95: 3735
    requests: 199404
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.3-codex
    provider: azure
    tokens_per_s: 58.5
    tokens_per_s_low: 52.1
    tokens_per_s_high: 62
    first_token_ms: 4052
    first_token_ms_low: 3484
    first_token_ms_high: 4643
    first_token_ms_p95: 11361
    requests: 30159
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.3-codex
    provider: openai
    tokens_per_s: 68
    tokens_per_s_low: 61.2
    tokens_per_s_high: 80.5
    first_token_ms: 2376
    first_token_ms_low: 2158
    first_token_ms_high: 2754
    first_token_ms_p95: 12017
    requests: 107910
    windows: 74
    price:
      input: 1.75
      output: 14
      cache_read: 0.175
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.4
    provider: azure
    tokens_per_s: 56
    tokens_per_s_low: 46
    tokens_per_s_high: 67.8
    first_token_ms: 1784
    first_token_ms_low: 1131
    first_token_ms_high: 2640
    first_token_ms_p95: 9560
    requests: 164217
    windows: 74
    price:
      input: 2.5
      output: 15
      cache_read: 0.25
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.4
    provider: azure
    variant: region-eu
    tokens_per_s: 65.8
    tokens_per_s_low: 58.4
    tokens_per_s_high: 70.8
    first_token_ms: 2448
    first_token_ms_low: 2031
    first_token_ms_high: 2871
    first_token_ms_p95: 5731
    requests: 3054
    windows: 14
    price:
      input: 2.75
      output: 16.5
      cache_read: 0.275
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.4
    provider: openai
    tokens_per_s: 44
    tokens_per_s_low: 38.2
    tokens_per_s_high: 47.8
    first_token_ms: 1023
    first_token_ms_low: 874
    first_token_ms_high: 1164
    first_token_ms_p95: 4722
    requests: 1490875
    windows: 74
    price:
      input: 2.5
      output: 15
      cache_read: 0.25
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.4-mini
    provider: azure
    tokens_per_s: 64.5
    tokens_per_s_low: 57
    tokens_per_s_high: 76
    first_token_ms: 974
    first_token_ms_low: 840
    first_token_ms_high: 1096
    first_token_ms_p95: 3762
    requests: 773104
    windows: 74
    price:
      input: 0.75
      output: 4.5
      cache_read: 0.075
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.4-mini
    provider: openai
    tokens_per_s: 59
    tokens_per_s_low: 51
    tokens_per_s_high: 72
    first_token_ms: 812
    first_token_ms_low: 743
    first_token_ms_high: 972
    first_token_ms_p95: 3695
    requests: 4422986
    windows: 74
    price:
      input: 0.75
      output: 4.5
      cache_read: 0.075
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.4-nano
    provider: azure
    tokens_per_s: 47
    tokens_per_s_low: 41
    tokens_per_s_high: 54
    first_token_ms: 992
    first_token_ms_low: 855
    first_token_ms_high: 1154
    first_token_ms_p95: 4543
    requests: 1498501
    windows: 74
    price:
      input: 0.2
      output: 1.25
      cache_read: 0.02
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.4-nano
    provider: openai
    tokens_per_s: 63
    tokens_per_s_low: 49
    tokens_per_s_high: 78.8
    first_token_ms: 728
    first_token_ms_low: 662
    first_token_ms_high: 816
    first_token_ms_p95: 3651
    requests: 4418979
    windows: 74
    price:
      input: 0.2
      output: 1.25
      cache_read: 0.02
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.4-pro
    provider: openai
    tokens_per_s: 2
    tokens_per_s_low: 1
    tokens_per_s_high: 3
    first_token_ms: 6564
    first_token_ms_low: 5569
    first_token_ms_high: 7363
    first_token_ms_p95: 67829
    requests: 2982
    windows: 74
    price:
      input: 30
      output: 180
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.5
    provider: azure
    tokens_per_s: 43
    tokens_per_s_low: 35.2
    tokens_per_s_high: 50
    first_token_ms: 3119
    first_token_ms_low: 2696
    first_token_ms_high: 3792
    first_token_ms_p95: 10960
    requests: 293076
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.5
    provider: openai
    tokens_per_s: 44
    tokens_per_s_low: 41
    tokens_per_s_high: 49
    first_token_ms: 3214
    first_token_ms_low: 2671
    first_token_ms_high: 3884
    first_token_ms_p95: 15462
    requests: 874272
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.5-pro
    provider: openai
    tokens_per_s: 6.2
    tokens_per_s_low: 5
    tokens_per_s_high: 10
    first_token_ms: 11223
    first_token_ms_low: 5653
    first_token_ms_high: 19584
    first_token_ms_p95: 154300
    requests: 5581
    windows: 74
    price:
      input: 30
      output: 180
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-luna
    provider: aws
    tokens_per_s: 90
    tokens_per_s_low: 60.8
    tokens_per_s_high: 106.8
    first_token_ms: 1155
    first_token_ms_low: 967
    first_token_ms_high: 1408
    first_token_ms_p95: 3018
    requests: 79983
    windows: 50
    price:
      input: 0.22
      output: 1.32
      cache_read: 0.022
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-luna
    provider: azure
    tokens_per_s: 64
    tokens_per_s_low: 55.2
    tokens_per_s_high: 75.8
    first_token_ms: 2716
    first_token_ms_low: 2232
    first_token_ms_high: 3293
    first_token_ms_p95: 9064
    requests: 1063250
    windows: 74
    price:
      input: 1
      output: 6
      cache_read: 0.1
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-luna
    provider: azure
    variant: region-eu
    tokens_per_s: 59
    tokens_per_s_low: 55.5
    tokens_per_s_high: 65
    first_token_ms: 2249
    first_token_ms_low: 1982
    first_token_ms_high: 2596
    first_token_ms_p95: 5729
    requests: 17162
    windows: 51
    price:
      input: 1.1
      output: 6.6
      cache_read: 0.11
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-luna
    provider: openai
    tokens_per_s: 55
    tokens_per_s_low: 46.2
    tokens_per_s_high: 70.8
    first_token_ms: 2333
    first_token_ms_low: 2115
    first_token_ms_high: 2613
    first_token_ms_p95: 9383
    requests: 23050936
    windows: 74
    price:
      input: 0.1
      output: 0.6
      cache_read: 0.01
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-luna-pro
    provider: azure
    tokens_per_s: 107.2
    tokens_per_s_low: 91.5
    tokens_per_s_high: 120.9
    first_token_ms: 10580
    first_token_ms_low: 8164
    first_token_ms_high: 12638
    first_token_ms_p95: 38780
    requests: 17783
    windows: 74
    price:
      input: 1
      output: 6
      cache_read: 0.1
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-luna-pro
    provider: openai
    tokens_per_s: 113.5
    tokens_per_s_low: 100.2
    tokens_per_s_high: 121
    first_token_ms: 8371
    first_token_ms_low: 7406
    first_token_ms_high: 9266
    first_token_ms_p95: 42244
    requests: 851506
    windows: 74
    price:
      input: 0.1
      output: 0.6
      cache_read: 0.01
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-sol
    provider: azure
    tokens_per_s: 50.5
    tokens_per_s_low: 43.2
    tokens_per_s_high: 58.5
    first_token_ms: 3828
    first_token_ms_low: 3544
    first_token_ms_high: 4375
    first_token_ms_p95: 16157
    requests: 813688
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-sol
    provider: azure
    variant: region-eu
    tokens_per_s: 47
    tokens_per_s_low: 40
    tokens_per_s_high: 60.6
    first_token_ms: 3345
    first_token_ms_low: 3082
    first_token_ms_high: 4099
    first_token_ms_p95: 9281
    requests: 2028
    windows: 26
    price:
      input: 5.5
      output: 33
      cache_read: 0.55
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-sol
    provider: openai
    tokens_per_s: 40
    tokens_per_s_low: 36
    tokens_per_s_high: 47
    first_token_ms: 3030
    first_token_ms_low: 2480
    first_token_ms_high: 3815
    first_token_ms_p95: 16786
    requests: 1716445
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-sol-pro
    provider: azure
    tokens_per_s: 84
    tokens_per_s_low: 74
    tokens_per_s_high: 95.8
    first_token_ms: 12200
    first_token_ms_low: 9939
    first_token_ms_high: 14973
    first_token_ms_p95: 51095
    requests: 24206
    windows: 70
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-sol-pro
    provider: openai
    tokens_per_s: 72
    tokens_per_s_low: 66.2
    tokens_per_s_high: 78
    first_token_ms: 15038
    first_token_ms_low: 11869
    first_token_ms_high: 18747
    first_token_ms_p95: 124653
    requests: 54351
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-terra
    provider: azure
    tokens_per_s: 51.5
    tokens_per_s_low: 47
    tokens_per_s_high: 59
    first_token_ms: 2513
    first_token_ms_low: 1802
    first_token_ms_high: 2888
    first_token_ms_p95: 8738
    requests: 487551
    windows: 74
    price:
      input: 2.5
      output: 15
      cache_read: 0.25
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-terra
    provider: azure
    variant: region-eu
    tokens_per_s: 42
    tokens_per_s_low: 31
    tokens_per_s_high: 67
    first_token_ms: 4030
    first_token_ms_low: 2811
    first_token_ms_high: 4655
    first_token_ms_p95: 7640
    requests: 1393
    windows: 13
    price:
      input: 2.75
      output: 16.5
      cache_read: 0.275
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-terra
    provider: openai
    tokens_per_s: 49.5
    tokens_per_s_low: 44
    tokens_per_s_high: 57.8
    first_token_ms: 2365
    first_token_ms_low: 2150
    first_token_ms_high: 2681
    first_token_ms_p95: 8874
    requests: 2778923
    windows: 74
    price:
      input: 1
      output: 6
      cache_read: 0.1
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-5.6-terra-pro
    provider: azure
    tokens_per_s: 103
    tokens_per_s_low: 84.2
    tokens_per_s_high: 112.8
    first_token_ms: 9642
    first_token_ms_low: 6902
    first_token_ms_high: 11811
    first_token_ms_p95: 25014
    requests: 163632
    windows: 47
    price:
      input: 2.5
      output: 15
      cache_read: 0.25
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-5.6-terra-pro
    provider: openai
    tokens_per_s: 106.2
    tokens_per_s_low: 94.2
    tokens_per_s_high: 117
    first_token_ms: 8920
    first_token_ms_low: 7329
    first_token_ms_high: 10089
    first_token_ms_p95: 49026
    requests: 94728
    windows: 74
    price:
      input: 1
      output: 6
      cache_read: 0.1
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-chat-latest
    provider: openai
    tokens_per_s: 54.5
    tokens_per_s_low: 47.8
    tokens_per_s_high: 66.5
    first_token_ms: 1244
    first_token_ms_low: 1165
    first_token_ms_high: 1373
    first_token_ms_p95: 3970
    requests: 18132
    windows: 74
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 400000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/gpt-oss-120b
    provider: aws
    tokens_per_s: 294
    tokens_per_s_low: 263.2
    tokens_per_s_high: 322.5
    first_token_ms: 526
    first_token_ms_low: 448
    first_token_ms_high: 598
    first_token_ms_p95: 1060
    requests: 530211
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: baseten
    quantization: fp4
    tokens_per_s: 151
    tokens_per_s_low: 122.2
    tokens_per_s_high: 179.8
    first_token_ms: 299
    first_token_ms_low: 263
    first_token_ms_high: 339
    first_token_ms_p95: 630
    requests: 502984
    windows: 74
    price:
      input: 0.1
      output: 0.5
      cache_read: 0.1
    context: 128072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: cerebras
    quantization: fp16
    tokens_per_s: 624
    tokens_per_s_low: 521.5
    tokens_per_s_high: 726.8
    first_token_ms: 233
    first_token_ms_low: 218
    first_token_ms_high: 260
    first_token_ms_p95: 745
    requests: 1458116
    windows: 74
    price:
      input: 0.35
      output: 0.75
      cache_read: 0.35
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: coreweave
    quantization: fp4
    tokens_per_s: 27
    tokens_per_s_low: 25
    tokens_per_s_high: 28.8
    first_token_ms: 502
    first_token_ms_low: 461
    first_token_ms_high: 541
    first_token_ms_p95: 3811
    requests: 3896420
    windows: 74
    price:
      input: 0.03
      output: 0.17
      cache_read: 0.03
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 45
    tokens_per_s_low: 40
    tokens_per_s_high: 48
    first_token_ms: 461
    first_token_ms_low: 412
    first_token_ms_high: 524
    first_token_ms_p95: 1494
    requests: 5503482
    windows: 74
    price:
      input: 0.037
      output: 0.17
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: deepinfra
    variant: turbo
    quantization: bf16
    tokens_per_s: 137.5
    tokens_per_s_low: 125.5
    tokens_per_s_high: 150.2
    first_token_ms: 445
    first_token_ms_low: 422
    first_token_ms_high: 465
    first_token_ms_p95: 1034
    requests: 565215
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: digitalocean
    tokens_per_s: 36
    tokens_per_s_low: 27
    tokens_per_s_high: 48
    first_token_ms: 671
    first_token_ms_low: 510
    first_token_ms_high: 1115
    first_token_ms_p95: 1806
    requests: 763606
    windows: 74
    price:
      input: 0.055
      output: 0.385
      cache_read: 0.02
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: google-vertex
    tokens_per_s: 150.5
    tokens_per_s_low: 103
    tokens_per_s_high: 212.5
    first_token_ms: 321
    first_token_ms_low: 286
    first_token_ms_high: 360
    first_token_ms_p95: 2370
    requests: 1052958
    windows: 74
    price:
      input: 0.09
      output: 0.36
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: groq
    tokens_per_s: 351.5
    tokens_per_s_low: 323
    tokens_per_s_high: 383
    first_token_ms: 190
    first_token_ms_low: 166
    first_token_ms_high: 225
    first_token_ms_p95: 1058
    requests: 5796066
    windows: 74
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.075
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: mancer
    quantization: fp8
    tokens_per_s: 31.5
    tokens_per_s_low: 25.5
    tokens_per_s_high: 39.8
    first_token_ms: 1189
    first_token_ms_low: 1046
    first_token_ms_high: 1346
    first_token_ms_p95: 6422
    requests: 122027
    windows: 74
    price:
      input: 0.09
      output: 0.5
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: mara
    tokens_per_s: 159
    tokens_per_s_low: 134.5
    tokens_per_s_high: 208
    first_token_ms: 1466
    first_token_ms_low: 923
    first_token_ms_high: 3227
    first_token_ms_p95: 6977
    requests: 75499
    windows: 73
    price:
      input: 0.15
      output: 0.75
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: nebius
    quantization: fp4
    tokens_per_s: 187.5
    tokens_per_s_low: 117.5
    tokens_per_s_high: 238.2
    first_token_ms: 361
    first_token_ms_low: 292
    first_token_ms_high: 444
    first_token_ms_p95: 2567
    requests: 346560
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: novita
    quantization: fp4
    tokens_per_s: 76.5
    tokens_per_s_low: 58
    tokens_per_s_high: 92.5
    first_token_ms: 548
    first_token_ms_low: 501
    first_token_ms_high: 641
    first_token_ms_p95: 3496
    requests: 626747
    windows: 72
    price:
      input: 0.05
      output: 0.25
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: parasail
    quantization: fp4
    tokens_per_s: 103
    tokens_per_s_low: 90
    tokens_per_s_high: 123
    first_token_ms: 386
    first_token_ms_low: 355
    first_token_ms_high: 457
    first_token_ms_p95: 1056
    requests: 414809
    windows: 73
    price:
      input: 0.1
      output: 0.75
      cache_read: 0.055
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: phala
    tokens_per_s: 69
    tokens_per_s_low: 59
    tokens_per_s_high: 77
    first_token_ms: 1042
    first_token_ms_low: 884
    first_token_ms_high: 2022
    first_token_ms_p95: 2345
    requests: 41349
    windows: 71
    price:
      input: 0.15
      output: 0.6
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: sambanova
    tokens_per_s: 350.8
    tokens_per_s_low: 318
    tokens_per_s_high: 379.2
    first_token_ms: 770
    first_token_ms_low: 684
    first_token_ms_high: 1051
    first_token_ms_p95: 4927
    requests: 156799
    windows: 74
    price:
      input: 0.14
      output: 0.95
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 20
    tokens_per_s_low: 13.2
    tokens_per_s_high: 25
    first_token_ms: 1500
    first_token_ms_low: 1292
    first_token_ms_high: 3050
    first_token_ms_p95: 4764
    requests: 344849
    windows: 74
    price:
      input: 0.05
      output: 0.45
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-120b
    provider: together
    tokens_per_s: 102.5
    tokens_per_s_low: 81
    tokens_per_s_high: 129
    first_token_ms: 346
    first_token_ms_low: 300
    first_token_ms_high: 386
    first_token_ms_p95: 1252
    requests: 476077
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: aws
    tokens_per_s: 285.5
    tokens_per_s_low: 232.2
    tokens_per_s_high: 318.8
    first_token_ms: 409
    first_token_ms_low: 380
    first_token_ms_high: 461
    first_token_ms_p95: 889
    requests: 646646
    windows: 74
    price:
      input: 0.07
      output: 0.15
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: coreweave
    quantization: fp4
    tokens_per_s: 99.5
    tokens_per_s_low: 73.2
    tokens_per_s_high: 125
    first_token_ms: 312
    first_token_ms_low: 286
    first_token_ms_high: 347
    first_token_ms_p95: 1318
    requests: 2397820
    windows: 74
    price:
      input: 0.03
      output: 0.13
      cache_read: 0.03
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 97
    tokens_per_s_low: 88.2
    tokens_per_s_high: 104
    first_token_ms: 312
    first_token_ms_low: 286
    first_token_ms_high: 346
    first_token_ms_p95: 1846
    requests: 1294824
    windows: 74
    price:
      input: 0.03
      output: 0.14
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: fireworks
    tokens_per_s: 101.2
    tokens_per_s_low: 82.5
    tokens_per_s_high: 114.5
    first_token_ms: 325
    first_token_ms_low: 307
    first_token_ms_high: 351
    first_token_ms_p95: 1040
    requests: 27085
    windows: 74
    price:
      input: 0.07
      output: 0.3
      cache_read: 0.035
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: google-vertex
    tokens_per_s: 87.2
    tokens_per_s_low: 43.2
    tokens_per_s_high: 142.6
    first_token_ms: 2300
    first_token_ms_low: 1134
    first_token_ms_high: 3854
    first_token_ms_p95: 9470
    requests: 46520
    windows: 70
    price:
      input: 0.07
      output: 0.25
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: groq
    tokens_per_s: 241.8
    tokens_per_s_low: 183.4
    tokens_per_s_high: 350.8
    first_token_ms: 425
    first_token_ms_low: 344
    first_token_ms_high: 486
    first_token_ms_p95: 1528
    requests: 1703473
    windows: 74
    price:
      input: 0.075
      output: 0.3
      cache_read: 0.0375
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: novita
    quantization: fp4
    tokens_per_s: 64
    tokens_per_s_low: 54
    tokens_per_s_high: 94.5
    first_token_ms: 426
    first_token_ms_low: 381
    first_token_ms_high: 496
    first_token_ms_p95: 4749
    requests: 261984
    windows: 74
    price:
      input: 0.04
      output: 0.15
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: parasail
    quantization: fp4
    tokens_per_s: 67
    tokens_per_s_low: 48
    tokens_per_s_high: 81
    first_token_ms: 630
    first_token_ms_low: 521
    first_token_ms_high: 762
    first_token_ms_p95: 5160
    requests: 453275
    windows: 73
    price:
      input: 0.03
      output: 0.15
      cache_read: 0.02
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: phala
    tokens_per_s: 59
    tokens_per_s_low: 58
    tokens_per_s_high: 61
    first_token_ms: 384
    first_token_ms_low: 375
    first_token_ms_high: 402
    first_token_ms_p95: 1690
    requests: 45180
    windows: 74
    price:
      input: 0.04
      output: 0.15
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 31
    tokens_per_s_low: 22
    tokens_per_s_high: 39.5
    first_token_ms: 1238
    first_token_ms_low: 1183
    first_token_ms_high: 1298
    first_token_ms_p95: 7574
    requests: 161998
    windows: 74
    price:
      input: 0.04
      output: 0.18
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-20b
    provider: together
    tokens_per_s: 89.8
    tokens_per_s_low: 83.5
    tokens_per_s_high: 98.5
    first_token_ms: 222
    first_token_ms_low: 214
    first_token_ms_high: 242
    first_token_ms_p95: 733
    requests: 2006
    windows: 24
    price:
      input: 0.05
      output: 0.2
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/gpt-oss-safeguard-20b
    provider: groq
    tokens_per_s: 413
    tokens_per_s_low: 368.2
    tokens_per_s_high: 478.2
    first_token_ms: 234
    first_token_ms_low: 208
    first_token_ms_high: 268
    first_token_ms_p95: 635
    requests: 657189
    windows: 74
    price:
      input: 0.075
      output: 0.3
      cache_read: 0.0375
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: openai/o3
    provider: openai
    tokens_per_s: 71.5
    tokens_per_s_low: 57.2
    tokens_per_s_high: 84
    first_token_ms: 3774
    first_token_ms_low: 2690
    first_token_ms_high: 5181
    first_token_ms_p95: 11576
    requests: 37511
    windows: 74
    price:
      input: 2
      output: 8
      cache_read: 0.5
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/o3-mini
    provider: openai
    tokens_per_s: 97.5
    tokens_per_s_low: 81.1
    tokens_per_s_high: 126.4
    first_token_ms: 2617
    first_token_ms_low: 2172
    first_token_ms_high: 3272
    first_token_ms_p95: 8405
    requests: 34603
    windows: 70
    price:
      input: 1.1
      output: 4.4
      cache_read: 0.55
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/o4-mini
    provider: openai
    tokens_per_s: 113
    tokens_per_s_low: 96.2
    tokens_per_s_high: 126
    first_token_ms: 4978
    first_token_ms_low: 4256
    first_token_ms_high: 5702
    first_token_ms_p95: 14283
    requests: 91304
    windows: 74
    price:
      input: 1.1
      output: 4.4
      cache_read: 0.275
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: openai/o4-mini-high
    provider: openai
    tokens_per_s: 109.2
    tokens_per_s_low: 91.6
    tokens_per_s_high: 127.4
    first_token_ms: 4574
    first_token_ms_low: 3479
    first_token_ms_high: 5712
    first_token_ms_p95: 13043
    requests: 2195
    windows: 52
    price:
      input: 1.1
      output: 4.4
      cache_read: 0.275
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: perceptron/perceptron-mk1
    provider: perceptron
    tokens_per_s: 30
    tokens_per_s_low: 20
    tokens_per_s_high: 32
    first_token_ms: 755
    first_token_ms_low: 533
    first_token_ms_high: 1172
    first_token_ms_p95: 3322
    requests: 33594
    windows: 68
    price:
      input: 0.15
      output: 1.5
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: perplexity/sonar
    provider: perplexity
    tokens_per_s: 71.5
    tokens_per_s_low: 55.2
    tokens_per_s_high: 89
    first_token_ms: 1784
    first_token_ms_low: 1702
    first_token_ms_high: 1842
    first_token_ms_p95: 3133
    requests: 385423
    windows: 74
    price:
      input: 1
      output: 1
    context: 127072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: perplexity/sonar-deep-research
    provider: perplexity
    tokens_per_s: 39
    tokens_per_s_low: 20
    tokens_per_s_high: 50
    first_token_ms: 69044
    first_token_ms_low: 58209
    first_token_ms_high: 84222
    first_token_ms_p95: 147515
    requests: 1641
    windows: 41
    price:
      input: 2
      output: 8
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: perplexity/sonar-pro
    provider: perplexity
    tokens_per_s: 88
    tokens_per_s_low: 79
    tokens_per_s_high: 96
    first_token_ms: 1873
    first_token_ms_low: 1786
    first_token_ms_high: 1954
    first_token_ms_p95: 2886
    requests: 151230
    windows: 74
    price:
      input: 3
      output: 15
    context: 200000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: perplexity/sonar-pro-search
    provider: perplexity
    tokens_per_s: 73.8
    tokens_per_s_low: 53.2
    tokens_per_s_high: 95.4
    first_token_ms: 4062
    first_token_ms_low: 3346
    first_token_ms_high: 4873
    first_token_ms_p95: 21707
    requests: 26670
    windows: 74
    price:
      input: 3
      output: 15
    context: 200000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: perplexity/sonar-reasoning-pro
    provider: perplexity
    tokens_per_s: 19
    tokens_per_s_low: 14
    tokens_per_s_high: 24
    first_token_ms: 22992
    first_token_ms_low: 14036
    first_token_ms_high: 28824
    first_token_ms_p95: 56301
    requests: 8887
    windows: 73
    price:
      input: 2
      output: 8
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: poolside/laguna-s-2.1
    provider: poolside
    quantization: fp4
    tokens_per_s: 62
    tokens_per_s_low: 14
    tokens_per_s_high: 78.8
    first_token_ms: 376
    first_token_ms_low: 189
    first_token_ms_high: 465
    first_token_ms_p95: 1814
    requests: 352100
    windows: 74
    price:
      input: 0.09
      output: 0.18
      cache_read: 0.009
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: poolside/laguna-xs-2.1
    provider: poolside
    quantization: fp8
    tokens_per_s: 107.5
    tokens_per_s_low: 76
    tokens_per_s_high: 140.9
    first_token_ms: 260
    first_token_ms_low: 224
    first_token_ms_high: 310
    first_token_ms_p95: 814
    requests: 65069
    windows: 74
    price:
      input: 0.06
      output: 0.12
      cache_read: 0.03
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen-2.5-72b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 25
    tokens_per_s_low: 19
    tokens_per_s_high: 28.8
    first_token_ms: 441
    first_token_ms_low: 338
    first_token_ms_high: 1383
    first_token_ms_p95: 9608
    requests: 435111
    windows: 74
    price:
      input: 0.36
      output: 0.4
    context: 32768
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen-2.5-72b-instruct
    provider: novita
    quantization: bf16
    tokens_per_s: 11
    tokens_per_s_low: 10
    tokens_per_s_high: 16
    first_token_ms: 7689
    first_token_ms_low: 5970
    first_token_ms_high: 13104
    first_token_ms_p95: 19116
    requests: 1008
    windows: 18
    price:
      input: 0.38
      output: 0.4
    context: 32000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen-2.5-7b-instruct
    provider: phala
    tokens_per_s: 42.5
    tokens_per_s_low: 41
    tokens_per_s_high: 44
    first_token_ms: 308
    first_token_ms_low: 284
    first_token_ms_high: 328
    first_token_ms_p95: 722
    requests: 1040874
    windows: 74
    price:
      input: 0.1
      output: 0.2
    context: 32768
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen-2.5-7b-instruct
    provider: together
    quantization: fp8
    tokens_per_s: 62.5
    tokens_per_s_low: 55.5
    tokens_per_s_high: 73.5
    first_token_ms: 277
    first_token_ms_low: 248
    first_token_ms_high: 306
    first_token_ms_p95: 755
    requests: 385614
    windows: 74
    price:
      input: 0.3
      output: 0.3
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen-2.5-coder-32b-instruct
    provider: cloudflare
    tokens_per_s: 22
    tokens_per_s_low: 17
    tokens_per_s_high: 27
    first_token_ms: 383
    first_token_ms_low: 349
    first_token_ms_high: 430
    first_token_ms_p95: 962
    requests: 30859
    windows: 71
    price:
      input: 0.66
      output: 1
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen-plus
    provider: qwen
    quantization: fp8
    tokens_per_s: 41
    tokens_per_s_low: 35.1
    tokens_per_s_high: 46
    first_token_ms: 481
    first_token_ms_low: 440
    first_token_ms_high: 550
    first_token_ms_p95: 1059
    requests: 50815
    windows: 74
    price:
      input: 0.26
      output: 0.78
      cache_read: 0.052
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen-plus-2025-07-28
    provider: qwen
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 30
    tokens_per_s_high: 55.9
    first_token_ms: 552
    first_token_ms_low: 504
    first_token_ms_high: 727
    first_token_ms_p95: 1292
    requests: 24186
    windows: 58
    price:
      input: 0.26
      output: 0.78
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen2.5-vl-72b-instruct
    provider: nebius
    quantization: fp8
    tokens_per_s: 20
    tokens_per_s_low: 17
    tokens_per_s_high: 24
    first_token_ms: 732
    first_token_ms_low: 650
    first_token_ms_high: 836
    first_token_ms_p95: 2527
    requests: 152472
    windows: 74
    price:
      input: 0.25
      output: 0.75
    context: 32000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen2.5-vl-72b-instruct
    provider: parasail
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 22
    tokens_per_s_high: 26
    first_token_ms: 719
    first_token_ms_low: 574
    first_token_ms_high: 944
    first_token_ms_p95: 2855
    requests: 115593
    windows: 72
    price:
      input: 0.8
      output: 1
      cache_read: 0.4
    context: 128000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-14b
    provider: qwen
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 26
    tokens_per_s_high: 44.8
    first_token_ms: 895
    first_token_ms_low: 438
    first_token_ms_high: 3199
    first_token_ms_p95: 25221
    requests: 55613
    windows: 74
    price:
      input: 0.2275
      output: 0.91
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-14b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 52.5
    tokens_per_s_low: 35
    tokens_per_s_high: 58
    first_token_ms: 355
    first_token_ms_low: 340
    first_token_ms_high: 418
    first_token_ms_p95: 1929
    requests: 166405
    windows: 74
    price:
      input: 0.12
      output: 0.24
    context: 40960
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-14b
    provider: nextbit
    quantization: int4
    tokens_per_s: 51.5
    tokens_per_s_low: 48
    tokens_per_s_high: 54
    first_token_ms: 700
    first_token_ms_low: 678
    first_token_ms_high: 748
    first_token_ms_p95: 1357
    requests: 214949
    windows: 74
    price:
      input: 0.1
      output: 0.22
    context: 40960
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b
    provider: qwen
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 42.2
    tokens_per_s_high: 56
    first_token_ms: 526
    first_token_ms_low: 465
    first_token_ms_high: 577
    first_token_ms_p95: 1471
    requests: 89735
    windows: 74
    price:
      input: 0.455
      output: 1.82
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-235b-a22b-2507
    provider: qwen
    quantization: fp8
    tokens_per_s: 44
    tokens_per_s_low: 41
    tokens_per_s_high: 50.2
    first_token_ms: 449
    first_token_ms_low: 422
    first_token_ms_high: 493
    first_token_ms_p95: 1257
    requests: 611686
    windows: 74
    price:
      input: 0.1495
      output: 0.598
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-235b-a22b-2507
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 35
    tokens_per_s_low: 32
    tokens_per_s_high: 38
    first_token_ms: 1242
    first_token_ms_low: 1218
    first_token_ms_high: 1271
    first_token_ms_p95: 3164
    requests: 123944
    windows: 74
    price:
      input: 0.2
      output: 0.88
      cache_read: 0.2
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-235b-a22b-2507
    provider: crusoe
    quantization: bf16
    tokens_per_s: 39
    tokens_per_s_low: 36
    tokens_per_s_high: 43
    first_token_ms: 326
    first_token_ms_low: 288
    first_token_ms_high: 377
    first_token_ms_p95: 1274
    requests: 87023
    windows: 74
    price:
      input: 0.22
      output: 0.8
      cache_read: 0.11
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 16
    tokens_per_s_high: 21
    first_token_ms: 413
    first_token_ms_low: 387
    first_token_ms_high: 472
    first_token_ms_p95: 3287
    requests: 993098
    windows: 74
    price:
      input: 0.09
      output: 0.55
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: google-vertex
    tokens_per_s: 41
    tokens_per_s_low: 35
    tokens_per_s_high: 46.9
    first_token_ms: 654
    first_token_ms_low: 606
    first_token_ms_high: 759
    first_token_ms_p95: 1918
    requests: 246528
    windows: 74
    price:
      input: 0.22
      output: 0.88
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: nebius
    quantization: fp8
    tokens_per_s: 36.5
    tokens_per_s_low: 32
    tokens_per_s_high: 42
    first_token_ms: 596
    first_token_ms_low: 526
    first_token_ms_high: 680
    first_token_ms_p95: 4716
    requests: 221410
    windows: 74
    price:
      input: 0.2
      output: 0.6
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: novita
    quantization: fp8
    tokens_per_s: 29
    tokens_per_s_low: 24
    tokens_per_s_high: 34.8
    first_token_ms: 720
    first_token_ms_low: 693
    first_token_ms_high: 760
    first_token_ms_p95: 2451
    requests: 606347
    windows: 74
    price:
      input: 0.09
      output: 0.58
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: parasail
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 28
    tokens_per_s_high: 35
    first_token_ms: 534
    first_token_ms_low: 488
    first_token_ms_high: 569
    first_token_ms_p95: 1682
    requests: 301139
    windows: 73
    price:
      input: 0.14
      output: 0.8
      cache_read: 0.05
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-2507
    provider: streamlake
    tokens_per_s: 41
    tokens_per_s_low: 34.2
    tokens_per_s_high: 44.4
    first_token_ms: 663
    first_token_ms_low: 615
    first_token_ms_high: 733
    first_token_ms_p95: 1674
    requests: 148960
    windows: 74
    price:
      input: 0.21
      output: 0.84
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-235b-a22b-2507
    provider: venice
    quantization: fp8
    tokens_per_s: 17
    tokens_per_s_low: 14
    tokens_per_s_high: 19
    first_token_ms: 663
    first_token_ms_low: 629
    first_token_ms_high: 693
    first_token_ms_p95: 2353
    requests: 163089
    windows: 74
    price:
      input: 0.15
      output: 0.75
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-thinking-2507
    provider: qwen
    quantization: fp8
    tokens_per_s: 57
    tokens_per_s_low: 52
    tokens_per_s_high: 65
    first_token_ms: 667
    first_token_ms_low: 583
    first_token_ms_high: 763
    first_token_ms_p95: 3128
    requests: 58205
    windows: 74
    price:
      input: 0.23
      output: 2.3
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-235b-a22b-thinking-2507
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 38
    tokens_per_s_high: 47
    first_token_ms: 689
    first_token_ms_low: 598
    first_token_ms_high: 887
    first_token_ms_p95: 1968
    requests: 29642
    windows: 73
    price:
      input: 0.23
      output: 2.3
      cache_read: 0.2
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-thinking-2507
    provider: novita
    quantization: fp8
    tokens_per_s: 29
    tokens_per_s_low: 25.1
    tokens_per_s_high: 31
    first_token_ms: 2003
    first_token_ms_low: 1581
    first_token_ms_high: 2450
    first_token_ms_p95: 5543
    requests: 12395
    windows: 70
    price:
      input: 0.3
      output: 3
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-235b-a22b-thinking-2507
    provider: venice
    quantization: fp8
    tokens_per_s: 41.5
    tokens_per_s_low: 34.2
    tokens_per_s_high: 48
    first_token_ms: 963
    first_token_ms_low: 859
    first_token_ms_high: 1089
    first_token_ms_p95: 1703
    requests: 6888
    windows: 38
    price:
      input: 0.45
      output: 3.5
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-30b-a3b
    provider: qwen
    quantization: fp8
    tokens_per_s: 91
    tokens_per_s_low: 86.1
    tokens_per_s_high: 96.8
    first_token_ms: 425
    first_token_ms_low: 386
    first_token_ms_high: 456
    first_token_ms_p95: 809
    requests: 70207
    windows: 74
    price:
      input: 0.13
      output: 0.52
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-30b-a3b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 77
    tokens_per_s_low: 66.2
    tokens_per_s_high: 93.4
    first_token_ms: 256
    first_token_ms_low: 230
    first_token_ms_high: 286
    first_token_ms_p95: 752
    requests: 71714
    windows: 74
    price:
      input: 0.12
      output: 0.5
    context: 40960
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-30b-a3b-instruct-2507
    provider: qwen
    quantization: fp8
    tokens_per_s: 50.5
    tokens_per_s_low: 44
    tokens_per_s_high: 72
    first_token_ms: 328
    first_token_ms_low: 318
    first_token_ms_high: 337
    first_token_ms_p95: 728
    requests: 216045
    windows: 74
    price:
      input: 0.13
      output: 0.52
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-30b-a3b-instruct-2507
    provider: coreweave
    quantization: bf16
    tokens_per_s: 81.5
    tokens_per_s_low: 65
    tokens_per_s_high: 100.8
    first_token_ms: 332
    first_token_ms_low: 308
    first_token_ms_high: 358
    first_token_ms_p95: 623
    requests: 411975
    windows: 74
    price:
      input: 0.1
      output: 0.3
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-30b-a3b-instruct-2507
    provider: nebius
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 33
    tokens_per_s_high: 47.5
    first_token_ms: 315
    first_token_ms_low: 283
    first_token_ms_high: 342
    first_token_ms_p95: 1450
    requests: 536657
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-30b-a3b-instruct-2507
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 16
    tokens_per_s_low: 12
    tokens_per_s_high: 21
    first_token_ms: 2166
    first_token_ms_low: 1963
    first_token_ms_high: 2318
    first_token_ms_p95: 4710
    requests: 314220
    windows: 74
    price:
      input: 0.09
      output: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-30b-a3b-instruct-2507
    provider: streamlake
    tokens_per_s: 50
    tokens_per_s_low: 33
    tokens_per_s_high: 59.8
    first_token_ms: 970
    first_token_ms_low: 657
    first_token_ms_high: 1541
    first_token_ms_p95: 2693
    requests: 955745
    windows: 74
    price:
      input: 0.04815
      output: 0.19305
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-30b-a3b-thinking-2507
    provider: qwen
    quantization: fp8
    tokens_per_s: 142
    tokens_per_s_low: 138
    tokens_per_s_high: 152.8
    first_token_ms: 376
    first_token_ms_low: 328
    first_token_ms_high: 424
    first_token_ms_p95: 923
    requests: 12552
    windows: 74
    price:
      input: 0.2
      output: 2.4
    context: 81920
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-32b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 24
    tokens_per_s_high: 37
    first_token_ms: 285
    first_token_ms_low: 253
    first_token_ms_high: 330
    first_token_ms_p95: 1250
    requests: 1368960
    windows: 74
    price:
      input: 0.08
      output: 0.28
    context: 40960
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-32b
    provider: groq
    tokens_per_s: 375.5
    tokens_per_s_low: 308.2
    tokens_per_s_high: 415.5
    first_token_ms: 316
    first_token_ms_low: 278
    first_token_ms_high: 359
    first_token_ms_p95: 2033
    requests: 84410
    windows: 74
    price:
      input: 0.29
      output: 0.59
      cache_read: 0.145
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-32b
    provider: nebius
    variant: base
    quantization: fp8
    tokens_per_s: 27
    tokens_per_s_low: 23
    tokens_per_s_high: 34
    first_token_ms: 454
    first_token_ms_low: 410
    first_token_ms_high: 531
    first_token_ms_p95: 2118
    requests: 209584
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 40960
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-32b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 21.8
    tokens_per_s_low: 19
    tokens_per_s_high: 24
    first_token_ms: 1506
    first_token_ms_low: 1477
    first_token_ms_high: 1534
    first_token_ms_p95: 3793
    requests: 171809
    windows: 74
    price:
      input: 0.14
      output: 0.57
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-8b
    provider: qwen
    quantization: fp8
    tokens_per_s: 59
    tokens_per_s_low: 54.2
    tokens_per_s_high: 60
    first_token_ms: 622
    first_token_ms_low: 605
    first_token_ms_high: 657
    first_token_ms_p95: 1132
    requests: 406575
    windows: 74
    price:
      input: 0.117
      output: 0.455
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder
    provider: qwen
    variant: opensource
    quantization: fp8
    tokens_per_s: 33
    tokens_per_s_low: 26
    tokens_per_s_high: 41.5
    first_token_ms: 1079
    first_token_ms_low: 956
    first_token_ms_high: 1240
    first_token_ms_p95: 3637
    requests: 26218
    windows: 51
    price:
      input: 0.975
      output: 4.875
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder
    provider: deepinfra
    variant: turbo
    quantization: fp4
    tokens_per_s: 41
    tokens_per_s_low: 31
    tokens_per_s_high: 48.8
    first_token_ms: 548
    first_token_ms_low: 409
    first_token_ms_high: 692
    first_token_ms_p95: 3294
    requests: 65298
    windows: 74
    price:
      input: 0.3
      output: 1
      cache_read: 0.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder
    provider: google-vertex
    tokens_per_s: 32.2
    tokens_per_s_low: 22
    tokens_per_s_high: 58.1
    first_token_ms: 1800
    first_token_ms_low: 884
    first_token_ms_high: 2526
    first_token_ms_p95: 6099
    requests: 16375
    windows: 74
    price:
      input: 0.22
      output: 1.8
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder
    provider: novita
    quantization: fp8
    tokens_per_s: 34.5
    tokens_per_s_low: 25
    tokens_per_s_high: 45
    first_token_ms: 1159
    first_token_ms_low: 930
    first_token_ms_high: 1362
    first_token_ms_p95: 3329
    requests: 53365
    windows: 73
    price:
      input: 0.38
      output: 1.55
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder
    provider: venice
    quantization: fp8
    tokens_per_s: 30.5
    tokens_per_s_low: 22
    tokens_per_s_high: 40.9
    first_token_ms: 866
    first_token_ms_low: 655
    first_token_ms_high: 1568
    first_token_ms_p95: 4347
    requests: 27143
    windows: 74
    price:
      input: 0.35
      output: 1.5
      cache_read: 0.04
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-30b-a3b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 53
    tokens_per_s_low: 42.5
    tokens_per_s_high: 62
    first_token_ms: 834
    first_token_ms_low: 776
    first_token_ms_high: 922
    first_token_ms_p95: 2118
    requests: 28998
    windows: 67
    price:
      input: 0.2925
      output: 1.4625
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder-30b-a3b-instruct
    provider: digitalocean
    tokens_per_s: 22.5
    tokens_per_s_low: 18
    tokens_per_s_high: 34
    first_token_ms: 788
    first_token_ms_low: 629
    first_token_ms_high: 938
    first_token_ms_p95: 1749
    requests: 21759
    windows: 64
    price:
      input: 0.45
      output: 1.7
      cache_read: 0.09
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-30b-a3b-instruct
    provider: novita
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 35.5
    tokens_per_s_high: 60
    first_token_ms: 973
    first_token_ms_low: 912
    first_token_ms_high: 1125
    first_token_ms_p95: 2510
    requests: 65673
    windows: 70
    price:
      input: 0.07
      output: 0.27
    context: 160000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-30b-a3b-instruct
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 23
    tokens_per_s_high: 29
    first_token_ms: 1570
    first_token_ms_low: 1447
    first_token_ms_high: 1724
    first_token_ms_p95: 3356
    requests: 50284
    windows: 74
    price:
      input: 0.07
      output: 0.28
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-flash
    provider: qwen
    quantization: fp8
    tokens_per_s: 28
    tokens_per_s_low: 22
    tokens_per_s_high: 35
    first_token_ms: 1158
    first_token_ms_low: 978
    first_token_ms_high: 1354
    first_token_ms_p95: 5739
    requests: 19330
    windows: 73
    price:
      input: 0.195
      output: 0.975
      cache_read: 0.039
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder-next
    provider: qwen
    tokens_per_s: 40
    tokens_per_s_low: 27
    tokens_per_s_high: 62
    first_token_ms: 1255
    first_token_ms_low: 1025
    first_token_ms_high: 1794
    first_token_ms_p95: 4307
    requests: 6327
    windows: 57
    price:
      input: 0.3
      output: 1.5
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder-next
    provider: ionstream
    quantization: fp8
    tokens_per_s: 69
    tokens_per_s_low: 57.2
    tokens_per_s_high: 77.4
    first_token_ms: 486
    first_token_ms_low: 357
    first_token_ms_high: 644
    first_token_ms_p95: 3898
    requests: 62113
    windows: 74
    price:
      input: 0.16
      output: 0.8
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-next
    provider: novita
    quantization: fp8
    tokens_per_s: 35.5
    tokens_per_s_low: 19.5
    tokens_per_s_high: 65.5
    first_token_ms: 1424
    first_token_ms_low: 1188
    first_token_ms_high: 1606
    first_token_ms_p95: 3824
    requests: 7219
    windows: 65
    price:
      input: 0.2
      output: 1.5
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-next
    provider: parasail
    quantization: bf16
    tokens_per_s: 47
    tokens_per_s_low: 41
    tokens_per_s_high: 53
    first_token_ms: 935
    first_token_ms_low: 682
    first_token_ms_high: 1124
    first_token_ms_p95: 2400
    requests: 81833
    windows: 73
    price:
      input: 0.12
      output: 0.8
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-coder-next
    provider: streamlake
    tokens_per_s: 53
    tokens_per_s_low: 31.5
    tokens_per_s_high: 75
    first_token_ms: 1003
    first_token_ms_low: 752
    first_token_ms_high: 1490
    first_token_ms_p95: 4588
    requests: 15053
    windows: 73
    price:
      input: 0.18
      output: 0.9
      cache_read: 0.036
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-coder-plus
    provider: qwen
    quantization: fp8
    tokens_per_s: 57.5
    tokens_per_s_low: 34.2
    tokens_per_s_high: 62
    first_token_ms: 898
    first_token_ms_low: 782
    first_token_ms_high: 1068
    first_token_ms_p95: 2280
    requests: 56060
    windows: 74
    price:
      input: 0.65
      output: 3.25
      cache_read: 0.13
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-max
    provider: qwen
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 35
    tokens_per_s_high: 48
    first_token_ms: 998
    first_token_ms_low: 934
    first_token_ms_high: 1061
    first_token_ms_p95: 2090
    requests: 76903
    windows: 74
    price:
      input: 0.78
      output: 3.9
      cache_read: 0.156
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-max-thinking
    provider: qwen
    quantization: fp8
    tokens_per_s: 35
    tokens_per_s_low: 27
    tokens_per_s_high: 42.5
    first_token_ms: 1024
    first_token_ms_low: 895
    first_token_ms_high: 1147
    first_token_ms_p95: 2146
    requests: 7100
    windows: 69
    price:
      input: 0.78
      output: 3.9
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-next-80b-a3b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 56
    tokens_per_s_low: 45.5
    tokens_per_s_high: 73
    first_token_ms: 497
    first_token_ms_low: 430
    first_token_ms_high: 569
    first_token_ms_p95: 1150
    requests: 109448
    windows: 74
    price:
      input: 0.0975
      output: 0.78
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-next-80b-a3b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 48
    tokens_per_s_low: 38
    tokens_per_s_high: 59.5
    first_token_ms: 526
    first_token_ms_low: 462
    first_token_ms_high: 646
    first_token_ms_p95: 2738
    requests: 155091
    windows: 74
    price:
      input: 0.09
      output: 1.1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-next-80b-a3b-instruct
    provider: google-vertex
    tokens_per_s: 60.5
    tokens_per_s_low: 48
    tokens_per_s_high: 88.8
    first_token_ms: 602
    first_token_ms_low: 510
    first_token_ms_high: 677
    first_token_ms_p95: 1399
    requests: 64517
    windows: 74
    price:
      input: 0.15
      output: 1.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-next-80b-a3b-instruct
    provider: novita
    quantization: bf16
    tokens_per_s: 54
    tokens_per_s_low: 24.8
    tokens_per_s_high: 78.8
    first_token_ms: 873
    first_token_ms_low: 832
    first_token_ms_high: 920
    first_token_ms_p95: 1561
    requests: 14752
    windows: 74
    price:
      input: 0.15
      output: 1.5
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-next-80b-a3b-instruct
    provider: parasail
    quantization: fp8
    tokens_per_s: 61
    tokens_per_s_low: 47.5
    tokens_per_s_high: 78.5
    first_token_ms: 555
    first_token_ms_low: 490
    first_token_ms_high: 620
    first_token_ms_p95: 1354
    requests: 87782
    windows: 71
    price:
      input: 0.1
      output: 1.1
      cache_read: 0.07
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-next-80b-a3b-thinking
    provider: qwen
    quantization: fp8
    tokens_per_s: 196
    tokens_per_s_low: 194
    tokens_per_s_high: 202.5
    first_token_ms: 490
    first_token_ms_low: 476
    first_token_ms_high: 516
    first_token_ms_p95: 753
    requests: 1047
    windows: 21
    price:
      input: 0.15
      output: 1.2
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-next-80b-a3b-thinking
    provider: google-vertex
    tokens_per_s: 138
    tokens_per_s_low: 126.5
    tokens_per_s_high: 150
    first_token_ms: 514
    first_token_ms_low: 496
    first_token_ms_high: 607
    first_token_ms_p95: 905
    requests: 861
    windows: 18
    price:
      input: 0.15
      output: 1.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-235b-a22b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 31
    tokens_per_s_low: 24
    tokens_per_s_high: 33.8
    first_token_ms: 748
    first_token_ms_low: 646
    first_token_ms_high: 805
    first_token_ms_p95: 2585
    requests: 259299
    windows: 74
    price:
      input: 0.26
      output: 1.04
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-235b-a22b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 14
    tokens_per_s_low: 11
    tokens_per_s_high: 17
    first_token_ms: 2036
    first_token_ms_low: 1482
    first_token_ms_high: 2597
    first_token_ms_p95: 7661
    requests: 57501
    windows: 73
    price:
      input: 0.2
      output: 0.88
      cache_read: 0.11
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-235b-a22b-instruct
    provider: novita
    quantization: bf16
    tokens_per_s: 17
    tokens_per_s_low: 15
    tokens_per_s_high: 19.8
    first_token_ms: 1323
    first_token_ms_low: 1074
    first_token_ms_high: 1487
    first_token_ms_p95: 6114
    requests: 106384
    windows: 74
    price:
      input: 0.3
      output: 1.5
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-235b-a22b-instruct
    provider: parasail
    quantization: fp8
    tokens_per_s: 18
    tokens_per_s_low: 13
    tokens_per_s_high: 23
    first_token_ms: 1056
    first_token_ms_low: 842
    first_token_ms_high: 1266
    first_token_ms_p95: 3802
    requests: 444814
    windows: 73
    price:
      input: 0.21
      output: 1.9
      cache_read: 0.1
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-235b-a22b-instruct
    provider: venice
    quantization: fp8
    tokens_per_s: 16
    tokens_per_s_low: 12
    tokens_per_s_high: 21.8
    first_token_ms: 1473
    first_token_ms_low: 1291
    first_token_ms_high: 1677
    first_token_ms_p95: 4992
    requests: 144312
    windows: 74
    price:
      input: 0.21
      output: 1.9
      cache_read: 0.1
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-235b-a22b-thinking
    provider: qwen
    quantization: fp8
    tokens_per_s: 57
    tokens_per_s_low: 55
    tokens_per_s_high: 59
    first_token_ms: 734
    first_token_ms_low: 614
    first_token_ms_high: 838
    first_token_ms_p95: 7727
    requests: 10089
    windows: 74
    price:
      input: 0.4
      output: 4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-235b-a22b-thinking
    provider: novita
    quantization: bf16
    tokens_per_s: 41.5
    tokens_per_s_low: 38
    tokens_per_s_high: 44.5
    first_token_ms: 1097
    first_token_ms_low: 921
    first_token_ms_high: 1453
    first_token_ms_p95: 4095
    requests: 6128
    windows: 73
    price:
      input: 0.98
      output: 3.95
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-30b-a3b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 18.5
    tokens_per_s_low: 17
    tokens_per_s_high: 24
    first_token_ms: 487
    first_token_ms_low: 430
    first_token_ms_high: 521
    first_token_ms_p95: 1428
    requests: 333953
    windows: 74
    price:
      input: 0.13
      output: 0.52
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-30b-a3b-instruct
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 17
    tokens_per_s_low: 12.2
    tokens_per_s_high: 22
    first_token_ms: 390
    first_token_ms_low: 343
    first_token_ms_high: 440
    first_token_ms_p95: 1626
    requests: 422106
    windows: 74
    price:
      input: 0.15
      output: 0.6
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-30b-a3b-instruct
    provider: novita
    quantization: bf16
    tokens_per_s: 9
    tokens_per_s_low: 7
    tokens_per_s_high: 18
    first_token_ms: 841
    first_token_ms_low: 783
    first_token_ms_high: 949
    first_token_ms_p95: 3296
    requests: 192106
    windows: 74
    price:
      input: 0.2
      output: 0.7
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-30b-a3b-instruct
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 4
    tokens_per_s_low: 2
    tokens_per_s_high: 8
    first_token_ms: 2435
    first_token_ms_low: 2332
    first_token_ms_high: 2521
    first_token_ms_p95: 4424
    requests: 66632
    windows: 73
    price:
      input: 0.29
      output: 1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-30b-a3b-thinking
    provider: qwen
    quantization: fp8
    tokens_per_s: 117
    tokens_per_s_low: 110.5
    tokens_per_s_high: 122
    first_token_ms: 532
    first_token_ms_low: 496
    first_token_ms_high: 620
    first_token_ms_p95: 1270
    requests: 10174
    windows: 68
    price:
      input: 0.2
      output: 2.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-30b-a3b-thinking
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 41
    tokens_per_s_low: 35.5
    tokens_per_s_high: 47.8
    first_token_ms: 1327
    first_token_ms_low: 1249
    first_token_ms_high: 1934
    first_token_ms_p95: 2603
    requests: 7232
    windows: 43
    price:
      input: 0.29
      output: 1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-32b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 39
    tokens_per_s_high: 46
    first_token_ms: 840
    first_token_ms_low: 782
    first_token_ms_high: 950
    first_token_ms_p95: 3228
    requests: 858865
    windows: 74
    price:
      input: 0.104
      output: 0.416
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-8b-instruct
    provider: qwen
    quantization: fp8
    tokens_per_s: 52
    tokens_per_s_low: 45.2
    tokens_per_s_high: 58
    first_token_ms: 402
    first_token_ms_low: 358
    first_token_ms_high: 470
    first_token_ms_p95: 1046
    requests: 2733574
    windows: 74
    price:
      input: 0.117
      output: 0.455
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3-vl-8b-instruct
    provider: parasail
    quantization: bf16
    tokens_per_s: 14
    tokens_per_s_low: 12
    tokens_per_s_high: 16
    first_token_ms: 1172
    first_token_ms_low: 1075
    first_token_ms_high: 1399
    first_token_ms_p95: 4225
    requests: 339010
    windows: 70
    price:
      input: 0.25
      output: 0.75
      cache_read: 0.12
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3-vl-8b-thinking
    provider: qwen
    quantization: fp8
    tokens_per_s: 128.5
    tokens_per_s_low: 122
    tokens_per_s_high: 131
    first_token_ms: 594
    first_token_ms_low: 492
    first_token_ms_high: 853
    first_token_ms_p95: 3081
    requests: 6013
    windows: 69
    price:
      input: 0.18
      output: 2.1
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-122b-a10b
    provider: qwen
    quantization: fp8
    tokens_per_s: 75.5
    tokens_per_s_low: 44.2
    tokens_per_s_high: 91
    first_token_ms: 859
    first_token_ms_low: 522
    first_token_ms_high: 1149
    first_token_ms_p95: 3208
    requests: 74353
    windows: 74
    price:
      input: 0.26
      output: 2.08
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-122b-a10b
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 72
    tokens_per_s_low: 44
    tokens_per_s_high: 92.1
    first_token_ms: 1395
    first_token_ms_low: 1077
    first_token_ms_high: 1865
    first_token_ms_p95: 3647
    requests: 33519
    windows: 72
    price:
      input: 0.3
      output: 2.4
      cache_read: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-122b-a10b
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 89
    tokens_per_s_low: 45
    tokens_per_s_high: 132.4
    first_token_ms: 552
    first_token_ms_low: 391
    first_token_ms_high: 690
    first_token_ms_p95: 1317
    requests: 41182
    windows: 74
    price:
      input: 0.29
      output: 2.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-122b-a10b
    provider: novita
    quantization: bf16
    tokens_per_s: 69
    tokens_per_s_low: 41
    tokens_per_s_high: 93
    first_token_ms: 1095
    first_token_ms_low: 862
    first_token_ms_high: 1479
    first_token_ms_p95: 3747
    requests: 42518
    windows: 73
    price:
      input: 0.4
      output: 3.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-122b-a10b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 34
    tokens_per_s_low: 11.2
    tokens_per_s_high: 49
    first_token_ms: 1404
    first_token_ms_low: 1198
    first_token_ms_high: 2492
    first_token_ms_p95: 4048
    requests: 33773
    windows: 71
    price:
      input: 0.26
      output: 2.08
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-27b
    provider: qwen
    quantization: fp8
    tokens_per_s: 22
    tokens_per_s_low: 21
    tokens_per_s_high: 23
    first_token_ms: 688
    first_token_ms_low: 622
    first_token_ms_high: 772
    first_token_ms_p95: 2264
    requests: 127268
    windows: 74
    price:
      input: 0.195
      output: 1.56
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-27b
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 17
    tokens_per_s_low: 16
    tokens_per_s_high: 18
    first_token_ms: 911
    first_token_ms_low: 844
    first_token_ms_high: 1057
    first_token_ms_p95: 3527
    requests: 62990
    windows: 74
    price:
      input: 0.27
      output: 2.16
      cache_read: 0.27
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-27b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 37.2
    tokens_per_s_high: 47
    first_token_ms: 318
    first_token_ms_low: 254
    first_token_ms_high: 393
    first_token_ms_p95: 1490
    requests: 73339
    windows: 74
    price:
      input: 0.26
      output: 2.6
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-27b
    provider: novita
    quantization: bf16
    tokens_per_s: 14
    tokens_per_s_low: 13
    tokens_per_s_high: 14
    first_token_ms: 1058
    first_token_ms_low: 997
    first_token_ms_high: 1134
    first_token_ms_p95: 3296
    requests: 54843
    windows: 74
    price:
      input: 0.3
      output: 2.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-27b
    provider: phala
    tokens_per_s: 27
    tokens_per_s_low: 18
    tokens_per_s_high: 33.5
    first_token_ms: 1718
    first_token_ms_low: 1477
    first_token_ms_high: 2168
    first_token_ms_p95: 5586
    requests: 25537
    windows: 71
    price:
      input: 0.3
      output: 2.4
      cache_read: 0.15
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-27b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 9
    tokens_per_s_low: 9
    tokens_per_s_high: 10
    first_token_ms: 1323
    first_token_ms_low: 1282
    first_token_ms_high: 1395
    first_token_ms_p95: 4689
    requests: 56263
    windows: 74
    price:
      input: 0.25
      output: 2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: akashml
    quantization: fp8
    tokens_per_s: 138.5
    tokens_per_s_low: 81.5
    tokens_per_s_high: 178
    first_token_ms: 1069
    first_token_ms_low: 793
    first_token_ms_high: 1386
    first_token_ms_p95: 2713
    requests: 202913
    windows: 74
    price:
      input: 0.14
      output: 1
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: qwen
    quantization: fp8
    tokens_per_s: 117.2
    tokens_per_s_low: 75.2
    tokens_per_s_high: 149.9
    first_token_ms: 569
    first_token_ms_low: 508
    first_token_ms_high: 670
    first_token_ms_p95: 1576
    requests: 91975
    windows: 74
    price:
      input: 0.1625
      output: 1.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-35b-a3b
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 98
    tokens_per_s_low: 87.2
    tokens_per_s_high: 124
    first_token_ms: 1084
    first_token_ms_low: 914
    first_token_ms_high: 1412
    first_token_ms_p95: 2179
    requests: 38893
    windows: 71
    price:
      input: 0.225
      output: 1.8
      cache_read: 0.225
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-35b-a3b
    provider: coreweave
    quantization: fp8
    tokens_per_s: 203.8
    tokens_per_s_low: 185.5
    tokens_per_s_high: 213
    first_token_ms: 330
    first_token_ms_low: 310
    first_token_ms_high: 378
    first_token_ms_p95: 700
    requests: 75490
    windows: 74
    price:
      input: 0.25
      output: 1.25
      cache_read: 0.25
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 82.5
    tokens_per_s_low: 54.5
    tokens_per_s_high: 113.8
    first_token_ms: 406
    first_token_ms_low: 348
    first_token_ms_high: 442
    first_token_ms_p95: 1226
    requests: 45943
    windows: 74
    price:
      input: 0.14
      output: 1
      cache_read: 0.05
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: nextbit
    quantization: fp8
    tokens_per_s: 87
    tokens_per_s_low: 46.8
    tokens_per_s_high: 117
    first_token_ms: 1268
    first_token_ms_low: 1064
    first_token_ms_high: 1609
    first_token_ms_p95: 5034
    requests: 11698
    windows: 55
    price:
      input: 0.22
      output: 1.4
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: parasail
    quantization: fp8
    tokens_per_s: 45
    tokens_per_s_low: 28
    tokens_per_s_high: 59
    first_token_ms: 625
    first_token_ms_low: 524
    first_token_ms_high: 698
    first_token_ms_p95: 3607
    requests: 26804
    windows: 69
    price:
      input: 0.15
      output: 1
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 46
    tokens_per_s_low: 29.4
    tokens_per_s_high: 62.1
    first_token_ms: 1592
    first_token_ms_low: 1438
    first_token_ms_high: 1874
    first_token_ms_p95: 3793
    requests: 7969
    windows: 64
    price:
      input: 0.24
      output: 1.8
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-35b-a3b
    provider: venice
    tokens_per_s: 123
    tokens_per_s_low: 100
    tokens_per_s_high: 140
    first_token_ms: 990
    first_token_ms_low: 860
    first_token_ms_high: 1242
    first_token_ms_p95: 2218
    requests: 29845
    windows: 71
    price:
      input: 0.3125
      output: 1.25
      cache_read: 0.15625
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: qwen
    quantization: fp8
    tokens_per_s: 36.5
    tokens_per_s_low: 22
    tokens_per_s_high: 53
    first_token_ms: 1027
    first_token_ms_low: 893
    first_token_ms_high: 1143
    first_token_ms_p95: 3532
    requests: 78513
    windows: 74
    price:
      input: 0.39
      output: 2.34
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-397b-a17b
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 51.5
    tokens_per_s_low: 31.2
    tokens_per_s_high: 58.8
    first_token_ms: 1610
    first_token_ms_low: 1356
    first_token_ms_high: 1898
    first_token_ms_p95: 4374
    requests: 22126
    windows: 74
    price:
      input: 0.55
      output: 3.5
      cache_read: 0.55
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-397b-a17b
    provider: chutes
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 14
    tokens_per_s_high: 37
    first_token_ms: 1665
    first_token_ms_low: 1528
    first_token_ms_high: 1824
    first_token_ms_p95: 3926
    requests: 57105
    windows: 73
    price:
      input: 0.45
      output: 3
      cache_read: 0.045
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-397b-a17b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 29
    tokens_per_s_high: 50
    first_token_ms: 507
    first_token_ms_low: 435
    first_token_ms_high: 597
    first_token_ms_p95: 1825
    requests: 42604
    windows: 74
    price:
      input: 0.45
      output: 3
      cache_read: 0.22
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: digitalocean
    tokens_per_s: 9
    tokens_per_s_low: 8
    tokens_per_s_high: 12
    first_token_ms: 1281
    first_token_ms_low: 956
    first_token_ms_high: 1593
    first_token_ms_p95: 3730
    requests: 31749
    windows: 74
    price:
      input: 0.3025
      output: 1.925
      cache_read: 0.111
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: novita
    tokens_per_s: 52.5
    tokens_per_s_low: 35.8
    tokens_per_s_high: 59
    first_token_ms: 1309
    first_token_ms_low: 1178
    first_token_ms_high: 1516
    first_token_ms_p95: 3483
    requests: 19460
    windows: 74
    price:
      input: 0.6
      output: 3.6
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: parasail
    quantization: fp8
    tokens_per_s: 51
    tokens_per_s_low: 28
    tokens_per_s_high: 66.5
    first_token_ms: 702
    first_token_ms_low: 621
    first_token_ms_high: 802
    first_token_ms_p95: 1948
    requests: 90365
    windows: 71
    price:
      input: 0.5
      output: 3.6
      cache_read: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: phala
    tokens_per_s: 35
    tokens_per_s_low: 22
    tokens_per_s_high: 43
    first_token_ms: 1841
    first_token_ms_low: 1668
    first_token_ms_high: 2162
    first_token_ms_p95: 4680
    requests: 69549
    windows: 73
    price:
      input: 0.55
      output: 3.5
      cache_read: 0.225
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-397b-a17b
    provider: streamlake
    tokens_per_s: 46.5
    tokens_per_s_low: 16.2
    tokens_per_s_high: 93
    first_token_ms: 1556
    first_token_ms_low: 1267
    first_token_ms_high: 1917
    first_token_ms_p95: 4328
    requests: 32003
    windows: 66
    price:
      input: 0.6
      output: 3.6
      cache_read: 0.12
    context: 256000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-397b-a17b
    provider: venice
    tokens_per_s: 45
    tokens_per_s_low: 30.5
    tokens_per_s_high: 58.2
    first_token_ms: 1321
    first_token_ms_low: 1115
    first_token_ms_high: 1782
    first_token_ms_p95: 4849
    requests: 15493
    windows: 63
    price:
      input: 0.75
      output: 4.5
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-9b
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 20
    tokens_per_s_low: 13
    tokens_per_s_high: 26
    first_token_ms: 505
    first_token_ms_low: 428
    first_token_ms_high: 592
    first_token_ms_p95: 1520
    requests: 244160
    windows: 74
    price:
      input: 0.1
      output: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-9b
    provider: parasail
    quantization: bf16
    tokens_per_s: 12
    tokens_per_s_low: 10
    tokens_per_s_high: 14.8
    first_token_ms: 1091
    first_token_ms_low: 837
    first_token_ms_high: 1240
    first_token_ms_p95: 4838
    requests: 55468
    windows: 70
    price:
      input: 0.1
      output: 0.25
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-9b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 12
    tokens_per_s_low: 11
    tokens_per_s_high: 14.8
    first_token_ms: 1739
    first_token_ms_low: 1550
    first_token_ms_high: 2048
    first_token_ms_p95: 6151
    requests: 298518
    windows: 74
    price:
      input: 0.1
      output: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-9b
    provider: together
    tokens_per_s: 48
    tokens_per_s_low: 39
    tokens_per_s_high: 62
    first_token_ms: 408
    first_token_ms_low: 350
    first_token_ms_high: 477
    first_token_ms_p95: 2168
    requests: 178957
    windows: 74
    price:
      input: 0.17
      output: 0.25
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-9b
    provider: venice
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 16
    tokens_per_s_high: 45
    first_token_ms: 1061
    first_token_ms_low: 884
    first_token_ms_high: 1276
    first_token_ms_p95: 2777
    requests: 249006
    windows: 72
    price:
      input: 0.1
      output: 0.15
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.5-flash-02-23
    provider: qwen
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 42
    tokens_per_s_high: 53
    first_token_ms: 466
    first_token_ms_low: 446
    first_token_ms_high: 501
    first_token_ms_p95: 3313
    requests: 5196387
    windows: 74
    price:
      input: 0.065
      output: 0.26
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-plus-02-15
    provider: qwen
    quantization: fp8
    tokens_per_s: 61
    tokens_per_s_low: 54
    tokens_per_s_high: 65.9
    first_token_ms: 1098
    first_token_ms_low: 972
    first_token_ms_high: 1309
    first_token_ms_p95: 3707
    requests: 213116
    windows: 74
    price:
      input: 0.26
      output: 1.56
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.5-plus-20260420
    provider: qwen
    quantization: fp8
    tokens_per_s: 51.5
    tokens_per_s_low: 45
    tokens_per_s_high: 53
    first_token_ms: 1218
    first_token_ms_low: 959
    first_token_ms_high: 1526
    first_token_ms_p95: 3812
    requests: 28993
    windows: 74
    price:
      input: 0.3
      output: 1.8
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-27b
    provider: qwen
    quantization: fp8
    tokens_per_s: 29.2
    tokens_per_s_low: 19
    tokens_per_s_high: 41.8
    first_token_ms: 1061
    first_token_ms_low: 929
    first_token_ms_high: 1740
    first_token_ms_p95: 8034
    requests: 47253
    windows: 74
    price:
      input: 0.45
      output: 2.7
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-27b
    provider: chutes
    quantization: fp8
    tokens_per_s: 24.5
    tokens_per_s_low: 18.2
    tokens_per_s_high: 29
    first_token_ms: 1870
    first_token_ms_low: 1532
    first_token_ms_high: 2361
    first_token_ms_p95: 10312
    requests: 85325
    windows: 74
    price:
      input: 0.3
      output: 2
      cache_read: 0.03
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-27b
    provider: coreweave
    quantization: fp8
    tokens_per_s: 37
    tokens_per_s_low: 29
    tokens_per_s_high: 73.9
    first_token_ms: 373
    first_token_ms_low: 333
    first_token_ms_high: 411
    first_token_ms_p95: 1206
    requests: 125620
    windows: 74
    price:
      input: 0.6
      output: 3.6
      cache_read: 0.12
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 34
    tokens_per_s_low: 24
    tokens_per_s_high: 46.8
    first_token_ms: 590
    first_token_ms_low: 424
    first_token_ms_high: 810
    first_token_ms_p95: 4641
    requests: 43002
    windows: 74
    price:
      input: 0.32
      output: 3.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: io-net
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 20
    tokens_per_s_high: 48
    first_token_ms: 733
    first_token_ms_low: 613
    first_token_ms_high: 1241
    first_token_ms_p95: 4728
    requests: 71993
    windows: 73
    price:
      input: 0.31
      output: 2.19
      cache_read: 0.19
    context: 32768
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: morph
    tokens_per_s: 35.5
    tokens_per_s_low: 24.2
    tokens_per_s_high: 41
    first_token_ms: 1281
    first_token_ms_low: 1112
    first_token_ms_high: 1568
    first_token_ms_p95: 7146
    requests: 69343
    windows: 74
    price:
      input: 0.289
      output: 2.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: phala
    tokens_per_s: 24
    tokens_per_s_low: 18
    tokens_per_s_high: 31
    first_token_ms: 1651
    first_token_ms_low: 1335
    first_token_ms_high: 2387
    first_token_ms_p95: 9142
    requests: 30321
    windows: 73
    price:
      input: 0.32
      output: 2.7
      cache_read: 0.15
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 17.2
    tokens_per_s_high: 27
    first_token_ms: 1648
    first_token_ms_low: 1427
    first_token_ms_high: 2207
    first_token_ms_p95: 13376
    requests: 32705
    windows: 74
    price:
      input: 0.3
      output: 3.2
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-27b
    provider: venice
    quantization: fp8
    tokens_per_s: 50
    tokens_per_s_low: 43
    tokens_per_s_high: 59
    first_token_ms: 664
    first_token_ms_low: 583
    first_token_ms_high: 750
    first_token_ms_p95: 3082
    requests: 50661
    windows: 73
    price:
      input: 0.325
      output: 3.25
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: akashml
    quantization: fp8
    tokens_per_s: 56.5
    tokens_per_s_low: 45
    tokens_per_s_high: 63
    first_token_ms: 1008
    first_token_ms_low: 808
    first_token_ms_high: 1296
    first_token_ms_p95: 3755
    requests: 704613
    windows: 74
    price:
      input: 0.14
      output: 1
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 103
    tokens_per_s_low: 70.5
    tokens_per_s_high: 131
    first_token_ms: 1086
    first_token_ms_low: 1007
    first_token_ms_high: 1285
    first_token_ms_p95: 4687
    requests: 128736
    windows: 74
    price:
      input: 0.186
      output: 1.11375
      cache_read: 0.186
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-35b-a3b
    provider: coreweave
    quantization: fp8
    tokens_per_s: 165.2
    tokens_per_s_low: 155.2
    tokens_per_s_high: 182.4
    first_token_ms: 302
    first_token_ms_low: 267
    first_token_ms_high: 328
    first_token_ms_p95: 885
    requests: 111140
    windows: 74
    price:
      input: 0.25
      output: 1.25
      cache_read: 0.25
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 31
    tokens_per_s_high: 60
    first_token_ms: 496
    first_token_ms_low: 410
    first_token_ms_high: 607
    first_token_ms_p95: 1800
    requests: 124760
    windows: 70
    price:
      input: 0.1
      output: 0.95
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: io-net
    quantization: fp8
    tokens_per_s: 100.5
    tokens_per_s_low: 72.9
    tokens_per_s_high: 130.1
    first_token_ms: 620
    first_token_ms_low: 525
    first_token_ms_high: 868
    first_token_ms_p95: 4064
    requests: 31699
    windows: 74
    price:
      input: 0.29
      output: 1.89
      cache_read: 0.11
    context: 262140
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: parasail
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 32.5
    tokens_per_s_high: 39
    first_token_ms: 783
    first_token_ms_low: 718
    first_token_ms_high: 862
    first_token_ms_p95: 2427
    requests: 677010
    windows: 71
    price:
      input: 0.15
      output: 1
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: phala
    tokens_per_s: 53.5
    tokens_per_s_low: 30
    tokens_per_s_high: 75
    first_token_ms: 1439
    first_token_ms_low: 1316
    first_token_ms_high: 2416
    first_token_ms_p95: 3540
    requests: 49161
    windows: 68
    price:
      input: 0.2
      output: 1.27
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 39.5
    tokens_per_s_low: 29.1
    tokens_per_s_high: 47
    first_token_ms: 1453
    first_token_ms_low: 1385
    first_token_ms_high: 1577
    first_token_ms_p95: 4164
    requests: 56103
    windows: 74
    price:
      input: 0.2
      output: 1.6
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-35b-a3b
    provider: venice
    quantization: fp8
    tokens_per_s: 123.5
    tokens_per_s_low: 100.2
    tokens_per_s_high: 150.9
    first_token_ms: 764
    first_token_ms_low: 681
    first_token_ms_high: 968
    first_token_ms_p95: 3588
    requests: 189915
    windows: 74
    price:
      input: 0.098
      output: 0.95
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: qwen/qwen3.6-flash
    provider: qwen
    quantization: fp8
    tokens_per_s: 72.5
    tokens_per_s_low: 64
    tokens_per_s_high: 89.8
    first_token_ms: 603
    first_token_ms_low: 548
    first_token_ms_high: 694
    first_token_ms_p95: 3525
    requests: 472421
    windows: 74
    price:
      input: 0.1875
      output: 1.125
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-max-preview
    provider: qwen
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 40.2
    tokens_per_s_high: 51
    first_token_ms: 1375
    first_token_ms_low: 1144
    first_token_ms_high: 1904
    first_token_ms_p95: 6376
    requests: 16258
    windows: 71
    price:
      input: 1.027
      output: 6.162
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.6-plus
    provider: qwen
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 36
    tokens_per_s_high: 40
    first_token_ms: 932
    first_token_ms_low: 778
    first_token_ms_high: 977
    first_token_ms_p95: 3555
    requests: 822490
    windows: 74
    price:
      input: 0.325
      output: 1.95
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.7-flash
    provider: qwen
    tokens_per_s: 46.5
    tokens_per_s_low: 36
    tokens_per_s_high: 62
    first_token_ms: 982
    first_token_ms_low: 796
    first_token_ms_high: 1100
    first_token_ms_p95: 5464
    requests: 3830276
    windows: 74
    price:
      input: 0.03
      output: 0.13
      cache_read: 0.006
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.7-max
    provider: qwen
    quantization: fp8
    tokens_per_s: 47.5
    tokens_per_s_low: 46
    tokens_per_s_high: 49
    first_token_ms: 1242
    first_token_ms_low: 1131
    first_token_ms_high: 1332
    first_token_ms_p95: 6224
    requests: 392130
    windows: 74
    price:
      input: 1.475
      output: 4.425
      cache_read: 0.295
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.7-plus
    provider: qwen
    quantization: fp8
    tokens_per_s: 12
    tokens_per_s_low: 11
    tokens_per_s_high: 13
    first_token_ms: 881
    first_token_ms_low: 847
    first_token_ms_high: 918
    first_token_ms_p95: 3673
    requests: 4235299
    windows: 74
    price:
      input: 0.32
      output: 1.28
      cache_read: 0.064
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: qwen/qwen3.8-max
    provider: qwen
    tokens_per_s: 39
    tokens_per_s_low: 38
    tokens_per_s_high: 41
    first_token_ms: 2020
    first_token_ms_low: 1833
    first_token_ms_high: 2801
    first_token_ms_p95: 15907
    requests: 546445
    windows: 44
    price:
      input: 2
      output: 6
      cache_read: 0.25
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: rekaai/reka-edge
    provider: rekaai
    quantization: bf16
    tokens_per_s: 9.5
    tokens_per_s_low: 6
    tokens_per_s_high: 17.2
    first_token_ms: 1224
    first_token_ms_low: 1091
    first_token_ms_high: 1364
    first_token_ms_p95: 2361
    requests: 3777
    windows: 56
    price:
      input: 0.1
      output: 0.1
    context: 16384
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: relace/relace-search
    provider: relace
    quantization: bf16
    tokens_per_s: 8
    tokens_per_s_low: 7
    tokens_per_s_high: 14.8
    first_token_ms: 736
    first_token_ms_low: 556
    first_token_ms_high: 963
    first_token_ms_p95: 3090
    requests: 653
    windows: 23
    price:
      input: 1
      output: 3
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: sakana/fugu-ultra
    provider: sakana
    tokens_per_s: 47
    tokens_per_s_low: 38.2
    tokens_per_s_high: 56.2
    first_token_ms: 14333
    first_token_ms_low: 11331
    first_token_ms_high: 22138
    first_token_ms_p95: 84606
    requests: 4027
    windows: 51
    price:
      input: 5
      output: 30
      cache_read: 0.5
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: sao10k/l3-lunaris-8b
    provider: deepinfra
    variant: turbo
    quantization: fp8
    tokens_per_s: 66
    tokens_per_s_low: 62
    tokens_per_s_high: 69.8
    first_token_ms: 187
    first_token_ms_low: 176
    first_token_ms_high: 197
    first_token_ms_p95: 606
    requests: 461095
    windows: 74
    price:
      input: 0.04
      output: 0.05
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: sao10k/l3-lunaris-8b
    provider: novita
    quantization: bf16
    tokens_per_s: 62
    tokens_per_s_low: 56
    tokens_per_s_high: 66
    first_token_ms: 338
    first_token_ms_low: 326
    first_token_ms_high: 352
    first_token_ms_p95: 722
    requests: 66241
    windows: 74
    price:
      input: 0.05
      output: 0.05
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: sao10k/l3-lunaris-8b
    provider: parasail
    quantization: bf16
    tokens_per_s: 69
    tokens_per_s_low: 47.8
    tokens_per_s_high: 83
    first_token_ms: 366
    first_token_ms_low: 310
    first_token_ms_high: 404
    first_token_ms_p95: 841
    requests: 82824
    windows: 72
    price:
      input: 0.04
      output: 0.05
    context: 8192
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: sao10k/l3.1-euryale-70b
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 33
    tokens_per_s_low: 31
    tokens_per_s_high: 35
    first_token_ms: 462
    first_token_ms_low: 412
    first_token_ms_high: 562
    first_token_ms_p95: 1693
    requests: 16117
    windows: 74
    price:
      input: 0.85
      output: 0.85
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: sao10k/l3.1-euryale-70b
    provider: novita
    quantization: fp8
    tokens_per_s: 31
    tokens_per_s_low: 26.4
    tokens_per_s_high: 36
    first_token_ms: 624
    first_token_ms_low: 548
    first_token_ms_high: 693
    first_token_ms_p95: 1479
    requests: 2207
    windows: 56
    price:
      input: 1.4504
      output: 1.4504
    context: 8192
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: sao10k/l3.3-euryale-70b
    provider: nextbit
    quantization: bf16
    tokens_per_s: 7
    tokens_per_s_low: 5
    tokens_per_s_high: 9
    first_token_ms: 3095
    first_token_ms_low: 2304
    first_token_ms_high: 4943
    first_token_ms_p95: 26596
    requests: 29956
    windows: 74
    price:
      input: 0.65
      output: 0.75
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: stepfun/step-3.5-flash
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 58.5
    tokens_per_s_low: 53
    tokens_per_s_high: 62
    first_token_ms: 1284
    first_token_ms_low: 1213
    first_token_ms_high: 1381
    first_token_ms_p95: 2827
    requests: 44920
    windows: 74
    price:
      input: 0.1
      output: 0.3
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: stepfun/step-3.7-flash
    provider: deepinfra
    tokens_per_s: 164.8
    tokens_per_s_low: 145.5
    tokens_per_s_high: 173.8
    first_token_ms: 365
    first_token_ms_low: 286
    first_token_ms_high: 480
    first_token_ms_p95: 2978
    requests: 22777
    windows: 74
    price:
      input: 0.2
      output: 1.15
      cache_read: 0.04
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: stepfun/step-3.7-flash
    provider: novita
    quantization: fp8
    tokens_per_s: 84.2
    tokens_per_s_low: 57.5
    tokens_per_s_high: 96.1
    first_token_ms: 4328
    first_token_ms_low: 2938
    first_token_ms_high: 4992
    first_token_ms_p95: 11654
    requests: 13953
    windows: 74
    price:
      input: 0.2
      output: 1.15
      cache_read: 0.04
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: stepfun/step-3.7-flash
    provider: stepfun
    quantization: fp8
    tokens_per_s: 45
    tokens_per_s_low: 43
    tokens_per_s_high: 48
    first_token_ms: 5146
    first_token_ms_low: 4942
    first_token_ms_high: 5371
    first_token_ms_p95: 11707
    requests: 3575008
    windows: 74
    price:
      input: 0.2
      output: 1.15
      cache_read: 0.04
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: tencent/hunyuan-a13b-instruct
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 25
    tokens_per_s_low: 10.5
    tokens_per_s_high: 33.5
    first_token_ms: 1184
    first_token_ms_low: 1096
    first_token_ms_high: 1312
    first_token_ms_p95: 2262
    requests: 3535
    windows: 43
    price:
      input: 0.14
      output: 0.57
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: tencent/hy3
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 65
    tokens_per_s_low: 54
    tokens_per_s_high: 77.5
    first_token_ms: 1599
    first_token_ms_low: 559
    first_token_ms_high: 1963
    first_token_ms_p95: 3220
    requests: 43430
    windows: 74
    price:
      input: 0.2
      output: 0.8
      cache_read: 0.05
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: tencent/hy3
    provider: baidu
    quantization: fp8
    tokens_per_s: 51
    tokens_per_s_low: 46.5
    tokens_per_s_high: 59
    first_token_ms: 1217
    first_token_ms_low: 1071
    first_token_ms_high: 1432
    first_token_ms_p95: 4426
    requests: 87513
    windows: 35
    price:
      input: 0.132
      output: 0.528
      cache_read: 0.033
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: tencent/hy3
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 54
    tokens_per_s_low: 48
    tokens_per_s_high: 61
    first_token_ms: 536
    first_token_ms_low: 460
    first_token_ms_high: 649
    first_token_ms_p95: 2113
    requests: 35557
    windows: 74
    price:
      input: 0.14
      output: 0.58
      cache_read: 0.035
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: tencent/hy3
    provider: gmicloud
    quantization: bf16
    tokens_per_s: 57
    tokens_per_s_low: 47.2
    tokens_per_s_high: 64
    first_token_ms: 2266
    first_token_ms_low: 2116
    first_token_ms_high: 2553
    first_token_ms_p95: 5111
    requests: 57445
    windows: 74
    price:
      input: 0.1288
      output: 0.5336
      cache_read: 0.0322
    context: 262144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: tencent/hy3
    provider: novita
    tokens_per_s: 49
    tokens_per_s_low: 45
    tokens_per_s_high: 52
    first_token_ms: 3200
    first_token_ms_low: 2805
    first_token_ms_high: 3383
    first_token_ms_p95: 8321
    requests: 244893
    windows: 74
    price:
      input: 0.14
      output: 0.58
      cache_read: 0.035
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: tencent/hy3
    provider: tencent
    quantization: fp8
    tokens_per_s: 49
    tokens_per_s_low: 48
    tokens_per_s_high: 51
    first_token_ms: 3022
    first_token_ms_low: 2884
    first_token_ms_high: 3183
    first_token_ms_p95: 7900
    requests: 13768265
    windows: 74
    price:
      input: 0.132
      output: 0.528
      cache_read: 0.033
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: tencent/hy3-preview
    provider: gmicloud
    quantization: bf16
    tokens_per_s: 45
    tokens_per_s_low: 37.5
    tokens_per_s_high: 50
    first_token_ms: 2506
    first_token_ms_low: 2365
    first_token_ms_high: 2624
    first_token_ms_p95: 11545
    requests: 533740
    windows: 74
    price:
      input: 0.063
      output: 0.21
      cache_read: 0.021
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: thedrummer/cydonia-24b-v4.1
    provider: parasail
    quantization: bf16
    tokens_per_s: 13
    tokens_per_s_low: 12
    tokens_per_s_high: 20
    first_token_ms: 1180
    first_token_ms_low: 882
    first_token_ms_high: 1359
    first_token_ms_p95: 3160
    requests: 78678
    windows: 73
    price:
      input: 0.3
      output: 0.5
      cache_read: 0.15
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: thedrummer/rocinante-12b
    provider: parasail
    quantization: bf16
    tokens_per_s: 84
    tokens_per_s_low: 68.8
    tokens_per_s_high: 93.2
    first_token_ms: 392
    first_token_ms_low: 345
    first_token_ms_high: 452
    first_token_ms_p95: 1203
    requests: 30974
    windows: 72
    price:
      input: 0.25
      output: 0.5
    context: 65536
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: thedrummer/skyfall-36b-v2
    provider: parasail
    quantization: fp8
    tokens_per_s: 58
    tokens_per_s_low: 51.8
    tokens_per_s_high: 60.1
    first_token_ms: 822
    first_token_ms_low: 770
    first_token_ms_high: 923
    first_token_ms_p95: 1303
    requests: 6027
    windows: 52
    price:
      input: 0.55
      output: 0.8
      cache_read: 0.25
    context: 32768
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: thedrummer/unslopnemo-12b
    provider: nextbit
    quantization: fp8
    tokens_per_s: 50.5
    tokens_per_s_low: 37
    tokens_per_s_high: 64.4
    first_token_ms: 796
    first_token_ms_low: 730
    first_token_ms_high: 984
    first_token_ms_p95: 5216
    requests: 4004
    windows: 62
    price:
      input: 0.4
      output: 0.4
    context: 32768
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: thedrummer/unslopnemo-12b
    provider: parasail
    quantization: bf16
    tokens_per_s: 43.2
    tokens_per_s_low: 38.8
    tokens_per_s_high: 47
    first_token_ms: 563
    first_token_ms_low: 455
    first_token_ms_high: 676
    first_token_ms_p95: 1619
    requests: 16052
    windows: 72
    price:
      input: 0.4
      output: 0.4
    context: 1024000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: thinkingmachines/inkling
    provider: baseten
    quantization: fp8
    tokens_per_s: 128
    tokens_per_s_low: 106.2
    tokens_per_s_high: 147.8
    first_token_ms: 451
    first_token_ms_low: 389
    first_token_ms_high: 529
    first_token_ms_p95: 1414
    requests: 62616
    windows: 74
    price:
      input: 1
      output: 4.05
      cache_read: 0.17
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: thinkingmachines/inkling
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 99
    tokens_per_s_low: 52.1
    tokens_per_s_high: 163.6
    first_token_ms: 522
    first_token_ms_low: 432
    first_token_ms_high: 687
    first_token_ms_p95: 1648
    requests: 57943
    windows: 74
    price:
      input: 0.95
      output: 4.05
      cache_read: 0.16
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: thinkingmachines/inkling
    provider: together
    tokens_per_s: 82.5
    tokens_per_s_low: 60.5
    tokens_per_s_high: 96
    first_token_ms: 601
    first_token_ms_low: 396
    first_token_ms_high: 1183
    first_token_ms_p95: 2183
    requests: 54773
    windows: 74
    price:
      input: 1
      output: 4.05
      cache_read: 0.17
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: thinkingmachines/inkling-small
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 123.5
    tokens_per_s_low: 61
    tokens_per_s_high: 162.8
    first_token_ms: 489
    first_token_ms_low: 360
    first_token_ms_high: 611
    first_token_ms_p95: 2149
    requests: 99765
    windows: 74
    price:
      input: 0.45
      output: 1.2
      cache_read: 0.1
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: thinkingmachines/inkling-small
    provider: together
    tokens_per_s: 130.5
    tokens_per_s_low: 97
    tokens_per_s_high: 152
    first_token_ms: 366
    first_token_ms_low: 280
    first_token_ms_high: 470
    first_token_ms_p95: 1522
    requests: 42372
    windows: 61
    price:
      input: 0.5
      output: 1.2
      cache_read: 0.1
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: undi95/remm-slerp-l2-13b
    provider: mancer
    quantization: fp8
    tokens_per_s: 35.5
    tokens_per_s_low: 32.1
    tokens_per_s_high: 43.8
    first_token_ms: 777
    first_token_ms_low: 697
    first_token_ms_high: 824
    first_token_ms_p95: 1184
    requests: 9329
    windows: 74
    price:
      input: 0.45
      output: 0.65
    context: 6144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: undi95/remm-slerp-l2-13b
    provider: nextbit
    quantization: bf16
    tokens_per_s: 21
    tokens_per_s_low: 19
    tokens_per_s_high: 21
    first_token_ms: 725
    first_token_ms_low: 637
    first_token_ms_high: 850
    first_token_ms_p95: 1836
    requests: 5250
    windows: 74
    price:
      input: 0.45
      output: 0.65
    context: 6144
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: upstage/solar-pro-3
    provider: upstage
    quantization: fp4
    tokens_per_s: 68
    tokens_per_s_low: 19
    tokens_per_s_high: 142
    first_token_ms: 825
    first_token_ms_low: 707
    first_token_ms_high: 1333
    first_token_ms_p95: 1871
    requests: 91748
    windows: 71
    price:
      input: 0.15
      output: 0.6
      cache_read: 0.015
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: writer/palmyra-x5
    provider: aws
    tokens_per_s: 54.5
    tokens_per_s_low: 35.8
    tokens_per_s_high: 68.8
    first_token_ms: 396
    first_token_ms_low: 349
    first_token_ms_high: 452
    first_token_ms_p95: 832
    requests: 3179
    windows: 51
    price:
      input: 0.6
      output: 6
    context: 1040000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: x-ai/grok-4.20
    provider: x-ai
    tokens_per_s: 100
    tokens_per_s_low: 69.2
    tokens_per_s_high: 109.8
    first_token_ms: 554
    first_token_ms_low: 540
    first_token_ms_high: 587
    first_token_ms_p95: 2358
    requests: 760094
    windows: 74
    price:
      input: 1.25
      output: 2.5
      cache_read: 0.2
    context: 2000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: x-ai/grok-4.20
    provider: x-ai
    variant: zdr
    tokens_per_s: 150.2
    tokens_per_s_low: 91.2
    tokens_per_s_high: 163
    first_token_ms: 418
    first_token_ms_low: 386
    first_token_ms_high: 460
    first_token_ms_p95: 872
    requests: 71852
    windows: 74
    price:
      input: 1.25
      output: 2.5
      cache_read: 0.2
    context: 2000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: x-ai/grok-4.20-multi-agent
    provider: x-ai
    tokens_per_s: 473
    tokens_per_s_low: 328
    tokens_per_s_high: 500.9
    first_token_ms: 3258
    first_token_ms_low: 2793
    first_token_ms_high: 5411
    first_token_ms_p95: 24207
    requests: 5457
    windows: 74
    price:
      input: 1.25
      output: 2.5
      cache_read: 0.2
    context: 2000000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: x-ai/grok-4.3
    provider: x-ai
    tokens_per_s: 98
    tokens_per_s_low: 88.2
    tokens_per_s_high: 109.8
    first_token_ms: 672
    first_token_ms_low: 648
    first_token_ms_high: 714
    first_token_ms_p95: 1596
    requests: 2186444
    windows: 74
    price:
      input: 1.25
      output: 2.5
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: x-ai/grok-4.3
    provider: x-ai
    variant: zdr
    tokens_per_s: 99.5
    tokens_per_s_low: 84.5
    tokens_per_s_high: 119
    first_token_ms: 660
    first_token_ms_low: 610
    first_token_ms_high: 698
    first_token_ms_p95: 1440
    requests: 488288
    windows: 74
    price:
      input: 1.25
      output: 2.5
      cache_read: 0.2
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: x-ai/grok-4.5
    provider: x-ai
    tokens_per_s: 51
    tokens_per_s_low: 49
    tokens_per_s_high: 54
    first_token_ms: 1114
    first_token_ms_low: 1022
    first_token_ms_high: 1177
    first_token_ms_p95: 4973
    requests: 1180136
    windows: 74
    price:
      input: 2
      output: 6
      cache_read: 0.3
    context: 500000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: x-ai/grok-4.5
    provider: x-ai
    variant: zdr
    tokens_per_s: 53
    tokens_per_s_low: 51
    tokens_per_s_high: 55
    first_token_ms: 1058
    first_token_ms_low: 998
    first_token_ms_high: 1132
    first_token_ms_p95: 4247
    requests: 395424
    windows: 74
    price:
      input: 2
      output: 6
      cache_read: 0.3
    context: 500000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: x-ai/grok-build-0.1
    provider: x-ai
    tokens_per_s: 118
    tokens_per_s_low: 104.9
    tokens_per_s_high: 127.1
    first_token_ms: 828
    first_token_ms_low: 592
    first_token_ms_high: 959
    first_token_ms_p95: 1562
    requests: 21141
    windows: 74
    price:
      input: 1
      output: 2
      cache_read: 0.2
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: x-ai/grok-build-0.1
    provider: x-ai
    variant: zdr
    tokens_per_s: 105
    tokens_per_s_low: 99.2
    tokens_per_s_high: 109.9
    first_token_ms: 337
    first_token_ms_low: 328
    first_token_ms_high: 349
    first_token_ms_p95: 506
    requests: 5650
    windows: 50
    price:
      input: 1
      output: 2
      cache_read: 0.2
    context: 256000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 35
    tokens_per_s_low: 23.2
    tokens_per_s_high: 42
    first_token_ms: 986
    first_token_ms_low: 601
    first_token_ms_high: 1908
    first_token_ms_p95: 6355
    requests: 170403
    windows: 74
    price:
      input: 0.4
      output: 2
      cache_read: 0.08
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 17.5
    tokens_per_s_low: 13
    tokens_per_s_high: 33
    first_token_ms: 3192
    first_token_ms_low: 2943
    first_token_ms_high: 3464
    first_token_ms_p95: 6435
    requests: 384614
    windows: 74
    price:
      input: 0.112
      output: 0.224
      cache_read: 0.0024
    context: 1050000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: xiaomi/mimo-v2.5
    provider: novita
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 37
    tokens_per_s_high: 48
    first_token_ms: 2002
    first_token_ms_low: 1334
    first_token_ms_high: 3122
    first_token_ms_p95: 9546
    requests: 218757
    windows: 74
    price:
      input: 0.168
      output: 0.336
      cache_read: 0.0034
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5
    provider: parasail
    quantization: fp8
    tokens_per_s: 43
    tokens_per_s_low: 36
    tokens_per_s_high: 50
    first_token_ms: 731
    first_token_ms_low: 607
    first_token_ms_high: 900
    first_token_ms_p95: 6912
    requests: 273569
    windows: 73
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.05
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5
    provider: venice
    quantization: fp8
    tokens_per_s: 54
    tokens_per_s_low: 46
    tokens_per_s_high: 61.6
    first_token_ms: 1203
    first_token_ms_low: 1055
    first_token_ms_high: 1510
    first_token_ms_p95: 7623
    requests: 80165
    windows: 72
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.05
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5
    provider: xiaomi
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 42.2
    tokens_per_s_high: 52
    first_token_ms: 2178
    first_token_ms_low: 1828
    first_token_ms_high: 2460
    first_token_ms_p95: 7843
    requests: 14295356
    windows: 74
    price:
      input: 0.14
      output: 0.28
      cache_read: 0.0028
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: xiaomi/mimo-v2.5-pro
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 27
    tokens_per_s_low: 3.2
    tokens_per_s_high: 32.5
    first_token_ms: 2428
    first_token_ms_low: 1907
    first_token_ms_high: 2960
    first_token_ms_p95: 8824
    requests: 128450
    windows: 74
    price:
      input: 0.435
      output: 0.87
      cache_read: 0.0036
    context: 1024000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: xiaomi/mimo-v2.5-pro
    provider: deepinfra
    quantization: fp8
    tokens_per_s: 73.2
    tokens_per_s_low: 60.4
    tokens_per_s_high: 84.6
    first_token_ms: 455
    first_token_ms_low: 387
    first_token_ms_high: 524
    first_token_ms_p95: 2700
    requests: 50573
    windows: 74
    price:
      input: 1
      output: 3
      cache_read: 0.2
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5-pro
    provider: digitalocean
    tokens_per_s: 56.5
    tokens_per_s_low: 49.2
    tokens_per_s_high: 62.9
    first_token_ms: 836
    first_token_ms_low: 735
    first_token_ms_high: 941
    first_token_ms_p95: 3091
    requests: 85281
    windows: 74
    price:
      input: 0.4
      output: 1.5
      cache_read: 0.08
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5-pro
    provider: gmicloud
    quantization: bf16
    tokens_per_s: 27
    tokens_per_s_low: 21
    tokens_per_s_high: 30.9
    first_token_ms: 2735
    first_token_ms_low: 2529
    first_token_ms_high: 3075
    first_token_ms_p95: 5523
    requests: 19956
    windows: 74
    price:
      input: 0.348
      output: 0.696
      cache_read: 0.0032
    context: 1050000
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: xiaomi/mimo-v2.5-pro
    provider: novita
    tokens_per_s: 32
    tokens_per_s_low: 28.2
    tokens_per_s_high: 35.8
    first_token_ms: 2354
    first_token_ms_low: 1969
    first_token_ms_high: 2720
    first_token_ms_p95: 9380
    requests: 207087
    windows: 74
    price:
      input: 0.48024
      output: 0.96048
      cache_read: 0.003956
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: xiaomi/mimo-v2.5-pro
    provider: streamlake
    tokens_per_s: 39
    tokens_per_s_low: 35
    tokens_per_s_high: 43
    first_token_ms: 1590
    first_token_ms_low: 1360
    first_token_ms_high: 1923
    first_token_ms_p95: 3675
    requests: 5702
    windows: 61
    price:
      input: 0.522
      output: 1.044
      cache_read: 0.00432
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: xiaomi/mimo-v2.5-pro
    provider: xiaomi
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 32.2
    tokens_per_s_high: 42.8
    first_token_ms: 2029
    first_token_ms_low: 1690
    first_token_ms_high: 2436
    first_token_ms_p95: 9268
    requests: 1349484
    windows: 74
    price:
      input: 0.435
      output: 0.87
      cache_read: 0.0036
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-4.5
    provider: zai
    quantization: fp8
    tokens_per_s: 34.5
    tokens_per_s_low: 29
    tokens_per_s_high: 41
    first_token_ms: 12284
    first_token_ms_low: 10781
    first_token_ms_high: 14204
    first_token_ms_p95: 33398
    requests: 16248
    windows: 74
    price:
      input: 0.6
      output: 2.2
      cache_read: 0.11
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.5-air
    provider: novita
    quantization: bf16
    tokens_per_s: 36
    tokens_per_s_low: 26
    tokens_per_s_high: 40.8
    first_token_ms: 720
    first_token_ms_low: 666
    first_token_ms_high: 833
    first_token_ms_p95: 2950
    requests: 114728
    windows: 74
    price:
      input: 0.13
      output: 0.85
      cache_read: 0.025
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.5-air
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 23
    tokens_per_s_low: 19
    tokens_per_s_high: 28
    first_token_ms: 1346
    first_token_ms_low: 1283
    first_token_ms_high: 1426
    first_token_ms_p95: 3236
    requests: 35621
    windows: 74
    price:
      input: 0.14
      output: 0.86
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.5-air
    provider: zai
    quantization: fp8
    tokens_per_s: 29.8
    tokens_per_s_low: 23
    tokens_per_s_high: 35.5
    first_token_ms: 2058
    first_token_ms_low: 1792
    first_token_ms_high: 2613
    first_token_ms_p95: 5224
    requests: 32714
    windows: 74
    price:
      input: 0.2
      output: 1.1
      cache_read: 0.03
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.5v
    provider: novita
    quantization: fp8
    tokens_per_s: 52.5
    tokens_per_s_low: 32
    tokens_per_s_high: 68
    first_token_ms: 1518
    first_token_ms_low: 1250
    first_token_ms_high: 1954
    first_token_ms_p95: 3986
    requests: 31330
    windows: 65
    price:
      input: 0.6
      output: 1.8
      cache_read: 0.11
    context: 65536
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.5v
    provider: zai
    quantization: fp8
    tokens_per_s: 51
    tokens_per_s_low: 28.1
    tokens_per_s_high: 66.1
    first_token_ms: 2424
    first_token_ms_low: 2038
    first_token_ms_high: 3014
    first_token_ms_p95: 5817
    requests: 21374
    windows: 62
    price:
      input: 0.6
      output: 1.8
      cache_read: 0.11
    context: 65536
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 35
    tokens_per_s_high: 40.8
    first_token_ms: 1188
    first_token_ms_low: 965
    first_token_ms_high: 1489
    first_token_ms_p95: 12088
    requests: 30294
    windows: 74
    price:
      input: 0.6
      output: 2.2
      cache_read: 0.11
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-4.6
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 32.5
    tokens_per_s_low: 28
    tokens_per_s_high: 38.9
    first_token_ms: 633
    first_token_ms_low: 551
    first_token_ms_high: 696
    first_token_ms_p95: 2494
    requests: 55612
    windows: 74
    price:
      input: 0.5
      output: 2
      cache_read: 0.1
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6
    provider: novita
    quantization: bf16
    tokens_per_s: 39
    tokens_per_s_low: 34.5
    tokens_per_s_high: 43.2
    first_token_ms: 1597
    first_token_ms_low: 1420
    first_token_ms_high: 1736
    first_token_ms_p95: 10349
    requests: 31956
    windows: 74
    price:
      input: 0.55
      output: 2.2
      cache_read: 0.11
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6
    provider: venice
    quantization: fp4
    tokens_per_s: 17
    tokens_per_s_low: 14
    tokens_per_s_high: 20.4
    first_token_ms: 1230
    first_token_ms_low: 1161
    first_token_ms_high: 1368
    first_token_ms_p95: 3876
    requests: 26495
    windows: 74
    price:
      input: 0.43
      output: 1.75
      cache_read: 0.08
    context: 198000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6
    provider: zai
    quantization: fp4
    tokens_per_s: 36
    tokens_per_s_low: 32.6
    tokens_per_s_high: 40
    first_token_ms: 3674
    first_token_ms_low: 3329
    first_token_ms_high: 3892
    first_token_ms_p95: 13571
    requests: 14869
    windows: 74
    price:
      input: 0.6
      output: 2.2
      cache_read: 0.11
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6v
    provider: novita
    quantization: bf16
    tokens_per_s: 28.8
    tokens_per_s_low: 18.2
    tokens_per_s_high: 34.4
    first_token_ms: 2185
    first_token_ms_low: 1655
    first_token_ms_high: 3268
    first_token_ms_p95: 9269
    requests: 41140
    windows: 74
    price:
      input: 0.3
      output: 0.9
      cache_read: 0.055
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.6v
    provider: zai
    quantization: fp8
    tokens_per_s: 30
    tokens_per_s_low: 25
    tokens_per_s_high: 36
    first_token_ms: 3961
    first_token_ms_low: 3386
    first_token_ms_high: 4598
    first_token_ms_p95: 9905
    requests: 20364
    windows: 74
    price:
      input: 0.3
      output: 0.9
      cache_read: 0.05
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 35
    tokens_per_s_low: 32.2
    tokens_per_s_high: 40
    first_token_ms: 1933
    first_token_ms_low: 1763
    first_token_ms_high: 2128
    first_token_ms_p95: 8586
    requests: 91728
    windows: 74
    price:
      input: 0.52
      output: 1.85
      cache_read: 0.12
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-4.7
    provider: cerebras
    quantization: fp16
    tokens_per_s: 271.2
    tokens_per_s_low: 184.1
    tokens_per_s_high: 374.8
    first_token_ms: 376
    first_token_ms_low: 326
    first_token_ms_high: 509
    first_token_ms_p95: 2360
    requests: 45021
    windows: 74
    price:
      input: 2.25
      output: 2.75
      cache_read: 2.25
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 33
    tokens_per_s_low: 26
    tokens_per_s_high: 39
    first_token_ms: 874
    first_token_ms_low: 814
    first_token_ms_high: 955
    first_token_ms_p95: 3483
    requests: 538965
    windows: 74
    price:
      input: 0.4
      output: 1.75
      cache_read: 0.08
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: google-vertex
    tokens_per_s: 118.2
    tokens_per_s_low: 111.2
    tokens_per_s_high: 131.8
    first_token_ms: 496
    first_token_ms_low: 471
    first_token_ms_high: 526
    first_token_ms_p95: 1194
    requests: 102471
    windows: 74
    price:
      input: 0.6
      output: 2.2
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: mancer
    quantization: fp4
    tokens_per_s: 23.5
    tokens_per_s_low: 20.2
    tokens_per_s_high: 30.8
    first_token_ms: 1351
    first_token_ms_low: 1199
    first_token_ms_high: 1462
    first_token_ms_p95: 4063
    requests: 11661
    windows: 22
    price:
      input: 0.6
      output: 2.5
    context: 131072
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: novita
    quantization: fp8
    tokens_per_s: 24
    tokens_per_s_low: 21.2
    tokens_per_s_high: 26
    first_token_ms: 2391
    first_token_ms_low: 2214
    first_token_ms_high: 2688
    first_token_ms_p95: 17556
    requests: 88570
    windows: 74
    price:
      input: 0.54
      output: 1.98
      cache_read: 0.099
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: streamlake
    quantization: fp8
    tokens_per_s: 29.5
    tokens_per_s_low: 24.2
    tokens_per_s_high: 34
    first_token_ms: 2016
    first_token_ms_low: 1880
    first_token_ms_high: 2558
    first_token_ms_p95: 10480
    requests: 53503
    windows: 74
    price:
      input: 0.48
      output: 1.76
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-4.7
    provider: venice
    quantization: fp4
    tokens_per_s: 28
    tokens_per_s_low: 22.5
    tokens_per_s_high: 35
    first_token_ms: 1322
    first_token_ms_low: 1230
    first_token_ms_high: 1412
    first_token_ms_p95: 3571
    requests: 74471
    windows: 74
    price:
      input: 0.55
      output: 2.65
      cache_read: 0.11
    context: 198000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7
    provider: zai
    quantization: fp4
    tokens_per_s: 28
    tokens_per_s_low: 24
    tokens_per_s_high: 31
    first_token_ms: 14006
    first_token_ms_low: 12734
    first_token_ms_high: 15646
    first_token_ms_p95: 24436
    requests: 73511
    windows: 74
    price:
      input: 0.6
      output: 2.2
      cache_read: 0.11
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7-flash
    provider: cloudflare
    tokens_per_s: 22.5
    tokens_per_s_low: 19
    tokens_per_s_high: 26
    first_token_ms: 352
    first_token_ms_low: 316
    first_token_ms_high: 382
    first_token_ms_p95: 2313
    requests: 750038
    windows: 74
    price:
      input: 0.0605
      output: 0.4
    context: 131072
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-4.7-flash
    provider: deepinfra
    quantization: bf16
    tokens_per_s: 24.8
    tokens_per_s_low: 16.2
    tokens_per_s_high: 46
    first_token_ms: 439
    first_token_ms_low: 398
    first_token_ms_high: 649
    first_token_ms_p95: 2650
    requests: 347404
    windows: 74
    price:
      input: 0.06
      output: 0.4
      cache_read: 0.01
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7-flash
    provider: novita
    quantization: bf16
    tokens_per_s: 38.5
    tokens_per_s_low: 11
    tokens_per_s_high: 52.8
    first_token_ms: 808
    first_token_ms_low: 747
    first_token_ms_high: 874
    first_token_ms_p95: 6586
    requests: 411310
    windows: 74
    price:
      input: 0.07
      output: 0.4
      cache_read: 0.01
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-4.7-flash
    provider: venice
    quantization: fp8
    tokens_per_s: 15
    tokens_per_s_low: 11
    tokens_per_s_high: 30.5
    first_token_ms: 684
    first_token_ms_low: 649
    first_token_ms_high: 844
    first_token_ms_p95: 2609
    requests: 94969
    windows: 74
    price:
      input: 0.06
      output: 0.4
      cache_read: 0.01
    context: 128000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: aws
    tokens_per_s: 91
    tokens_per_s_low: 50.8
    tokens_per_s_high: 105.9
    first_token_ms: 1086
    first_token_ms_low: 918
    first_token_ms_high: 1368
    first_token_ms_p95: 5367
    requests: 49761
    windows: 74
    price:
      input: 1
      output: 3.2
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 36.1
    tokens_per_s_high: 39
    first_token_ms: 1771
    first_token_ms_low: 1572
    first_token_ms_high: 1942
    first_token_ms_p95: 4610
    requests: 17185
    windows: 74
    price:
      input: 0.95
      output: 3.15
      cache_read: 0.19
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5
    provider: baidu
    quantization: fp8
    tokens_per_s: 36
    tokens_per_s_low: 34
    tokens_per_s_high: 39
    first_token_ms: 1160
    first_token_ms_low: 1091
    first_token_ms_high: 1244
    first_token_ms_p95: 3631
    requests: 42400
    windows: 74
    price:
      input: 0.7
      output: 2.24
      cache_read: 0.14
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 25.5
    tokens_per_s_low: 22
    tokens_per_s_high: 36
    first_token_ms: 970
    first_token_ms_low: 899
    first_token_ms_high: 1072
    first_token_ms_p95: 3263
    requests: 64475
    windows: 74
    price:
      input: 0.6
      output: 2.08
      cache_read: 0.12
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: digitalocean
    tokens_per_s: 7
    tokens_per_s_low: 7
    tokens_per_s_high: 8
    first_token_ms: 1193
    first_token_ms_low: 1102
    first_token_ms_high: 1369
    first_token_ms_p95: 7525
    requests: 29522
    windows: 74
    price:
      input: 0.75
      output: 2.4
      cache_read: 0.2
    context: 64000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 49
    tokens_per_s_low: 41
    tokens_per_s_high: 60
    first_token_ms: 1302
    first_token_ms_low: 1189
    first_token_ms_high: 1412
    first_token_ms_p95: 3672
    requests: 52743
    windows: 73
    price:
      input: 0.6
      output: 1.92
      cache_read: 0.12
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5
    provider: novita
    quantization: fp8
    tokens_per_s: 35
    tokens_per_s_low: 35
    tokens_per_s_high: 36
    first_token_ms: 1637
    first_token_ms_low: 1442
    first_token_ms_high: 2002
    first_token_ms_p95: 5467
    requests: 67835
    windows: 74
    price:
      input: 1
      output: 3.2
      cache_read: 0.2
    context: 202800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 33
    tokens_per_s_high: 49
    first_token_ms: 2586
    first_token_ms_low: 2442
    first_token_ms_high: 2826
    first_token_ms_p95: 6061
    requests: 257960
    windows: 74
    price:
      input: 0.95
      output: 2.55
      cache_read: 0.2
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: streamlake
    quantization: fp8
    tokens_per_s: 39.5
    tokens_per_s_low: 36
    tokens_per_s_high: 47
    first_token_ms: 2686
    first_token_ms_low: 2472
    first_token_ms_high: 2947
    first_token_ms_p95: 5037
    requests: 222097
    windows: 74
    price:
      input: 0.6
      output: 1.92
      cache_read: 0.12
    context: 198000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5
    provider: venice
    quantization: fp8
    tokens_per_s: 26
    tokens_per_s_low: 22
    tokens_per_s_high: 34
    first_token_ms: 1452
    first_token_ms_low: 1316
    first_token_ms_high: 1641
    first_token_ms_p95: 4714
    requests: 15734
    windows: 74
    price:
      input: 1
      output: 3.2
      cache_read: 0.2
    context: 198000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5
    provider: zai
    quantization: fp8
    tokens_per_s: 32
    tokens_per_s_low: 32
    tokens_per_s_high: 33
    first_token_ms: 11886
    first_token_ms_low: 9848
    first_token_ms_high: 12141
    first_token_ms_p95: 14492
    requests: 77632
    windows: 74
    price:
      input: 1
      output: 3.2
      cache_read: 0.2
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5-turbo
    provider: zai
    tokens_per_s: 19
    tokens_per_s_low: 16
    tokens_per_s_high: 23.8
    first_token_ms: 4223
    first_token_ms_low: 3827
    first_token_ms_high: 5069
    first_token_ms_p95: 68759
    requests: 29612
    windows: 74
    price:
      input: 1.2
      output: 4
      cache_read: 0.24
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: qwen
    quantization: fp8
    tokens_per_s: 45
    tokens_per_s_low: 41.6
    tokens_per_s_high: 52
    first_token_ms: 1948
    first_token_ms_low: 1775
    first_token_ms_high: 2081
    first_token_ms_p95: 3307
    requests: 38242
    windows: 74
    price:
      input: 1.33
      output: 4.18
      cache_read: 0.247
    context: 202745
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 36
    tokens_per_s_high: 40
    first_token_ms: 1614
    first_token_ms_low: 1552
    first_token_ms_high: 1650
    first_token_ms_p95: 2714
    requests: 67056
    windows: 74
    price:
      input: 1.26
      output: 3.96
      cache_read: 0.234
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: baidu
    quantization: fp8
    tokens_per_s: 31
    tokens_per_s_low: 30
    tokens_per_s_high: 33
    first_token_ms: 1662
    first_token_ms_low: 1450
    first_token_ms_high: 1787
    first_token_ms_p95: 3429
    requests: 188260
    windows: 74
    price:
      input: 0.952
      output: 2.992
      cache_read: 0.1768
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: chutes
    quantization: fp8
    tokens_per_s: 31.2
    tokens_per_s_low: 24.5
    tokens_per_s_high: 39
    first_token_ms: 2261
    first_token_ms_low: 1970
    first_token_ms_high: 3115
    first_token_ms_p95: 15004
    requests: 11793
    windows: 72
    price:
      input: 0.98
      output: 3.08
      cache_read: 0.098
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: crusoe
    quantization: fp8
    tokens_per_s: 66
    tokens_per_s_low: 48
    tokens_per_s_high: 83.6
    first_token_ms: 672
    first_token_ms_low: 595
    first_token_ms_high: 789
    first_token_ms_p95: 3646
    requests: 38486
    windows: 74
    price:
      input: 1.2
      output: 4.4
      cache_read: 0.25
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 36
    tokens_per_s_low: 29.2
    tokens_per_s_high: 45
    first_token_ms: 951
    first_token_ms_low: 873
    first_token_ms_high: 1063
    first_token_ms_p95: 4596
    requests: 44446
    windows: 74
    price:
      input: 1.05
      output: 3.5
      cache_read: 0.205
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: digitalocean
    tokens_per_s: 21
    tokens_per_s_low: 17
    tokens_per_s_high: 23.8
    first_token_ms: 1075
    first_token_ms_low: 954
    first_token_ms_high: 1262
    first_token_ms_p95: 8124
    requests: 18224
    windows: 74
    price:
      input: 0.975
      output: 4.3
      cache_read: 0.26
    context: 163840
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: friendli
    tokens_per_s: 65
    tokens_per_s_low: 56.2
    tokens_per_s_high: 77
    first_token_ms: 246
    first_token_ms_low: 226
    first_token_ms_high: 267
    first_token_ms_p95: 1851
    requests: 72897
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 42
    tokens_per_s_low: 36.1
    tokens_per_s_high: 45
    first_token_ms: 2158
    first_token_ms_low: 2061
    first_token_ms_high: 2372
    first_token_ms_p95: 4286
    requests: 12835
    windows: 74
    price:
      input: 0.98
      output: 3.08
      cache_read: 0.182
    context: 202752
    tool_calls: false
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: nebius
    quantization: fp8
    tokens_per_s: 35
    tokens_per_s_low: 32.5
    tokens_per_s_high: 36.9
    first_token_ms: 606
    first_token_ms_low: 548
    first_token_ms_high: 735
    first_token_ms_p95: 4134
    requests: 7864
    windows: 74
    price:
      input: 1.4
      output: 4.4
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: novita
    quantization: fp8
    tokens_per_s: 34
    tokens_per_s_low: 31
    tokens_per_s_high: 37
    first_token_ms: 2434
    first_token_ms_low: 2164
    first_token_ms_high: 2866
    first_token_ms_p95: 5764
    requests: 11998
    windows: 73
    price:
      input: 1.38
      output: 4.4
      cache_read: 0.26
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: parasail
    quantization: fp8
    tokens_per_s: 60
    tokens_per_s_low: 50
    tokens_per_s_high: 68
    first_token_ms: 1290
    first_token_ms_low: 1036
    first_token_ms_high: 1553
    first_token_ms_p95: 8136
    requests: 8292
    windows: 57
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: phala
    tokens_per_s: 35
    tokens_per_s_low: 31
    tokens_per_s_high: 40
    first_token_ms: 2230
    first_token_ms_low: 2006
    first_token_ms_high: 2610
    first_token_ms_p95: 9451
    requests: 6723
    windows: 61
    price:
      input: 1.21
      output: 4.2
      cache_read: 0.6
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 47
    tokens_per_s_low: 42
    tokens_per_s_high: 51.9
    first_token_ms: 1474
    first_token_ms_low: 1293
    first_token_ms_high: 1684
    first_token_ms_p95: 3267
    requests: 28325
    windows: 74
    price:
      input: 1.19
      output: 3.74
      cache_read: 0.6
    context: 204800
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: streamlake
    quantization: fp8
    tokens_per_s: 40.5
    tokens_per_s_low: 32
    tokens_per_s_high: 48.8
    first_token_ms: 1472
    first_token_ms_low: 1152
    first_token_ms_high: 1956
    first_token_ms_p95: 3592
    requests: 70799
    windows: 74
    price:
      input: 0.966
      output: 3.036
      cache_read: 0.1794
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.1
    provider: venice
    quantization: fp8
    tokens_per_s: 37.5
    tokens_per_s_low: 28
    tokens_per_s_high: 44.8
    first_token_ms: 1260
    first_token_ms_low: 1192
    first_token_ms_high: 1393
    first_token_ms_p95: 3485
    requests: 13405
    windows: 74
    price:
      input: 1.54
      output: 4.84
      cache_read: 0.286
    context: 200000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: wafer.ai
    quantization: fp4
    tokens_per_s: 77
    tokens_per_s_low: 72
    tokens_per_s_high: 80
    first_token_ms: 986
    first_token_ms_low: 777
    first_token_ms_high: 2358
    first_token_ms_p95: 4612
    requests: 12439
    windows: 74
    price:
      input: 1
      output: 3.2
      cache_read: 0.1
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.1
    provider: zai
    quantization: fp8
    tokens_per_s: 31.5
    tokens_per_s_low: 22
    tokens_per_s_high: 41
    first_token_ms: 6803
    first_token_ms_low: 3662
    first_token_ms_high: 8445
    first_token_ms_p95: 11108
    requests: 151381
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: akashml
    quantization: fp8
    tokens_per_s: 37
    tokens_per_s_low: 34
    tokens_per_s_high: 43.8
    first_token_ms: 1445
    first_token_ms_low: 1070
    first_token_ms_high: 1962
    first_token_ms_p95: 7284
    requests: 55839
    windows: 74
    price:
      input: 0.77
      output: 2.42
      cache_read: 0.143
    context: 96890
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: qwen
    quantization: fp8
    tokens_per_s: 45
    tokens_per_s_low: 40
    tokens_per_s_high: 52
    first_token_ms: 1540
    first_token_ms_low: 1222
    first_token_ms_high: 1862
    first_token_ms_p95: 7627
    requests: 227111
    windows: 74
    price:
      input: 0.966
      output: 3.036
      cache_read: 0.1932
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: qwen
    variant: fast
    quantization: fp8
    tokens_per_s: 68
    tokens_per_s_low: 62
    tokens_per_s_high: 74
    first_token_ms: 1304
    first_token_ms_low: 1079
    first_token_ms_high: 1514
    first_token_ms_p95: 7642
    requests: 209730
    windows: 74
    price:
      input: 2.31
      output: 7.26
      cache_read: 0.462
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: ambient
    quantization: fp8
    tokens_per_s: 49.5
    tokens_per_s_low: 33.2
    tokens_per_s_high: 71.4
    first_token_ms: 1173
    first_token_ms_low: 927
    first_token_ms_high: 1732
    first_token_ms_p95: 4598
    requests: 29270
    windows: 74
    price:
      input: 1.05
      output: 4.4
      cache_read: 0.2
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: atlas-cloud
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 35
    tokens_per_s_high: 42
    first_token_ms: 1740
    first_token_ms_low: 1514
    first_token_ms_high: 2116
    first_token_ms_p95: 9063
    requests: 151651
    windows: 74
    price:
      input: 1.26
      output: 3.96
      cache_read: 0.234
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: baidu
    quantization: fp8
    tokens_per_s: 49
    tokens_per_s_low: 44.2
    tokens_per_s_high: 57.8
    first_token_ms: 1240
    first_token_ms_low: 988
    first_token_ms_high: 1467
    first_token_ms_p95: 4481
    requests: 1020493
    windows: 74
    price:
      input: 0.91
      output: 2.86
      cache_read: 0.169
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: baseten
    quantization: fp8
    tokens_per_s: 74
    tokens_per_s_low: 63
    tokens_per_s_high: 79.8
    first_token_ms: 1569
    first_token_ms_low: 1342
    first_token_ms_high: 1801
    first_token_ms_p95: 5375
    requests: 76207
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.14
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: baseten
    variant: fast
    quantization: fp8
    tokens_per_s: 131.5
    tokens_per_s_low: 115.2
    tokens_per_s_high: 155.5
    first_token_ms: 1444
    first_token_ms_low: 913
    first_token_ms_high: 1698
    first_token_ms_p95: 5988
    requests: 130019
    windows: 74
    price:
      input: 2.1
      output: 6.6
      cache_read: 0.21
    context: 524288
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: cloudflare
    tokens_per_s: 66.2
    tokens_per_s_low: 55.6
    tokens_per_s_high: 77.8
    first_token_ms: 2288
    first_token_ms_low: 1693
    first_token_ms_high: 3553
    first_token_ms_p95: 11712
    requests: 17998
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: cloudflare
    variant: fast
    tokens_per_s: 87.5
    tokens_per_s_low: 71.5
    tokens_per_s_high: 107
    first_token_ms: 990
    first_token_ms_low: 809
    first_token_ms_high: 1137
    first_token_ms_p95: 4342
    requests: 63810
    windows: 73
    price:
      input: 2.1
      output: 6.6
      cache_read: 0.21
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: coreweave
    quantization: fp4
    tokens_per_s: 104
    tokens_per_s_low: 89
    tokens_per_s_high: 113
    first_token_ms: 693
    first_token_ms_low: 638
    first_token_ms_high: 785
    first_token_ms_p95: 2760
    requests: 4374405
    windows: 73
    price:
      input: 0.76
      output: 2.42
      cache_read: 0.14
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: crusoe
    quantization: fp8
    tokens_per_s: 83
    tokens_per_s_low: 71.5
    tokens_per_s_high: 98
    first_token_ms: 831
    first_token_ms_low: 674
    first_token_ms_high: 1036
    first_token_ms_p95: 9574
    requests: 112137
    windows: 51
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: decart
    quantization: fp4
    tokens_per_s: 66
    tokens_per_s_low: 58.2
    tokens_per_s_high: 73.8
    first_token_ms: 1079
    first_token_ms_low: 841
    first_token_ms_high: 1412
    first_token_ms_p95: 6122
    requests: 915377
    windows: 74
    price:
      input: 0.72
      output: 1.8
      cache_read: 0.12
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: deepinfra
    quantization: fp4
    tokens_per_s: 39
    tokens_per_s_low: 32
    tokens_per_s_high: 51
    first_token_ms: 1357
    first_token_ms_low: 1077
    first_token_ms_high: 1684
    first_token_ms_p95: 10154
    requests: 313014
    windows: 74
    price:
      input: 0.75
      output: 2.4
      cache_read: 0.14
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: digitalocean
    tokens_per_s: 47
    tokens_per_s_low: 33.2
    tokens_per_s_high: 57
    first_token_ms: 1236
    first_token_ms_low: 1002
    first_token_ms_high: 1612
    first_token_ms_p95: 4106
    requests: 65121
    windows: 74
    price:
      input: 0.7
      output: 2.2
      cache_read: 0.119998
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: fireworks
    tokens_per_s: 45
    tokens_per_s_low: 41.1
    tokens_per_s_high: 48
    first_token_ms: 1232
    first_token_ms_low: 1117
    first_token_ms_high: 1379
    first_token_ms_p95: 8439
    requests: 372205
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.14
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: fireworks
    variant: fast
    tokens_per_s: 86
    tokens_per_s_low: 74
    tokens_per_s_high: 109
    first_token_ms: 1438
    first_token_ms_low: 1079
    first_token_ms_high: 1795
    first_token_ms_p95: 6563
    requests: 209698
    windows: 73
    price:
      input: 2.1
      output: 6.6
      cache_read: 0.21
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: friendli
    tokens_per_s: 96
    tokens_per_s_low: 64
    tokens_per_s_high: 112.5
    first_token_ms: 862
    first_token_ms_low: 567
    first_token_ms_high: 1112
    first_token_ms_p95: 6697
    requests: 447746
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: gmicloud
    quantization: fp8
    tokens_per_s: 38
    tokens_per_s_low: 26.6
    tokens_per_s_high: 44
    first_token_ms: 2254
    first_token_ms_low: 1903
    first_token_ms_high: 3519
    first_token_ms_p95: 9507
    requests: 719336
    windows: 74
    price:
      input: 0.924
      output: 2.904
      cache_read: 0.1716
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: inceptron
    quantization: fp4
    tokens_per_s: 31
    tokens_per_s_low: 26.2
    tokens_per_s_high: 35.8
    first_token_ms: 898
    first_token_ms_low: 646
    first_token_ms_high: 1410
    first_token_ms_p95: 6621
    requests: 180107
    windows: 74
    price:
      input: 0.75
      output: 2.9
      cache_read: 0.17
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: morph
    tokens_per_s: 40
    tokens_per_s_low: 32.1
    tokens_per_s_high: 46.5
    first_token_ms: 1796
    first_token_ms_low: 1566
    first_token_ms_high: 2092
    first_token_ms_p95: 7772
    requests: 38613
    windows: 70
    price:
      input: 1.1
      output: 4.1
      cache_read: 0.22
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: novita
    quantization: fp8
    tokens_per_s: 28.5
    tokens_per_s_low: 24.2
    tokens_per_s_high: 33
    first_token_ms: 2492
    first_token_ms_low: 2134
    first_token_ms_high: 2836
    first_token_ms_p95: 9122
    requests: 1369929
    windows: 74
    price:
      input: 0.5586
      output: 1.7556
      cache_read: 0.10374
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: parasail
    quantization: fp4
    tokens_per_s: 94
    tokens_per_s_low: 84
    tokens_per_s_high: 110.8
    first_token_ms: 1002
    first_token_ms_low: 850
    first_token_ms_high: 1155
    first_token_ms_p95: 5244
    requests: 77960
    windows: 71
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 262144
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: phala
    tokens_per_s: 43.5
    tokens_per_s_low: 33
    tokens_per_s_high: 55.2
    first_token_ms: 1360
    first_token_ms_low: 1188
    first_token_ms_high: 1705
    first_token_ms_p95: 5147
    requests: 44188
    windows: 70
    price:
      input: 1.134
      output: 3.564
      cache_read: 0.2106
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: sail-research
    quantization: fp8
    tokens_per_s: 29.5
    tokens_per_s_low: 21
    tokens_per_s_high: 35.8
    first_token_ms: 1340
    first_token_ms_low: 1102
    first_token_ms_high: 1589
    first_token_ms_p95: 4998
    requests: 123854
    windows: 74
    price:
      input: 0.9
      output: 3.15
      cache_read: 0.18
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: siliconflow
    quantization: fp8
    tokens_per_s: 34.5
    tokens_per_s_low: 32
    tokens_per_s_high: 41.8
    first_token_ms: 2470
    first_token_ms_low: 1934
    first_token_ms_high: 3081
    first_token_ms_p95: 10178
    requests: 958034
    windows: 74
    price:
      input: 1.19
      output: 3.74
      cache_read: 0.221
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: streamlake
    quantization: fp8
    tokens_per_s: 28
    tokens_per_s_low: 25
    tokens_per_s_high: 32
    first_token_ms: 2137
    first_token_ms_low: 1798
    first_token_ms_high: 2426
    first_token_ms_p95: 7825
    requests: 1083989
    windows: 74
    price:
      input: 0.56
      output: 1.76
      cache_read: 0.104
    context: 1024000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: true
  - id: z-ai/glm-5.2
    provider: together
    tokens_per_s: 58
    tokens_per_s_low: 50
    tokens_per_s_high: 72
    first_token_ms: 1039
    first_token_ms_low: 871
    first_token_ms_high: 1173
    first_token_ms_p95: 11394
    requests: 546608
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 512000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: venice
    quantization: fp8
    tokens_per_s: 41
    tokens_per_s_low: 36
    tokens_per_s_high: 45
    first_token_ms: 1638
    first_token_ms_low: 1408
    first_token_ms_high: 1868
    first_token_ms_p95: 8157
    requests: 118723
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 1000000
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: wafer.ai
    quantization: fp4
    tokens_per_s: 70.8
    tokens_per_s_low: 55
    tokens_per_s_high: 80.8
    first_token_ms: 2452
    first_token_ms_low: 1533
    first_token_ms_high: 3146
    first_token_ms_p95: 9129
    requests: 28291
    windows: 74
    price:
      input: 1.26
      output: 3.96
      cache_read: 0.234
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: wafer.ai
    variant: fast
    quantization: fp4
    tokens_per_s: 81
    tokens_per_s_low: 70
    tokens_per_s_high: 87
    first_token_ms: 3597
    first_token_ms_low: 2871
    first_token_ms_high: 4638
    first_token_ms_p95: 9501
    requests: 23164
    windows: 61
    price:
      input: 2.1
      output: 6.6
      cache_read: 0.21
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5.2
    provider: zai
    quantization: fp8
    tokens_per_s: 39
    tokens_per_s_low: 32.2
    tokens_per_s_high: 44
    first_token_ms: 3402
    first_token_ms_low: 3241
    first_token_ms_high: 3850
    first_token_ms_p95: 7929
    requests: 869939
    windows: 74
    price:
      input: 1.4
      output: 4.4
      cache_read: 0.26
    context: 1048576
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
  - id: z-ai/glm-5v-turbo
    provider: zai
    quantization: fp8
    tokens_per_s: 33.5
    tokens_per_s_low: 31
    tokens_per_s_high: 41
    first_token_ms: 4968
    first_token_ms_low: 4180
    first_token_ms_high: 5651
    first_token_ms_p95: 15810
    requests: 110406
    windows: 74
    price:
      input: 1.2
      output: 4
      cache_read: 0.24
    context: 202752
    tool_calls: true
    trains_on_prompts: false
    retains_prompts: false
