name: Qwen3-0.6B
source: {title: reasoning-from-scratch, url: "https://github.com/rasbt/reasoning-from-scratch/blob/f79c9cd0ae7d824aa4e9a9bc2ca4a85167f81958/ch07/02_logs/7_3_plus_tracking_metrics.csv", checked: 2026-12-25, reporter: secondary}
