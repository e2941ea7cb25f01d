package accounts

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/hubtest"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestSettingsAreStoredOnTheBeatOrAtShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, store.Options{}, 0, Config{})
		ada := w.member("Ada")
		expect := func(when, want string) {
			t.Helper()
			account, err := w.Store.Account(ada.AccountID())
			if err != nil || string(account.Settings) != want {
				t.Errorf("%s the stored settings are %q, %v; want %q", when, account.Settings, err, want)
			}
		}
		ada.ChangeSettings(func([]byte) []byte { return []byte("light") })
		hubtest.Pass(0)
		expect("before the beat", "")
		hubtest.Pass(settingsBeat)
		expect("on the beat", "light")

		ada.ChangeSettings(func([]byte) []byte { return []byte("dark") })
		if err := w.Stop(); err != nil {
			t.Fatal(err)
		}
		expect("after a shutdown", "dark")
	})
}

func TestSettingsOutliveAReconnectOnASlowDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := openWorld(t, store.Options{SyncDelay: time.Millisecond}, 0, Config{})
		ada := w.member("Ada")
		hubtest.Pass(time.Second)
		ada.ChangeSettings(func([]byte) []byte { return []byte("light") })
		ada.Close()
		if got := string(w.again(ada).Settings()); got != "light" {
			t.Errorf("the next login has the settings %q", got)
		}
	})
}
