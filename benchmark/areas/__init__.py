"""The areas of scripts/compare. Each lists its cases and targets, and prints its tables."""
