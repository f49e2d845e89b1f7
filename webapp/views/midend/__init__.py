"""What every game's page does, written once. It knows no game, no level and no room."""
