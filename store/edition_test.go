package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func finishIn(s *Store, edition int, id AccountID, outcome Outcome) Run {
	save := must(s.StartRun(RunInfo{Account: id, Slot: SlotRanked, Ranked: true, Edition: edition}, Progress{}, nil))
	return must(s.FinishRun(Ending{Claim: save.Claim, Outcome: outcome, Ghost: []byte("ghost")}))
}

func TestABoardNarrowsToAnEdition(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	old := finishIn(s, 0, ada, Outcome{Score: 9, Turns: 1, Won: true})
	finishIn(s, 2, bob, Outcome{Score: 5, Turns: 2, Won: true})
	lesser := finishIn(s, 2, ada, Outcome{Score: 3, Turns: 3, Won: true})
	equal(t, []int{old.Edition, lesser.Edition}, []int{1, 2})

	for _, board := range []Board{BoardRuns, BoardFastest, MonthBoard(old.Ended)} {
		equal(t, must(s.Standings(board, ada, Page{})).Own.Run, old)
		equal(t, namesOn(s, board.In(1)), []string{"Ada"})
		equal(t, namesOn(s, board.In(1).In(2)), []string{"Bob", "Ada"})
		equal(t, must(s.Standings(board.In(2), ada, Page{})).Own.Run, lesser)
		equal(t, namesOn(s, board.In(3)), nil)
	}
	must(s.Strike(old.ID))
	equal(t, namesOn(s, BoardRuns), []string{"Bob", "Ada"})
	equal(t, namesOn(s, BoardRuns.In(1)), nil)
	equal(t, BoardArena.In(2), BoardArena)
}

func TestADayKeepsTheEditionThatItBeganIn(t *testing.T) {
	s := newStore(t)
	ada, today := register(s, "Ada"), DayOf(now())
	equal(t, []int{must(s.BeginDay(today, 2)), must(s.BeginDay(today, 3))}, []int{2, 2})

	info := RunInfo{Account: ada, Slot: SlotDaily, Day: today, Ranked: true, Edition: 3}
	fails(t, errorOf(s.StartRun(info, Progress{}, nil)), errOtherEdition)
	info.Edition = 2
	must(s.FinishRun(Ending{Claim: must(s.StartRun(info, Progress{}, nil)).Claim}))
	equal(t, must(s.Dailies(ada, Page{}))[0].Edition, 2)
}

func TestGhostsStayInTheirEdition(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	first := finishIn(s, 1, ada, Outcome{Depth: 1})
	second := finishIn(s, 2, ada, Outcome{Depth: 2})
	ghost := []byte("ghost")
	equal(t, must(s.PickGraves(0, 5)), []Grave{{Run: first.ID, Account: ada, Name: "Ada", Depth: 1, Ghost: ghost, Edition: 1}})
	equal(t, must(s.PickGravesIn(2, 0, 5)), []Grave{{second.ID, ada, "Ada", 2, ghost, 2}})
}

func TestAWinOpensTheNextHeat(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	for _, c := range []struct {
		slot       Slot
		heat, open int
		won        bool
	}{{SlotRanked, 0, 0, false}, {SlotRanked, 0, 1, true}, {SlotPractice, 9, 1, true}, {SlotRanked, 1, 2, true}, {SlotRanked, 2, 2, false}, {SlotRanked, 0, 2, true}} {
		save := must(s.StartRun(RunInfo{Account: ada, Slot: c.slot, Heat: c.heat}, Progress{}, nil))
		run := must(s.FinishRun(Ending{Claim: save.Claim, Outcome: Outcome{Won: c.won}, Relics: []string{"ember"}, Route: []string{"mines"}}))
		equal(t, fmt.Sprint(run.Heat, run.Relics, run.Route), fmt.Sprint(c.heat, " [ember] [mines]"))
		equal(t, must(s.Account(ada)).Totals.HeatOpen(), c.open)
	}
}

func TestADigestBelongsToTheLatestCheckpoint(t *testing.T) {
	s := newStore(t)
	claim := start(s, register(s, "Ada"), SlotRanked)
	for _, digest := range [][]byte{{0xff, 0}, nil} {
		ok(s.Checkpoint(Checkpoint{Claim: claim, Tail: []byte("move"), Digest: digest})[0])
		equal(t, must(s.ReadSave(claim.Account, SlotRanked)).Digest, digest)
	}
}

// releasedFolder returns a data folder as the first release left it.
func releasedFolder(t *testing.T) string {
	dir := t.TempDir()
	ok(os.WriteFile(filepath.Join(dir, databaseFile), must(os.ReadFile("../internal/dev/fixtures/testdata/v1/ashen.db")), 0o600))
	return dir
}

func TestTheFirstReleasesDataIsEditionOne(t *testing.T) {
	dir := releasedFolder(t)
	before := must(Check(dir))
	equal(t, fmt.Sprint(before.Version, before.Runs, before.Problems), "1 3 []")

	s := openStore(t, dir, Options{NoSync: true})
	ada := must(s.AccountByName("Ada")).ID
	board := must(s.Standings(BoardRuns, ada, Page{}))
	equal(t, []int{board.Total, board.Own.Run.Edition, must(s.PeekRun(ada, SlotRanked)).Edition}, []int{2, 1, 1})
	equal(t, must(s.Standings(BoardRuns.In(1), ada, Page{})), board)
	equal(t, must(s.Standings(MonthBoard(board.Own.Run.Ended).In(1), ada, Page{})), board)
	equal(t, must(s.BeginDay(must(s.Dailies(0, Page{}))[0].Day, 2)), 1)
	equal(t, must(s.PickGravesIn(1, ada, 1))[0].Edition, 1)
	equal(t, must(s.PickGravesIn(2, ada, 1)), nil)
}
