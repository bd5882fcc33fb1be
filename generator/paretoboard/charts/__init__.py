"""Records to charts: what to draw, its table and its sources."""
