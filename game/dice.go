package game

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// The streams of chance. Each floor has its own, so that nothing a player does
// changes the floors below. Their numbers are part of every edition: add to the end.
const (
	playStream = iota
	floorStream
	graveStream
	offerStream
	designStream
	shrineStream
	lairStream
	forkStream
	waveStream
)

// source seeds a stream through a hash, so that near seeds and streams share nothing.
func source(seed uint64, purpose, n int) *rand.PCG {
	sum := sha256.Sum256(binary.LittleEndian.AppendUint64([]byte{byte(purpose), byte(n)}, seed))
	return rand.NewPCG(binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:]))
}

func stream(seed uint64, purpose, n int) *rand.Rand { return rand.New(source(seed, purpose, n)) }

func chance(dice *rand.Rand, percent int) bool { return dice.IntN(100) < percent }

// between returns a number from low to high inclusive.
func between(dice *rand.Rand, low, high int) int { return low + dice.IntN(high-low+1) }

func pick[T any](dice *rand.Rand, choices []T) T { return choices[dice.IntN(len(choices))] }

func shuffle[T any](dice *rand.Rand, s []T) {
	dice.Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
}

// pickRow returns a row of a table, by weight. Some row must have one.
func pickRow[T any](dice *rand.Rand, table []T, weight func(*T) int) *T {
	total := 0
	for i := range table {
		total += weight(&table[i])
	}
	roll := dice.IntN(total)
	for i := 0; ; i++ {
		if roll -= weight(&table[i]); roll < 0 {
			return &table[i]
		}
	}
}
