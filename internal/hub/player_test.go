package hub

import "testing"

func TestAReturningGuestDoesNotHideAStrangerOfTheSameName(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		stranger, returning := w.guest(), w.guest()
		_, code, err := w.store.CreateGuest(stranger.Name())
		w.check(err)
		w.check(errorOf(returning.Redeem(string(code))))
		if stranger.Name() == returning.Name() || len(w.Who()) != 2 {
			t.Errorf("online are %+v", w.Who())
		}
		w.check(w.Shutdown())
		if !hasEnded(stranger) {
			t.Error("the stranger was not told of the shutdown")
		}
	})
}

func TestChallengesAndBotsFollowARename(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, bo := w.member("Ada"), w.member("Bo")
		must(w.again(ada).SeatBot("spark"))
		w.check(bo.Challenge("Ada", DefaultTerms()))
		w.check(ada.Rename("Eve"))
		if incoming := w.member("Ada").Duels().Incoming; len(incoming) > 0 {
			t.Errorf("the name's new holder was given %+v", incoming)
		}
		w.check(errorOf(w.Opponent("Eve/spark")))
		w.check(ada.Accept(bo.Duels().Outgoing.ID))
	})
}

func TestARemovedKeyKeepsNoRights(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada, thief := w.member("Ada"), w.connect(newKey())
		w.check(errorOf(thief.Redeem(string(must(ada.NewLinkCode())))))
		lookedUp := thief.Identity().Account
		w.check(ada.RemoveKey(thief.visitor.Key.Fingerprint()))
		if thief.DeleteAccount() == nil {
			t.Error("an expelled session deleted the account")
		}
		// A login that read the account just before the key went.
		if late := w.again(thief); late.become(lookedUp) == nil || !hasEnded(late) {
			t.Error("a login under way got in")
		}
	})
}
