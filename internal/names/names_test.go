package names

import (
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	for _, name := range []string{"Al", "ada_lovelace-99", "Ratcatcher", strings.Repeat("x", MaxLength)} {
		if err := Check(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
	for name, want := range map[string]string{
		"": "at least 2", "A": "at least 2", strings.Repeat("x", 17): "at most 16",
		"two words": "spaces", "Аda": "A to Z", "a\x1b[2J": "A to Z", "../up": "A to Z",
		"-rf": "begin with a letter", "9lives": "begin with a letter",
		"Warden": "reserved", "Adrn1n": "reserved", "gh0ul": "reserved", "Guest_7": "guests", Guest(): "guests",
	} {
		if err := Check(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}

func TestLookAlikesShareASkeleton(t *testing.T) {
	groups := [][]string{
		{"Bill", "bill", "BI11", "b_i-l_l", "BlII"},
		{"Tom", "T0rn", "tor-n"},
		{"wv", "vw", "vvv"},
		{"Tim"}, {"Tom2"}, {"Tom3"},
	}
	owner := map[string]int{}
	for i, group := range groups {
		for _, name := range group {
			owner[Skeleton(name)] = i
		}
	}
	if len(owner) != len(groups) {
		t.Errorf("want %d skeletons, got %v", len(groups), owner)
	}
}

func TestSuggest(t *testing.T) {
	free := func(string) bool { return false }
	if got := Suggest("ada.lovelace", free); got != "ada_lovelace" {
		t.Errorf("got %q", got)
	}
	for _, user := range []string{"", "root", "ubuntu", "Ада"} {
		if got := Suggest(user, free); got == user || Check(got) != nil {
			t.Errorf("%q: got %q", user, got)
		}
	}
	taken := map[string]bool{}
	for range 3 * len(beginnings) * len(endings) {
		name := Suggest("ada", func(name string) bool { return taken[name] })
		if err := Check(name); err != nil || taken[name] {
			t.Fatalf("%q: %v", name, err)
		}
		taken[name] = true
	}
}

func FuzzName(f *testing.F) {
	for _, seed := range []string{"Ada", "a\x1b[2J", "guest-00001", "r_n", "İı", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if suggestion := Suggest(name, func(string) bool { return false }); Check(suggestion) != nil {
			t.Errorf("suggested %q", suggestion)
		}
		if err := Check(name); err != nil {
			if strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Errorf("the refusal %q is not plain text", err)
			}
			return
		}
		skeleton := Skeleton(name)
		if skeleton == "" || Skeleton(strings.ToUpper(name)) != skeleton || Skeleton(skeleton) != skeleton || IsGuest(name) {
			t.Errorf("%q has the skeleton %q", name, skeleton)
		}
	})
}
