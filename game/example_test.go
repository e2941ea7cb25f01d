package game_test

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
)

func Example() {
	run := game.New(game.Config{Seed: 1, Kit: game.Lancer})
	_, refusal := run.Apply(game.Descend())
	fmt.Println(refusal)

	if _, err := run.Apply(game.Wait()); err != nil {
		panic(err)
	}
	v := run.View()
	fmt.Printf("%s, turn %d: %d health and a %s\n", v.FloorName, v.Turn, v.Hero.HP, v.Hero.Weapon)
	// Output:
	// there are no stairs down here
	// Buried Gate, turn 1: 30 health and a spear
}
