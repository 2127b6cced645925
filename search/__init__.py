"""Terms, ranking, time and the choice of what to show: pure, and free of any store."""
