package e2e

import (
	"crypto/rand"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// impostor offers someone else's public key, but can sign only with its own.
type impostor struct {
	claimed ssh.PublicKey
	own     ssh.Signer
}

func (i impostor) PublicKey() ssh.PublicKey { return i.claimed }

func (i impostor) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	signature, err := i.own.Sign(random, data)
	if err == nil {
		// The server may try the next method after a signature of the wrong
		// kind, as it does when a client gives up on a passphrase.
		signature.Format = "unknown"
	}
	return signature, err
}

// forger is an impostor whose signature is well formed.
type forger struct {
	ssh.Signer
	claimed ssh.PublicKey
}

func (f forger) PublicKey() ssh.PublicKey { return f.claimed }

type identity struct {
	Name  string
	Guest bool
}

func identify(c *Client) (who identity) {
	c.t.Helper()
	c.JSON("whoami --json", &who)
	return who
}

func TestAKeyThatIsNotProvedNeverReachesItsAccount(t *testing.T) {
	t.Parallel()
	victim := NewKey(t)
	server := Start(t, AdminFlag(t, victim))
	server.Connect(t, victim).Output("register Ada")
	bob := server.Register(t, "Bob").Key
	offer := impostor{victim.PublicKey(), bob}

	if _, err := server.Dial(t, Config(forger{bob, victim.PublicKey()}), ""); err == nil {
		t.Error("a forged signature logged in")
	}
	for name, test := range map[string]struct {
		auth  []ssh.AuthMethod
		guest bool
	}{
		"then no key":  {[]ssh.AuthMethod{ssh.PublicKeys(offer), Config(nil).Auth[0]}, true},
		"then another": {[]ssh.AuthMethod{ssh.PublicKeys(offer, bob)}, false},
	} {
		config := Config(nil)
		config.Auth = test.auth
		client, err := server.Dial(t, config, "")
		check(t, err)
		if who := identify(client); who.Name == "Ada" || who.Guest != test.guest {
			t.Errorf("Ada's key, %s: logged in as %+v", name, who)
		}
		if result := client.Run("admin who"); result.Code == 0 {
			t.Errorf("Ada's key, %s: became an admin", name)
		}
	}
}

func TestACertificateStandsForItsKeyNotItsSigner(t *testing.T) {
	t.Parallel()
	authority := NewKey(t)
	server := Start(t, AdminFlag(t, authority))
	key := server.Register(t, "Ada").Key
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidBefore: ssh.CertTimeInfinity}
	check(t, certificate.SignCert(rand.Reader, authority))
	certified, err := ssh.NewCertSigner(certificate, key)
	check(t, err)

	client := server.Connect(t, certified)
	if who := identify(client); who.Name != "Ada" || client.Run("admin who").Code == 0 {
		t.Errorf("logged in as %+v, or as an admin", who)
	}
}

func TestEveryAdminCommandIsRefusedToEveryoneElse(t *testing.T) {
	t.Parallel()
	key := NewKey(t)
	server := Start(t, AdminFlag(t, key))
	admin, ada := server.Connect(t, key), server.Register(t, "Ada")
	screen := drawn(ada.Open("play"))

	lines := map[string]string{
		"who": "", "kick": "Ada", "ban": "Ada", "unban": "Ada", "bans": "", "rename": "Ada Eve", "strike": "r1",
		"link": "Ada", "invite": "", "broadcast": "defaced", "motd": "defaced",
	}
	_, listing, _ := strings.Cut(admin.Output("admin --help"), "Commands:")
	var verbs []string
	for _, match := range regexp.MustCompile(`(?m)^  (\w+)`).FindAllStringSubmatch(listing, -1) {
		verbs = append(verbs, match[1])
	}
	if slices.Sort(verbs); !slices.Equal(verbs, slices.Sorted(maps.Keys(lines))) {
		t.Errorf("the admin commands are %q, which is not what is tested", verbs)
	}
	for _, other := range []*Client{ada, server.Connect(t, NewKey(t)), server.Connect(t, nil)} {
		for verb, args := range lines {
			wantRefusal(t, other.Run("admin "+verb+" "+args), "admin")
		}
	}
	screen.Send(".")
	Eventually(t, "Ada plays on", func() bool { return runStatus(ada).Turn > 0 })
	if identify(ada).Name != "Ada" || strings.Contains(screen.Raw(), "defaced") {
		t.Error("a refused command had its effect")
	}
}

func TestTheAdminListIsReadAfresh(t *testing.T) {
	t.Parallel()
	key := NewKey(t)
	flag := AdminFlag(t, key)
	admin := Start(t, flag).Connect(t, key)
	admin.Output("admin who")
	check(t, os.WriteFile(strings.TrimPrefix(flag, "--admin-keys="), []byte("# nobody\n"), 0o600))
	wantRefusal(t, admin.Run("admin who"), "admin")
}
