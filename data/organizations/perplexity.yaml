name: Perplexity
