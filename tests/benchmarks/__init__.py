"""Whole-process timings beside VW. See docs/performance.md."""
