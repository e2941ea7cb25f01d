package store

import "github.com/ashen-depths/ashen-ssh/internal/names"

// DeleteAccount removes an account or a bot with all that is its own: keys,
// saves, runs, scores, graves and bots. Its opponents keep their matches, in
// which it appears as Departed. Deleting twice is harmless.
func (s *Store) DeleteAccount(id AccountID) error {
	return s.update(func(t *txn) error {
		if account, err := t.account(id); err == nil {
			t.deleteAccount(account)
		}
		return nil
	})
}

func (t *txn) deleteAccount(a Account) {
	for _, bot := range t.bots(a.ID) {
		t.deleteAccount(bot)
	}
	own := keyOf(a.ID)
	t.delete(bucketAccounts, own)
	t.delete(bucketNames, key(names.Skeleton(a.Name)))
	t.delete(bucketBots, keyOf(a.Owner).number(uint64(a.ID)))
	t.delete(bucketBans, accountBanKey(a.ID))
	for _, k := range a.Keys {
		t.delete(bucketKeys, key(k.Key.Fingerprint()))
	}
	t.revokeCodes(a.ID, PurposeLink, 0)
	t.revokeCodes(a.ID, PurposeGuest, 0)

	for _, live := range records[liveRecord](t, bucketLive, own) {
		t.eraseSave(live.RunInfo)
	}
	for _, k := range t.keys(bucketPlaces, own) {
		t.unplace(Board(k[numberSize:]), a.ID)
	}
	for _, k := range t.keys(bucketRunHistory, own) {
		t.deleteRun(RunID(lastNumber(k)))
	}
	for _, k := range t.keys(bucketMatchHistory, own) {
		t.delete(bucketMatchHistory, k)
		t.deleteMatchIfOrphaned(MatchID(lastNumber(k)))
	}
	for _, k := range t.keys(bucketRivals, own) {
		t.delete(bucketRivals, keyOf(lastNumber(k)).number(uint64(a.ID)))
	}
	for _, b := range []bucket{bucketGuests, bucketInboxes, bucketAside, bucketTries, bucketRivals, bucketRatings} {
		t.deleteAll(b, own)
	}
}

func (t *txn) deleteRun(id RunID) {
	var run Run
	if !t.load(bucketRuns, keyOf(id), &run) {
		return
	}
	t.delete(bucketRuns, keyOf(id))
	t.delete(bucketSummaries, keyOf(id))
	t.delete(bucketGraves, run.graveKey())
	t.delete(bucketRunHistory, run.historyKey(run.Account))
	t.delete(bucketRunHistory, run.historyKey(everyone))
	t.deleteReplay(run.replayEntry())
}

// deleteMatchIfOrphaned removes a match once only house bots remember it.
func (t *txn) deleteMatchIfOrphaned(id MatchID) {
	var match Match
	if !t.load(bucketMatches, keyOf(id), &match) {
		return
	}
	for _, player := range match.Players {
		if account, err := t.account(player.Account); err == nil && (!account.Bot || account.Owner != 0) {
			return
		}
	}
	for _, holder := range match.holders() {
		t.delete(bucketMatchHistory, match.historyKey(holder))
	}
	t.delete(bucketMatches, keyOf(id))
	t.deleteReplay(match.replayEntry())
}

// Sweep deletes expired codes, and guests unused for GuestLifetime. It returns
// the number of guests.
func (s *Store) Sweep() (int, error) {
	guests, err := read(s, func(t *txn) (expired []AccountID, _ error) {
		for k := range t.scan(bucketGuests, nil) {
			if guest, err := t.account(AccountID(lastNumber(k))); err == nil && guest.expired() {
				expired = append(expired, guest.ID)
			}
		}
		return expired, nil
	})
	if err != nil {
		return 0, err
	}
	for i, id := range guests { // one at a time, so that players' saves get in between
		err := s.update(func(t *txn) error {
			if guest, err := t.account(id); err == nil && guest.expired() {
				t.deleteAccount(guest)
			}
			return nil
		})
		if err != nil {
			return i, err
		}
	}
	return len(guests), s.update((*txn).sweepCodes)
}

func (a *Account) expired() bool { return a.Guest && now().Sub(a.Seen) > GuestLifetime }
