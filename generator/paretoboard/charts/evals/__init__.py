"""A run of tasks as charts, tables and sentences."""
