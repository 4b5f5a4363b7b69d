"""The mathematics of perplexity."""
