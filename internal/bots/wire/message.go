package wire

import "github.com/ashen-depths/ashen-ssh/arena"

// message is a line from the host that shows a position.
type message struct {
	Type string `json:"type"`
	Seq  int    `json:"seq,omitzero"`
	*terms
	Result *arena.Result `json:"result,omitzero"`
	Last   bool          `json:"last,omitzero"`

	Missed    int     `json:"missed,omitzero"`
	Latency   float64 `json:"latency,omitzero"`
	RoundTrip float64 `json:"round_trip,omitzero"`

	Size     [2]int               `json:"size"`
	Moves    int                  `json:"moves"`
	TurnLeft [2]int               `json:"turnleft"`
	TimeLeft [2]float64           `json:"timeleft"`
	Players  [2]arena.FramePlayer `json:"players"`
	Me       arena.FramePlayer    `json:"me"`
	Enemy    arena.FramePlayer    `json:"enemy"`

	Changes []change `json:"changes,omitzero"` // if nil, "fields" and "bands" follow
}

// terms are the keys that only "start" has.
type terms struct {
	Protocol int         `json:"protocol"`
	Names    [2]string   `json:"names"`
	Rules    arena.Rules `json:"rules"`
	MaxTurn  int         `json:"max_turn"`
	MaxTime  float64     `json:"max_time"`
	Tick     float64     `json:"tick,omitzero"`
}

// change is a cell's x, y, new field and new band.
type change [4]any

// owner returns a player's id, or nil for nobody.
func owner(p arena.Player) any {
	if p == arena.Nobody {
		return nil
	}
	return int(p)
}
