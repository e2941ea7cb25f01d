package store_test

import (
	"fmt"
	"log"
	"os"

	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// A run is started, saved as it goes, taken up from another session, and finished.
func Example() {
	dir, err := os.MkdirTemp("", "ashen")
	check(err)
	defer os.RemoveAll(dir)
	records, err := store.Open(dir, store.Options{})
	check(err)
	defer records.Close()

	key, err := keys.HostKey(dir) // any SSH key will do
	check(err)
	ada, err := records.Register(store.Registration{Name: "Ada", Key: keys.From(key.PublicKey())})
	check(err)

	info := store.RunInfo{Account: ada.ID, Slot: store.SlotRanked, Ranked: true}
	first, err := records.StartRun(info, store.Progress{Depth: 1}, []byte("at the gate"))
	check(err)
	check(records.Checkpoint(store.Checkpoint{Claim: first.Claim, Tail: []byte("north, east")})[0])

	second, err := records.ClaimRun(ada.ID, store.SlotRanked)
	check(err)
	fmt.Printf("%s, then %s\n", second.Snapshot, second.Tail)
	fmt.Println("first session:", records.Checkpoint(store.Checkpoint{Claim: first.Claim})[0])

	_, err = records.FinishRun(store.Ending{Claim: second.Claim, Outcome: store.Outcome{Score: 120}})
	check(err)
	board, err := records.Standings(store.BoardRuns, ada.ID, store.Page{Limit: 10})
	check(err)
	fmt.Println(board.Own.Rank, board.Own.Name, board.Own.Run.Score)
	// Output:
	// at the gate, then north, east
	// first session: the run has ended or been taken over
	// 1 Ada 120
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
