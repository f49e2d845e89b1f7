"""Worksheets: any set of puzzles on paper, with its key and QR codes. They use no database."""
