"""Files as people write them: lines, fields, names, records and TOML."""
