package mapview

import (
	"slices"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Effects are the passing marks of what just happened.
type Effects struct {
	numbers []number
	streaks []game.Point // the flight of shots and the reach of blasts
	Trail   []game.Point // where a long command led the hero
}

// A number is the harm or the healing that one cell took.
type number struct {
	at           game.Point
	amount       int
	healed, hero bool
}

// Clear takes them all away.
func (e *Effects) Clear() {
	e.numbers, e.streaks, e.Trail = e.numbers[:0], e.streaks[:0], nil
}

// Empty reports whether there is nothing to clear.
func (e *Effects) Empty() bool { return len(e.numbers)+len(e.streaks)+len(e.Trail) == 0 }

// HasNumbers reports whether anyone was hurt or healed.
func (e *Effects) HasNumbers() bool { return len(e.numbers) > 0 }

// add notes the events of a view's latest action.
func (e *Effects) add(v *game.View) {
	for _, event := range v.Events {
		switch event.Kind {
		case game.EventShot:
			e.streaks = append(e.streaks, Between(event.From, event.At)...)
			e.count(v, event)
		case game.EventHit, game.EventSneakHit, game.EventHeavyHit, game.EventHurt, game.EventHealed:
			e.count(v, event)
		case game.EventExploded:
			e.blast(v, event.At, event.Amount)
		}
	}
}

func (e *Effects) count(v *game.View, event game.Event) {
	n := number{at: event.At, healed: event.Kind == game.EventHealed, hero: event.TargetNoun == game.TheHero}
	if n.hero {
		n.at = v.Hero.At
	}
	i := slices.IndexFunc(e.numbers, func(other number) bool { return other.at == n.at && other.healed == n.healed })
	if i < 0 {
		i, e.numbers = len(e.numbers), append(e.numbers, n)
	}
	e.numbers[i].amount += event.Amount
}

func (e *Effects) blast(v *game.View, centre game.Point, radius int) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if p := centre.Add(game.Point{X: x, Y: y}); x*x+y*y <= radius*radius+radius && v.At(p).Visible() {
				e.streaks = append(e.streaks, p)
			}
		}
	}
}

// Between returns the cells on the straight line from a to b, without its ends.
func Between(a, b game.Point) []game.Point {
	var cells []game.Point
	steps := a.Distance(b)
	for i := 1; i < steps; i++ {
		along := func(from, to int) int { return (2*(from*(steps-i)+to*i) + steps) / (2 * steps) }
		cells = append(cells, game.Point{X: along(a.X, b.X), Y: along(a.Y, b.Y)})
	}
	return cells
}

// drawUnder draws what figures may cover.
func (e *Effects) drawUnder(m mapCanvas) {
	for _, p := range e.Trail {
		m.dot(p, ui.Ash)
	}
	for _, p := range e.streaks {
		m.dot(p, ui.Bone)
	}
}

// numberPlaces lists where a number may float, in order of preference.
var numberPlaces = [...]game.Point{{Y: -1}, {Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {Y: -2}, {Y: 2}}

// drawOver floats each number beside its cell, where it hides no creature and no threat.
func (e *Effects) drawOver(m mapCanvas) {
	taken := make([]game.Point, 0, 12)
	for _, n := range e.numbers {
		sign, ink := "-", ui.Gold
		switch {
		case n.healed:
			sign, ink = "+", ui.Poison
		case n.amount == 0:
			sign, ink = " ", ui.Ash
		case n.hero:
			ink = ui.Blood
			if !m.view.At(n.at).Threatened() {
				m.tint(n.at, m.palette.struck)
			}
		}
		text := sign + strconv.Itoa(n.amount)
		for _, offset := range numberPlaces {
			p := n.at.Add(offset)
			spills := len(text) > tileWidth && m.occupied(p.Add(game.Point{X: -1}))
			if !spills && !m.occupied(p) && !m.view.At(p).Threatened() && !slices.Contains(taken, p) {
				taken = append(taken, p, p.Add(game.Point{X: -1}), p.Add(game.Point{X: 1})) // or two would read as one
				x, y := m.camera.Place(p)
				m.canvas.Text(x+tileWidth-len(text), y, text, m.palette.theme.Bold(ink))
				break
			}
		}
	}
}
