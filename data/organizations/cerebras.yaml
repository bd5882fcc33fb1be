name: Cerebras
