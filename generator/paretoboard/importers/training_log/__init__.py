"""Logs of training runs, in the formats that trainers and their loggers write."""
