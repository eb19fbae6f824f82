"""VW's CSV format: --csv. Ordinary tables, whose headers know nothing of VW, are read by `formats.tables`."""
