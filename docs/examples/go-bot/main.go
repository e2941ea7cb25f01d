// A starter bot that claims squares, and never crashes while it has a safe move.
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

func main() {
	var now struct {
		Type       string
		Seq, Moves int
		Bands      [][]int // JSON's null leaves a cell as it was, so the loop starts each grid anew
		Me         struct{ ID, X, Y, Direction int }
	}
	fmt.Println(`{"protocol": 1}`)
	for in := json.NewDecoder(os.Stdin); in.Decode(&now) == nil; now.Bands = nil {
		wish := now.Moves / 2 % 4 / 3 // in quarter turns to the right: 1 on every fourth turn, else 0
		for _, turn := range []int{wish, 1 - wish, 3} {
			heading := (now.Me.Direction + turn) % 4
			x, y := now.Me.X+[]int{1, 0, -1, 0}[heading], now.Me.Y+[]int{0, 1, 0, -1}[heading]
			safe := x >= 0 && x < len(now.Bands) && y >= 0 && y < len(now.Bands[x]) && now.Bands[x][y] != now.Me.ID
			if now.Type == "move" && (safe || turn == 3) {
				fmt.Printf(`{"seq": %d, "turn": %q}`+"\n", now.Seq, []string{"straight", "right", 3: "left"}[turn])
				break
			}
		}
	}
}
