"""A mutation fuzzer for the compiled readers. See docs/architecture.md."""
