name: Snowflake Cortex
kind: cloud
url: "https://docs.snowflake.com/en/user-guide/snowflake-cortex/cortex-rest-api"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
