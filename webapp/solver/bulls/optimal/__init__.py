"""The optimal strategy: its search, its proof, and the trees that ship."""
