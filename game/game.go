// Package game holds the rules of Ashen Depths.
package game

// A Game is one run. It is not safe for concurrent use; its views are.
type Game struct{ turn int }

// New starts a run.
func New(Config) *Game { return &Game{} }

// Load restores a run from [Game.Save].
func Load([]byte) (*Game, error) { return &Game{}, nil }

// Apply plays one action and the monsters' answer. Its error is a [Refusal].
func (g *Game) Apply(Action) ([]Event, error) { g.turn++; return nil, nil }

// View returns what the player knows now.
func (g *Game) View() *View { return &View{Turn: g.turn, Depth: 1, Cells: make([]Cell, Width*Height)} }

// Save returns a snapshot of the run.
func (g *Game) Save() ([]byte, error) { return []byte("{}"), nil }

// Summary returns the account of the run so far.
func (g *Game) Summary() Summary { return Summary{} }

// Kits lists the kits, the default first.
func Kits() []KitInfo { return nil }

// Bestiary lists every species, shallowest first.
func Bestiary() []Species { return nil }
