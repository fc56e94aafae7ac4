"""GameOne's position files and records."""
