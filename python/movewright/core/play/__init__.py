"""What every game and every position has."""
