"""Putting a suite of tasks to models: the client, the journal, the graders and the record of a run."""
