"""GameOne in the browser."""
