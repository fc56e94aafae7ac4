"""Who plays whom, and the threads, processes and clusters that play the games."""
