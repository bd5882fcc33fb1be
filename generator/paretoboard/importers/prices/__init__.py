"""Price feeds. Each reads its format into listings, and `feed` turns those into price history."""
