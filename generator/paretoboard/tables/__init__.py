"""The one way from records to readers: DataFrames that the API, charts, reports and `table()` share."""
