name: Databricks
