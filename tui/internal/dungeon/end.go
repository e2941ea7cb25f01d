package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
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

func (e *endPage) open(env *ui.Env, state runs.State) {
	e.opened = true
	if state.Slot != store.SlotDaily {
		return
	}
	run := state.Ending
	result := words.DailyResult{
		Day: string(state.Day), Won: run.Won, Depth: run.Depth, Turns: run.Turns, Score: run.Score,
		Rank: run.Best.Rank, Players: run.Players,
	}
	if account, err := env.Session.Records.Account(run.Account); err == nil { // else the streak is left out
		result.Streak = account.Streak.Days
	}
	if env.Address != "" {
		result.Command = "ssh " + env.Address
	}
	e.share = result.Share(i18n.English)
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
		seed := runs.RandomSeed()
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
