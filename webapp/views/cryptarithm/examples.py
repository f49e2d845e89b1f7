"""Folk classics that are one click away."""

EXAMPLES = (
    "SEND + MORE = MONEY",
    "DONALD + GERALD = ROBERT; D=5",
    "DONALD + GERALD = ROBERT",
    "TO + GO = OUT",
    "TWO + TWO = FOUR",
    "FORTY + TEN + TEN = SIXTY",
    "КОКА + КОЛА = ВОДА",
)
