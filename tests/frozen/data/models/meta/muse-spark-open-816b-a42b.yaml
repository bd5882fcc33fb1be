name: Muse-Spark-Open-816B-A42B
aliases:
  - muse-spark-open
released: 2026-10-15
source:
  - title: Epoch AI (mirror)
    url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/frontiermath_tiers_1_3_v2.csv"
    checked: 2026-12-25
