"""Tables as Arrow arrays: CSV, TSV, JSON Lines and Parquet in, CSV out. pyarrow does the parsing."""
