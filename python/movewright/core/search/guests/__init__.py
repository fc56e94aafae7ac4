"""What users' bots need: their own modules, their own processes, and the engine protocol."""
