package store

import (
	"bytes"
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/keys"
)

func TestNamesAndKeysAreUnique(t *testing.T) {
	s := newStore(t)
	bill := register(s, "Bill")
	fails(t, errorOf(s.Register(Registration{Name: "bi11", Key: keyFor("other")})), ErrNameTaken)
	fails(t, errorOf(s.Register(Registration{Name: "Other", Key: keyFor("Bill")})), errKeyTaken)
	fails(t, errorOf(s.Register(Registration{Name: "Other"})), errNoKey)
	fails(t, errorOf(s.AccountByKey(keyFor("other"))), ErrNotFound)
	fails(t, errorOf(s.AccountByKey(keys.Key{})), ErrNotFound)
	fails(t, errorOf(s.AccountByName("Bi11")), ErrNotFound)
	equal(t, must(s.AccountByName(" BILL ")).ID, bill)
	equal(t, must(s.AccountByKey(keyFor("Bill"))).ID, bill)
	equal(t, []bool{s.NameTaken("Bi11"), s.NameTaken("Other")}, []bool{true, false})
}

func TestRenameCarriesBoardsAndBots(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	bot := must(s.EnsureBot(ada, "spiral"))
	equal(t, must(s.EnsureBot(ada, "Spiral")).ID, bot.ID)
	finish(s, ada, SlotRanked, Outcome{Score: 5})
	beat(s, bot.ID, must(s.EnsureBot(bob, "spiral")).ID)

	fails(t, errorOf(s.Rename(ada, "B0B")), ErrNameTaken)
	must(s.Rename(ada, "ADA"))
	must(s.Rename(ada, "Countess"))
	equal(t, namesOn(s, BoardRuns), []string{"Countess"})
	equal(t, namesOn(s, BoardBots), []string{"Countess/spiral", "Bob/spiral"})
	equal(t, s.NameTaken("Ada") || s.NameTaken("Ada/spiral"), false)
}

func TestLinkCodeWorksOnceAndExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		ada := register(s, "Ada")
		replaced := must(s.NewLinkCode(ada, time.Minute))
		code := must(s.NewLinkCode(ada, time.Minute))
		equal(t, bytes.Contains(must(os.ReadFile(filepath.Join(s.dir, databaseFile))), []byte(code)), false)

		fails(t, errorOf(s.LinkKey(replaced, keyFor("laptop"))), ErrBadCode)
		fails(t, errorOf(s.ResumeGuest(code)), ErrBadCode)
		fails(t, errorOf(s.LinkKey(code, keyFor("Ada"))), errKeyTaken) // and the code is not spent
		equal(t, len(must(s.LinkKey(code, keyFor("laptop"))).Keys), 2)
		fails(t, errorOf(s.LinkKey(code, keyFor("phone"))), ErrBadCode)

		late := must(s.NewLinkCode(ada, time.Minute))
		time.Sleep(61 * time.Second)
		fails(t, errorOf(s.LinkKey(late, keyFor("phone"))), ErrBadCode)

		pending := must(s.NewLinkCode(ada, time.Minute))
		must(s.RemoveKey(ada, keyFor("Ada").Fingerprint()))
		fails(t, errorOf(s.LinkKey(pending, keyFor("Ada"))), ErrBadCode)
		fails(t, errorOf(s.AccountByKey(keyFor("Ada"))), ErrNotFound)
		fails(t, errorOf(s.RemoveKey(ada, keyFor("laptop").Fingerprint())), errLastKey)
	})
}

func TestInviteIsSpentOnlyBySuccess(t *testing.T) {
	s := newStore(t)
	register(s, "Ada")
	invite := must(s.NewInvite(time.Hour))
	fails(t, errorOf(s.Register(Registration{Name: "Ada", Key: keyFor("Bob"), Invite: invite})), ErrNameTaken)
	must(s.Register(Registration{Name: "Bob", Key: keyFor("Bob"), Invite: invite}))
	fails(t, errorOf(s.Register(Registration{Name: "Cy", Key: keyFor("Cy"), Invite: invite})), ErrBadCode)
}

func TestGuestsExpireUnlessUsedOrKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		var guests [3]Account
		var codes [3]keys.Code
		for i := range guests {
			var err error
			guests[i], codes[i], err = s.CreateGuest("guest-00001")
			ok(err)
			equal(t, finish(s, guests[i].ID, SlotRanked, Outcome{Score: 1}).Ranked, false)
			start(s, guests[i].ID, SlotRanked)
		}
		const idle, used, kept = 0, 1, 2
		must(s.Register(Registration{Name: "Ada", Key: keyFor("Ada"), Guest: guests[kept].ID}))
		fails(t, errorOf(s.ResumeGuest(codes[kept])), ErrBadCode)

		time.Sleep(guestLifetime - time.Hour)
		must(s.ResumeGuest(codes[used]))
		time.Sleep(2 * time.Hour)
		fails(t, errorOf(s.ResumeGuest(codes[idle])), ErrBadCode)
		equal(t, must(s.sweep()), 1)

		fails(t, errorOf(s.PeekRun(guests[idle].ID, SlotRanked)), ErrNotFound)
		equal(t, must(s.ResumeGuest(codes[used])).ID, guests[used].ID)
		must(s.PeekRun(guests[kept].ID, SlotRanked))
		equal(t, must(s.RunsOf(guests[kept].ID, Page{}))[0].Name, "Ada")
		equal(t, namesOn(s, BoardRuns), nil)
	})
}

func TestDeletingEveryoneLeavesNothing(t *testing.T) { synctest.Test(t, deleteEveryone) }

func deleteEveryone(t *testing.T) {
	s := newStore(t)
	ada, bob := register(s, "Ada"), register(s, "Bob")
	bot := must(s.EnsureBot(ada, "spiral")).ID
	must(s.FinishRun(Ending{Claim: start(s, ada, SlotRanked), Summary: []byte("s"), Replay: []byte("r"), Ghost: []byte("g")}))
	finish(s, ada, SlotDaily, Outcome{Score: 3})
	practice := start(s, ada, SlotPractice)
	ok(s.Checkpoint(Checkpoint{Claim: practice, Tail: []byte("t")})[0])
	ok(s.SetBookmark(practice, []byte("b")))
	start(s, ada, SlotRanked)
	ok(s.SetAside(ada, SlotRanked, "torn"))
	must(s.NewLinkCode(ada, time.Hour))
	ok(s.Notify(ada, "hello"))
	beat(s, bot, bob)
	shared := beat(s, ada, bob)

	ok(s.DeleteAccount(ada))
	equal(t, must(s.Match(shared.ID)).Players[0].Name, DepartedName)
	equal(t, len(must(s.MatchesOf(bob, Page{}))), 2)
	equal(t, must(s.Check()).Problems, []string{})
	fails(t, s.Checkpoint(Checkpoint{Claim: practice})[0], ErrStale)

	ok(s.DeleteAccount(bob))
	time.Sleep(leaverLifetime + time.Second)
	must(s.sweep())
	ok(s.view(func(tx *txn) error {
		for _, b := range allBuckets {
			if left := tx.keys(b, nil); b != bucketMeta && b != bucketDays && len(left) > 0 {
				t.Errorf("%s still holds %q", b, left)
			}
		}
		return nil
	}))
}

func TestBans(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	network := Ban{Prefix: netip.MustParsePrefix("192.0.2.77/24"), Reason: "flood"}
	ok(s.AddBan(network))
	ok(s.AddBan(Ban{Account: ada}))
	banned := func(id AccountID, addr string) bool {
		parsed, _ := netip.ParseAddr(addr)
		_, banned := s.Banned(id, parsed)
		return banned
	}
	equal(t, []bool{banned(ada, ""), banned(0, "192.0.2.1"), banned(0, "::ffff:192.0.2.1")}, []bool{true, true, true})
	equal(t, []bool{banned(0, ""), banned(ada+1, "198.51.100.1")}, []bool{false, false})
	equal(t, must(s.Bans())[0].Name, "Ada")
	ok(s.RemoveBan(network))
	fails(t, s.RemoveBan(network), ErrNotFound)
	equal(t, banned(0, "192.0.2.1"), false)
}

func TestSweepFinishesAnInterruptedDeletion(t *testing.T) {
	s := newStore(t)
	ada := register(s, "Ada")
	for range maxGroup + 5 {
		finish(s, ada, SlotRanked, Outcome{})
	}
	ok(s.update(func(t *txn) error {
		t.deleteAccount(must(t.account(ada)))
		t.purgeSome(keyOf(ada))
		return nil
	}))
	report := must(s.Check())
	equal(t, []int{report.Runs, len(report.Problems)}, []int{5, 0})
	must(s.sweep())
	equal(t, must(s.Check()).Runs, 0)
}
