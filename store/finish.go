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
//
// On a full disk it uses the reserve, and then does without the replay. If it
// fails even so, the run can never be resumed, and is recorded once there is room.
func (s *Store) FinishRun(e Ending) (Run, error) {
	sent := Checkpoint{Claim: e.Claim, Replay: e.Replay}
	trimmed := e
	trimmed.Replay = s.doubts.trim(sent).Replay
	run, err := s.finish(trimmed)
	switch {
	case err == nil, errors.Is(err, ErrStale), errors.Is(err, ErrDamaged), errors.Is(err, ErrNotFound):
		s.doubts.settle(sent, nil)
		s.unwritten.forget(e.Claim.Run)
	case !errors.Is(err, ErrClosed):
		_ = s.unwritten.note(e) // the caller is told of the first failure
	}
	return run, err
}

// finish compresses on the caller's goroutine, so that the writer never waits for it.
func (s *Store) finish(e Ending) (Run, error) {
	summary := compress(e.Summary)
	for {
		replay, stored, err := s.joinReplay(e)
		if err != nil {
			return Run{}, err
		}
		run, err := s.commitEnding(e, summary, compress(replay), stored)
		if errors.Is(err, ErrFull) && len(replay) > 0 {
			run, err = s.commitEnding(e, summary, nil, stored)
		}
		if !errors.Is(err, errReplayGrew) {
			return run, err
		}
	}
}

// joinReplay returns a run's whole replay, and how many bytes of it were stored.
func (s *Store) joinReplay(e Ending) (replay []byte, stored int, err error) {
	err = s.view(func(t *txn) error {
		live, _ := t.claimed(e.Claim) // the writer has the last word on the claim
		stored = live.Replay
		for _, piece := range t.pieces(e.Claim.Run, 0) {
			replay = append(replay, piece...)
		}
		replay = append(replay, live.admitReplay(e.Replay)...)
		t.err = nil // a damaged piece cuts the replay short, but must not keep a dead hero alive
		return nil
	})
	return replay, stored, err
}

func (s *Store) commitEnding(e Ending, summary, replay []byte, stored int) (Run, error) {
	return commitAs(s, urgent, func(t *txn) (Run, error) {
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
		run.Ranked = run.Ranked && !e.Unranked
		// A damaged account goes without the credit, but its hero must still die.
		if err := t.attempt(func(t *txn) error { return t.credit(&run, e) }); err != nil && !errors.Is(err, ErrDamaged) {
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
		run.Ranked = run.Ranked && a.isPerson()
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
