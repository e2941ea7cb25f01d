package dungeon

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// drawEnding covers the map with how a run ended, and leaves its last messages in view.
func drawEnding(c term.Canvas, t ui.Theme, state runs.State, own bool) {
	const boxWidth, boxHeight, artWidth = 80, 20, 27
	width, height := c.Size()
	ending := state.Ending
	summary := &ending.Summary
	box := t.Box(ui.Middle(c.Sub(0, 0, width, layoutOf(width, height).mapHeight), boxWidth, boxHeight), "")
	innerWidth, innerHeight := box.Size()

	headline, ink, art := "You have died", ui.Blood, grave
	story := fmt.Sprintf("%s the %s %s.", state.Name, capital(string(summary.Kit)), fateOf(summary))
	switch summary.Outcome {
	case game.Won:
		headline, ink, art = "Victory!", ui.Gold, crown
	case game.Abandoned, game.Playing:
		headline, ink, art = "Run abandoned", ui.Ash, torch
	}
	switch {
	case !own:
		headline = "The run is over"
	case state.Race != nil:
		var reason string
		headline, reason = raceVerdict(state.Race)
		story = reason + " " + story
		if state.Race.Result == runs.RaceWon {
			ink, art = ui.Gold, crown
		}
	}
	art.draw(box.Sub(0, 0, artWidth, innerHeight), t)

	p := pen{canvas: box.Sub(artWidth+2, 0, innerWidth-artWidth-2, innerHeight), theme: t, y: 1}
	p.bold(ink, headline).next().paragraph(ui.Bone, story).next()
	p.text(ui.Ash, "Score  ").bold(ui.Gold, words.Number(summary.Score)).next()
	figure := func(x int, name string, value int) {
		p.x = x
		p.text(ui.Ash, name+"  ").text(ui.Bone, words.Number(value))
	}
	figure(0, "Depth", summary.Depth)
	figure(18, "Level", summary.Hero.Level)
	p.next()
	figure(0, "Turns", summary.Turns)
	figure(18, "Kills", summary.Hero.Kills)
	if state.Slot != store.SlotDaily && state.Race == nil { // others may still be playing those
		p.next().text(ui.Ash, "Seed   ").text(ui.Dim, fmt.Sprint(ending.Seed))
	}
	p.next().next()
	if own {
		p.paragraph(ui.Frost, standing(state))
	}
	earned := ""
	for _, key := range ending.Feats {
		earned = joined(", ", earned, feats.ByKey(key).Name().String())
	}
	if earned != "" {
		p.paragraph(ui.Gold, "♦ Earned: "+earned+".")
	}
	if summary.Outcome == game.Died {
		p.paragraph(ui.Ash, lesson(summary))
	}
	if summary.Outcome == game.Won {
		build := joined(", ", summary.Hero.Weapon, summary.Hero.Armour)
		for _, talent := range summary.Hero.Talents {
			build = joined(", ", build, talent.Name)
		}
		p.paragraph(ui.Ash, "Won with "+build+".")
	}
}

func fateOf(summary *game.Summary) string {
	switch summary.Outcome {
	case game.Playing:
		return fmt.Sprint("ended the race on floor ", summary.Depth)
	case game.Died:
		return "was " + words.Fate(summary.Outcome, summary.CauseNoun, summary.Depth).String()
	}
	return words.Fate(summary.Outcome, summary.CauseNoun, summary.Depth).String()
}

// standing says where a run leaves its player on its board.
func standing(state runs.State) string {
	best, board := state.Ending.Best, "overall"
	if state.Slot == store.SlotDaily {
		board = "for the day"
	}
	rank := fmt.Sprintf("rank %s of %s %s", words.Number(best.Rank), words.Number(state.Ending.Players), board)
	switch {
	case state.Slot == store.SlotRace:
		return ""
	case state.Slot == store.SlotPractice:
		return "Practice is unranked."
	case !state.Ranked:
		return "Guests are unranked. Connect with an SSH key to get on the boards."
	case best.Rank == 0:
		return ""
	case state.Slot == store.SlotDaily:
		return capital(rank) + "."
	case best.Run.ID == state.ID:
		return "Your best run yet: " + rank + "."
	}
	return fmt.Sprintf("Your best is still %s: %s.", words.Number(best.Run.Score), rank)
}

// lesson draws something from a death: a cure left undrunk, or else the killer's rule.
func lesson(summary *game.Summary) string {
	for _, item := range summary.Pack {
		if item.Heal > 0 {
			return "Still in the pack: " + itemName(&item) + "."
		}
	}
	for _, species := range game.Bestiary() {
		if species.Key == summary.Killer {
			return "Know the " + species.Name + ". " + species.Rule
		}
	}
	return ""
}
