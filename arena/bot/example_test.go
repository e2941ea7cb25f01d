package bot_test

import (
	"fmt"
	"log"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
)

// A house bot is a sparring partner for a player of your own.
func Example() {
	name := bot.Names()[0]
	house, err := bot.New(name, 1)
	if err != nil {
		log.Fatal(err)
	}
	spinner := func(arena.Stat) (arena.Turn, error) { return arena.Left, nil }

	record, err := arena.Match("spinner", spinner, name, house.Play, arena.Options{MaxTurn: 100})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Players[record.Result.Winner.Index()], "wins on", record.Result.Reason)
	// Output: rat wins on area
}

func ExampleNames() {
	fmt.Println(bot.Names())
	// Output: [rat moth hare ghoul spider wraith knight warden]
}

// Move drives a board with no clock, a move at a time.
func ExampleBot_Move() {
	setup, err := arena.Options{MaxTurn: 50}.Setup()
	if err != nil {
		log.Fatal(err)
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		log.Fatal(err)
	}
	var seats [2]*bot.Bot // a bot plays one seat of one game
	for i := range seats {
		if seats[i], err = bot.New(bot.Names()[i], 1); err != nil {
			log.Fatal(err)
		}
	}
	for !board.Over() {
		board.Move(seats[board.Mover().Index()].Move(board.View))
	}
	result, _ := board.Result()
	fmt.Println("decided on", result.Reason, "after", board.MoveCount(), "moves")
	// Output: decided on area after 100 moves
}
