name: Arcee
