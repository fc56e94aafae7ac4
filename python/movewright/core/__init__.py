"""What every game shares. Nothing here knows the rules of any."""
