"""The searches behind every verdict, solution and count."""
