package arena

// ParseMoves lets the tests write their moves as letters.
var ParseMoves = parseMoves
