package autopilot

import (
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

func TestExploringLeavesALairForLastAndAsksAtItsGate(t *testing.T) {
	v := scene("######", " ..@. ", "######")
	gate := game.Point{X: 4, Y: 1}
	v.Sealed, v.Cells[gate.Y][gate.X] = true, game.Cell(game.Gate)
	var pilot Pilot
	if action, _ := pilot.Explore().Next(v); action != game.Move(west) {
		t.Errorf("with more to see: %v", action)
	}
	v.Cells[1][0] = game.Cell(game.Wall)
	task := pilot.Explore()
	if action, _ := task.Next(v); action != game.Move(east) {
		t.Errorf("with nothing else to see: %v", action)
	}
	v.Hero.At = gate
	if _, stop := task.Next(v); stop != AtGate {
		t.Errorf("at the gate: %q", stop)
	}
	if action, _ := pilot.Explore().Next(v); action != game.Move(east) {
		t.Errorf("asked again: %v", action)
	}
}

func TestExploringWarnsAtAGateThatSomethingElseStoppedItOn(t *testing.T) {
	v := scene("#####", "#..@ ", "#####")
	v.Sealed, v.Cells[1][3] = true, game.Cell(game.Gate)
	var pilot Pilot
	if _, stop := pilot.Explore().Next(v); stop != AtGate {
		t.Errorf("at first: %q", stop)
	}
	if action, _ := pilot.Explore().Next(v); action != game.Move(east) {
		t.Errorf("asked again: %v", action)
	}
}

func TestTabStopsAtAParry(t *testing.T) {
	v := scene("@f")
	v.Monsters[0].Statuses, v.Monsters[0].DamageTaken = []game.Status{{Kind: game.Parrying, Turns: 1}}, 0
	if _, stop := new(Pilot).Fight().Next(v); stop != Parry {
		t.Errorf("stop: %q", stop)
	}
}
