package store

import (
	"errors"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/names"
)

// DeleteAccount removes an account or a bot with all that is its own: keys,
// saves, runs, scores, graves and bots. Its opponents keep their matches and rounds, in
// which it appears as "(departed)". Deleting twice is harmless.
func (s *Store) DeleteAccount(id AccountID) error {
	err := s.updateAs(freeing, func(t *txn) error {
		if account, err := t.account(id); err == nil {
			t.deleteAccount(account)
		}
		return nil
	})
	if err == nil {
		_ = s.purge() // the account is gone either way, and sweep finishes what this cannot
	}
	return err
}

func departedKey(id AccountID) key { return metaDeparted.number(uint64(id)) }

// isHolder reports whether an account exists, or has histories still to be purged.
func (t *txn) isHolder(id AccountID) bool {
	return t.has(bucketAccounts, keyOf(id)) || t.has(bucketMeta, departedKey(id))
}

// deleteAccount leaves the histories, which can be of any length, to purge.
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
	t.revokeCode(a.ID, PurposeLink)
	t.revokeCode(a.ID, PurposeGuest)

	for _, live := range records[liveRecord](t, bucketLive, own) {
		t.eraseSave(live.RunInfo)
	}
	for _, k := range t.keys(bucketPlaces, own) {
		t.unplace(Board(k[numberSize:]), a.ID)
	}
	for _, k := range t.keys(bucketRivals, own) {
		t.delete(bucketRivals, keyOf(lastNumber(k)).number(uint64(a.ID)))
	}
	for _, b := range []bucket{bucketLive, bucketGuests, bucketInboxes, bucketAside, bucketTries, bucketRivals} {
		t.deleteAll(b, own)
	}
	t.put(bucketMeta, departedKey(a.ID), nil)
	if !a.Guest {
		t.save(bucketLeavers, own, Account{ID: a.ID, Bot: a.Bot, Owner: a.Owner, Rating: a.Rating, Seen: now()})
	}
}

// leaverLifetime is how long a deleted account's rating is kept, without its
// name, for the opponents in matches that it left unfinished.
const leaverLifetime = 7 * 24 * time.Hour

func (t *txn) sweepLeavers() error {
	for _, k := range t.keys(bucketLeavers, nil) {
		if left, _ := sound[Account](t, bucketLeavers, k); now().Sub(left.Seen) > leaverLifetime {
			t.delete(bucketLeavers, k)
		}
	}
	return nil
}

// purge removes the histories of deleted accounts, in commits small enough for
// players' saves to get in between.
func (s *Store) purge() error {
	for {
		more, err := commitAs(s, freeing, func(t *txn) (bool, error) {
			departed := t.firstKeys(bucketMeta, metaDeparted, 1)
			for _, k := range departed {
				if t.purgeSome(keyOf(lastNumber(k))) == 0 {
					t.delete(bucketMeta, k)
				}
			}
			return len(departed) > 0, nil
		})
		if !more {
			return err
		}
	}
}

func (t *txn) purgeSome(own key) (removed int) {
	for _, b := range []bucket{bucketRunHistory, bucketMatchHistory, bucketRoundHistory, bucketRatings} {
		for _, k := range t.firstKeys(b, own, maxGroup) {
			t.delete(b, k)
			removed++
			switch b {
			case bucketRunHistory:
				t.deleteRun(k)
			case bucketMatchHistory:
				t.deleteMatchIfOrphaned(MatchID(lastNumber(k)))
			case bucketRoundHistory:
				t.deleteRoundIfOrphaned(RoundID(lastNumber(k)))
			}
		}
	}
	return removed
}

// endedIn reads the time from a history's key, or a round's order.
func endedIn(k key) time.Time { return time.Unix(0, int64(firstNumber(k[numberSize:]))).UTC() }

// deleteRun goes by the run's key in a history, so that a damaged record goes too.
func (t *txn) deleteRun(historyKey key) {
	ended := endedIn(historyKey)
	run := Run{RunInfo: RunInfo{ID: RunID(lastNumber(historyKey))}, Ended: ended}
	t.delete(bucketRuns, keyOf(run.ID))
	t.delete(bucketSummaries, keyOf(run.ID))
	t.delete(bucketGraves, run.graveKey())
	t.delete(bucketRunHistory, run.historyKey(everyone))
	for _, tier := range []string{tierExpendable, tierOrdinary} {
		t.deleteReplay(newReplayEntry(tier, ended, run.ID))
	}
}

// deleteMatchIfOrphaned removes a match once only house bots remember it.
func (t *txn) deleteMatchIfOrphaned(id MatchID) {
	match, ok := sound[Match](t, bucketMatches, keyOf(id))
	if !ok {
		return
	}
	for _, player := range match.Players {
		if isHouse := player.Bot && player.Owner == 0; !isHouse && t.has(bucketAccounts, keyOf(player.Account)) {
			return
		}
	}
	for _, holder := range match.holders() {
		t.delete(bucketMatchHistory, match.historyKey(holder))
	}
	t.delete(bucketMatches, keyOf(id))
	t.deleteReplay(match.replayEntry())
}

// sweep deletes expired codes and leavers, guests unused for guestLifetime, and rounds as old
// that have no account. It returns the number of guests.
func (s *Store) sweep() (int, error) {
	guests, err := read(s, func(t *txn) (expired []AccountID, _ error) {
		for k := range t.scan(bucketGuests, nil) {
			if guest, ok := sound[Account](t, bucketAccounts, k); ok && guest.expired() {
				expired = append(expired, guest.ID)
			}
		}
		return expired, nil
	})
	if err != nil {
		return 0, err
	}
	for i, id := range guests { // one at a time, so that players' saves get in between
		err := s.updateAs(freeing, func(t *txn) error {
			if guest, err := t.account(id); err == nil && guest.expired() {
				t.deleteAccount(guest)
			}
			return nil
		})
		if err != nil {
			return i, err
		}
	}
	return len(guests), errors.Join(s.purge(), s.sweepRounds(), s.update((*txn).sweepCodes), s.update((*txn).sweepLeavers))
}

func (a *Account) expired() bool { return a.Guest && now().Sub(a.Seen) > guestLifetime }
