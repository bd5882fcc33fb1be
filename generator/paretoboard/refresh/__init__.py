"""`refresh`: the one part of paretoboard that fetches records over the network."""
