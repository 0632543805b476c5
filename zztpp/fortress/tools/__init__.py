"""Scripts of orders, the sandbox, the benchmark fortress, and the export to ZZT."""
