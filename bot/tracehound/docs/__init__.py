"""A repository's own README, FAQ and troubleshooting pages, as a source of answers."""
