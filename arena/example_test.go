package arena_test

import (
	"fmt"
	"log"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func ExampleMatch() {
	// One player draws squares; the other spins on the spot.
	squares := func(stat arena.Stat) (arena.Turn, error) {
		if stat.TurnsLeft(stat.Mover())%4 == 0 {
			return arena.Right, nil
		}
		return arena.Straight, nil
	}
	spinner := func(arena.Stat) (arena.Turn, error) { return arena.Left, nil }

	record, err := arena.Match("squares", squares, "spinner", spinner, arena.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result := record.Result
	fmt.Println(record.Players[result.Winner.Index()], "wins on", result.Reason, result.Areas)
	// Output: squares wins on area [28 9]
}

func ExampleBoard() {
	setup, err := arena.Options{}.Setup()
	if err != nil {
		log.Fatal(err)
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		log.Fatal(err)
	}
	for !board.Over() {
		board.Move(arena.Straight)
	}
	result, _ := board.Result()
	fmt.Println("player", result.Mover, "hit the", result.Reason, "on move", board.MoveCount())
	// Output: player 1 hit the wall on move 15
}
