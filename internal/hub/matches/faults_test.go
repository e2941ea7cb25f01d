package matches

import (
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
)

func TestAPanicVoidsOnlyItsOwnMatch(t *testing.T) {
	inWorld(t, Config{}, func(w *world) {
		ada := w.member("Ada")
		broken, _ := w.duel(ada, w.member("Bo"), DefaultTerms())
		sound, _ := w.duel(w.member("Cy"), w.member("Di"), DefaultTerms())
		w.reach(broken, Playing)
		broken.match.mu.Lock()
		broken.match.board = new(arena.Board)
		broken.match.mu.Unlock()
		hubtest.Pass(time.Second)
		if live := w.Count(); live != 1 || !strings.Contains(ada.Reason().String(), "bug. Your match is void") {
			t.Errorf("%d matches are live, and the player was told %q", live, ada.Reason())
		}
		if w.reach(sound, Finished).Record == nil {
			t.Error("the other match was not recorded")
		}
	})
}
