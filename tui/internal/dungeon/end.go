package dungeon

import (
	"fmt"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/feats"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/internal/words"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// endPage is the state of the screen that follows a run.
type endPage struct {
	opened  bool
	lifted  bool   // to show the last map
	share   string // a daily's text to paste
	sharing bool
}

func (e *endPage) open(env *ui.Env, state hub.RunState) {
	e.opened = true
	if state.Slot != store.SlotDaily {
		return
	}
	run := state.Ending
	result := words.DailyResult{
		Day: string(state.Day), Won: run.Won, Depth: run.Depth, Turns: run.Turns, Score: run.Score,
		Rank: run.Best.Rank, Players: run.Players,
	}
	if account, err := env.Session.Hub().Store().Account(run.Account); err == nil { // else the streak is left out
		result.Streak = account.Streak.Days
	}
	if env.Address != "" {
		result.Command = "ssh " + env.Address
	}
	e.share = result.Share()
}

// canRestart reports whether the slot takes another run straight away.
func (p *playScreen) canRestart() bool {
	return p.state.Slot == store.SlotRanked || p.state.Slot == store.SlotPractice
}

// pressAtEnd uses no key that moves or fights by default, for some may still be arriving.
func (p *playScreen) pressAtEnd(key ui.Key) {
	ending, name := p.state.Ending, key.Folded()
	cmd, _ := p.lookup(key)
	switch {
	case p.end.sharing || p.end.lifted:
		if name == "esc" || name == "enter" || name == "v" {
			p.end.sharing, p.end.lifted = false, false
		} else if p.end.lifted {
			p.inspect(cmd)
		}
	case name == "enter" && p.canRestart():
		seed := hub.RandomSeed()
		if p.state.Slot == store.SlotPractice {
			seed = ending.Seed
		}
		p.env.Close(p)
		begin(p.env, p.state.Slot, ending.Summary.Kit, seed)
	case name == "esc", name == "enter":
		p.env.Close(p)
	case name == "c" && p.end.share != "":
		p.end.sharing = true
	case name == "c" && p.canRestart():
		p.env.Close(p)
		Play(p.env, p.state.Slot)
	case name == "v":
		p.end.lifted = true
	case name == "m":
		p.env.Open.Morgue(ending.ID.String())
	case name == "r":
		Replay(p.env, ending.ID)
	case name == "t" && p.state.Race != nil:
		p.offerPhrases()
	}
}

func (p *playScreen) drawEnd(c term.Canvas) {
	t := p.env.Theme
	if p.end.sharing { // against the left edge, so that selecting it takes nothing else
		t.Page(c, "Your result", "Select it and copy. It gives nothing away.", ui.Hint("esc", "back"))
		ui.Paragraph(c, 4, p.end.share, t.Style(ui.Bone))
		return
	}
	p.draw(c, t)
	if p.end.lifted {
		t.Hints(c, p.keys.hint(cmdLook, "look"), p.keys.hint(cmdPack, "pack"), p.keys.hint(cmdHistory, "messages"), ui.Hint("esc", "back"))
		return
	}
	drawEnding(c, t, p.state, true)
	var hints []ui.KeyHint
	switch {
	case p.state.Slot == store.SlotPractice:
		hints = append(hints, ui.Hint("enter", "try again"), ui.Hint("c", "change seed"))
	case p.canRestart():
		hints = append(hints, ui.Hint("enter", "play again"), ui.Hint("c", "change kit"))
	case p.end.share != "":
		hints = append(hints, ui.Hint("c", "text to share"))
	default:
		hints = append(hints, ui.Hint("t", "say"))
	}
	t.Hints(c, append(hints, ui.Hint("m", "morgue"), ui.Hint("r", "replay"), ui.Hint("v", "last map"), ui.Hint("esc", "menu"))...)
}

// drawEnding covers the map with how a run ended, and leaves its last messages in view.
func drawEnding(c term.Canvas, t ui.Theme, state hub.RunState, own bool) {
	const boxWidth, boxHeight, artWidth = 80, 20, 27
	width, height := c.Size()
	ending := state.Ending
	summary := &ending.Summary
	box := t.Box(ui.Middle(c.Sub(0, 0, width, layoutOf(width, height).mapHeight), boxWidth, boxHeight), "")
	innerWidth, innerHeight := box.Size()

	headline, ink, art := "You have died", ui.Blood, grave
	story := fmt.Sprintf("%s the %s %s.", state.Name, summary.Kit, fateOf(summary))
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
		if state.Race.Result == hub.RaceWon {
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
	p.next().text(ui.Ash, "Seed   ").text(ui.Dim, fmt.Sprint(ending.Seed)).next().next()
	if own {
		p.paragraph(ui.Frost, standing(state))
	}
	earned := ""
	for _, key := range ending.Feats {
		earned = joined(", ", earned, feats.ByKey(key).Name)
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
		return "was " + words.Fate(summary.Outcome, summary.Cause, summary.Depth)
	}
	return words.Fate(summary.Outcome, summary.Cause, summary.Depth)
}

// standing says where a run leaves its player on its board.
func standing(state hub.RunState) string {
	best, board := state.Ending.Best, "of all time"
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
