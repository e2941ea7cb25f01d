// A starter bot that claims squares and never crashes while it has a safe move.
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type message struct {
	Type       string
	Seq, Moves int
	Size       [2]int
	Bands      [][]int // null decodes as 0
	Me         struct{ ID, X, Y, Direction int }
}

func main() {
	fmt.Println(`{"protocol": 1}`)
	for in := json.NewDecoder(os.Stdin); ; {
		var now message
		if in.Decode(&now) != nil {
			return
		}
		if now.Type == "move" {
			fmt.Printf("{\"seq\": %d, \"turn\": %q}\n", now.Seq, choose(now))
		}
	}
}

func choose(now message) string {
	wishes := []string{"straight", "right", "left"}
	if now.Moves/2%4 == 3 {
		wishes = []string{"right", "straight", "left"}
	}
	for _, turn := range wishes {
		heading := (now.Me.Direction + map[string]int{"right": 1, "left": 3}[turn]) % 4
		x, y := now.Me.X+[]int{1, 0, -1, 0}[heading], now.Me.Y+[]int{0, 1, 0, -1}[heading]
		if x >= 0 && x < now.Size[0] && y >= 0 && y < now.Size[1] && now.Bands[x][y] != now.Me.ID {
			return turn
		}
	}
	return "straight"
}
