package dungeon

import (
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// afterRun is the state of the screen that follows a run.
type afterRun struct {
	opened bool
	lifted bool // to show the last map
	pager  ui.Pager
}

// shareText is a daily's result, to paste to friends.
func shareText(env *ui.Env, state runs.State) string {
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
	return result.Share(env.Lang)
}

// pressAtEnd uses no key that moves or fights by default, for some may still be arriving.
func (p *playScreen) pressAtEnd(key ui.Key) {
	ending, kind, name := p.state.Ending, p.kind(), key.Folded()
	cmd, _ := p.Lookup(key)
	switch {
	case cmd == keymap.Load && ending.Bookmarked():
		p.reopen()
	case p.end.lifted && (name == "esc" || name == "enter" || name == "v"), !p.end.lifted && name == "v":
		p.end.lifted = !p.end.lifted
		p.refresh()
	case p.end.lifted:
		p.inspect(cmd)
	case name == "enter" && kind.Repeatable():
		again := ending.Setup()
		if kind.Seeding != runkind.Chosen {
			again.Edition = 0 // a new descent takes the newest
		}
		p.env.Close(p)
		begin(p.env, p.state.Slot, again)
	case name == "esc", name == "enter":
		p.env.Close(p)
	case name == "c" && kind.OneTryADay:
		pages.Share(p.env, shareText(p.env, p.state))
	case name == "c" && kind.Repeatable():
		p.env.Close(p)
		Play(p.env, p.state.Slot)
	case name == "m":
		p.env.Open.Morgue(ending.ID.String())
	case name == "r":
		Replay(p.env, ending.ID)
	case name == "t" && kind.Raced:
		p.offerPhrases()
	default:
		p.cover.Update(key)
	}
}

// reopen goes back to the last save of a practice run that has ended.
func (p *playScreen) reopen() {
	run, err := p.run.Reopen()
	if err == nil {
		p.env.Close(p)
	}
	open(p.env, run, err)
}

func (p *playScreen) endingPage() ui.Page {
	env := p.env
	var hints []ui.KeyHint
	if p.state.Ending.Bookmarked() {
		hints = append(hints, p.keys.Hint(keymap.Load, "dungeon.hint.load"))
	}
	switch kind := p.kind(); {
	case kind.Seeding == runkind.Chosen:
		hints = append(hints, env.Hint("enter", "dungeon.hint.try_again"), env.Hint("c", "dungeon.hint.change_seed"))
	case kind.Repeatable():
		hints = append(hints, env.Hint("enter", "dungeon.hint.play_again"), env.Hint("c", "dungeon.hint.change_kit"))
	case kind.OneTryADay:
		hints = append(hints, env.Hint("c", "dungeon.hint.share"))
	default:
		hints = append(hints, env.Hint("t", "dungeon.hint.say"))
	}
	hints = append(hints, env.Hint("m", "dungeon.hint.morgue"), env.Hint("r", "dungeon.hint.replay"),
		env.Hint("v", "dungeon.hint.last_map"), env.Hint("esc", "dungeon.hint.menu"))
	return pages.Ending(env, p, p.state, true, &p.end.pager, hints...)
}
