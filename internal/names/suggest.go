package names

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// impersonal are login names that say nothing about who is typing.
var impersonal = []string{"user", "ubuntu", "debian", "pi", "ec2-user", "vagrant", "git", "play", "owner", "default"}

var (
	beginnings = []string{
		"Ash", "Cinder", "Ember", "Soot", "Char", "Smoke", "Flint", "Coal", "Dusk", "Pyre", "Slag", "Tallow",
		"Grey", "Bone", "Hollow", "Torch", "Kiln", "Spark", "Gloom", "Rust", "Pale", "Brand", "Scorch", "Dust",
	}
	endings = []string{
		"walker", "wick", "born", "hand", "heart", "fall", "warden", "moth", "crow", "fox", "blade", "song",
		"mantle", "thorn", "step", "seeker", "bearer", "veil", "wren", "hound", "shade", "keeper", "drift", "helm",
	}
)

// Suggest returns a name that passes Check and is not taken: the SSH user
// name where that will do, or else one that suits the Depths.
func Suggest(sshUser string, taken func(name string) bool) string {
	name := strings.NewReplacer(".", "_", " ", "_").Replace(strings.TrimSpace(sshUser))
	if Check(name) == nil && !slices.Contains(impersonal, strings.ToLower(name)) && !taken(name) {
		return name
	}
	for try := 0; ; try++ {
		name = beginnings[rand.IntN(len(beginnings))] + endings[rand.IntN(len(endings))]
		if try >= 8 { // the plain names are running out
			name += fmt.Sprint(rand.IntN(10_000))
		}
		if !taken(name) {
			return name
		}
	}
}

// Guest returns a random name such as "guest-48213", which Check refuses.
func Guest() string {
	return fmt.Sprintf("%s-%05d", guestPrefix, rand.IntN(100_000))
}

// NumberedGuest returns a guest name that neither Guest nor another n gives.
func NumberedGuest(n uint64) string { return fmt.Sprintf("%s-%06d", guestPrefix, n) }

// IsGuest reports whether name has the form that Guest gives.
func IsGuest(name string) bool {
	digits, ok := strings.CutPrefix(name, guestPrefix+"-")
	return ok && len(digits) == 5 && strings.Trim(digits, "0123456789") == ""
}
