package store

import "errors"

// Ending is all that a run leaves behind.
type Ending struct {
	Claim   Claim
	Outcome Outcome
	Summary []byte // opaque: what a morgue file is written from
	Replay  []byte // the last piece, not yet checkpointed
	Feats   []string
	Ghost   []byte // opaque; if not nil, the run leaves a grave at Outcome.Depth
	Avenged []Vengeance
	Relics  []string // opaque keys, for the run's record
	Route   []string // likewise
	// Unranked keeps the run off the boards, whatever it began as.
	Unranked bool
	// Race, if not nil, replaces the State of the run's LiveRace.
	Race []byte
}

// errReplayGrew means that a checkpoint came in while the replay was being compressed.
var errReplayGrew = errors.New("the replay grew")

// FinishRun ends a run in one transaction: it erases the save, stores the
// record and the replay, and posts scores, totals, feats, the grave and the
// notices to the avenged. Finishing a finished run returns its record again.
func (s *Store) FinishRun(e Ending) (Run, error) {
	for {
		run, err := s.tryFinish(e)
		if !errors.Is(err, errReplayGrew) {
			return run, err
		}
	}
}

// tryFinish compresses on the caller's goroutine, so that the writer never waits for it.
func (s *Store) tryFinish(e Ending) (Run, error) {
	var replay []byte
	var stored int
	err := s.view(func(t *txn) error {
		live, _ := t.claimed(e.Claim) // the writer has the last word on the claim
		stored = live.Replay
		for _, piece := range t.pieces(e.Claim.Run, 0) {
			replay = append(replay, piece...)
		}
		replay = append(replay, live.admitReplay(e.Replay)...)
		t.err = nil // a damaged piece cuts the replay short, but must not keep a dead hero alive
		return nil
	})
	if err != nil {
		return Run{}, err
	}
	replay, summary := compress(replay), compress(e.Summary)

	return commit(s, func(t *txn) (Run, error) {
		if run, err := t.run(e.Claim.Run); err == nil {
			return run, nil
		}
		live, err := t.claimed(e.Claim)
		if err != nil {
			return Run{}, err
		}
		if live.Replay != stored {
			return Run{}, errReplayGrew
		}
		run := Run{RunInfo: live.RunInfo, Outcome: e.Outcome, Ended: now(), Relics: e.Relics, Route: e.Route}
		if err := t.credit(&run, e); err != nil {
			return Run{}, err
		}
		if e.Race != nil {
			t.restateRace(run.ID, e.Race)
		}
		t.eraseSave(live.RunInfo)
		t.save(bucketRuns, keyOf(run.ID), run)
		t.put(bucketSummaries, keyOf(run.ID), summary)
		t.put(bucketRunHistory, run.historyKey(run.Account), nil)
		if run.kind().Listed {
			t.put(bucketRunHistory, run.historyKey(everyone), nil)
		}
		t.putReplay(run.replayEntry(), replay)
		t.post(run)
		if e.Ghost != nil {
			t.bury(run, e.Ghost)
		}
		for _, vengeance := range e.Avenged {
			t.avenge(vengeance)
		}
		return t.run(run.ID)
	})
}

// credit adds a run to its account, and notes in it the feats that were new.
func (t *txn) credit(run *Run, e Ending) error {
	_, err := t.editAccount(run.Account, func(_ *txn, a *Account) error {
		a.Seen = run.Ended
		run.Feats = a.award(e.Feats)
		run.Ranked = run.Ranked && a.isPerson() && !e.Unranked
		if !run.kind().EarnsFeats {
			return nil
		}
		totals := &a.Totals
		totals.Runs++
		if run.Won {
			totals.Wins++
			totals.HeatWon = max(totals.HeatWon, run.Heat)
		}
		totals.Kills += run.Kills
		totals.Turns += run.Turns
		totals.Avenged += len(e.Avenged)
		totals.Deepest = max(totals.Deepest, run.Depth)
		return nil
	})
	return err
}
