"""What a run of tasks shows, and how sure that is. The task is the unit throughout."""
