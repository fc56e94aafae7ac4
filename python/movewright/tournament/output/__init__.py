"""Results for people and for spreadsheets."""
