// Package arena holds the rules of paper band, a game for two in which each
// player drags a band out of its territory and claims what the band encloses
// on getting home.
//
// [Match] plays two control functions against each other on the clock and
// returns a [Record]. A [Board] is the same game with no clock, stepped one
// move at a time. The rules are deterministic, so a [Setup] and a list of moves
// are a whole match: anyone who has them can rebuild every position.
//
// Matches and boards share no state, and any number may run at once.
package arena
