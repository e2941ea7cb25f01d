package keys

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func signer(seed byte) ssh.Signer {
	return must(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))))
}

func TestCertificateStandsForItsKey(t *testing.T) {
	public := signer(1).PublicKey()
	certificate := &ssh.Certificate{Key: public, CertType: ssh.UserCert}
	if err := certificate.SignCert(rand.Reader, signer(2)); err != nil {
		t.Fatal(err)
	}
	if key := From(certificate); key != From(public) || key.Fingerprint() != ssh.FingerprintSHA256(public) {
		t.Errorf("got %v", key)
	}
	if !From(nil).IsZero() || From(public).IsZero() {
		t.Error("only no key should be zero")
	}
}

func TestKeySurvivesJSON(t *testing.T) {
	want := []Key{From(signer(1).PublicKey()), {}}
	var got []Key
	if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestListAsPeopleSaveIt(t *testing.T) {
	a, b := From(signer(1).PublicKey()), From(signer(2).PublicKey())
	plain := a.String() + " ada@home\n" + b.String() + "\n"
	for name, text := range map[string]string{
		"plain":           plain,
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(plain, "\n", "\r"),
		"no last newline": strings.TrimSpace(plain),
		"joined BOMs":     "\ufeff" + a.String() + "\n\ufeff" + b.String(),
		"UTF-16":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"comments":        "# admins\n\n  " + a.String() + " Ren\xe9\n\t\n # more\n" + b.String(),
		"tabs":            strings.ReplaceAll(plain, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(plain, " ", "\u00a0"),
		"repeats":         plain + plain,
		"options":         "no-port-forwarding,restrict " + plain,
	} {
		if list, err := parseList([]byte(text)); err != nil || !slices.Equal(list, List{a, b}) || list.Contains(Key{}) {
			t.Errorf("%s: got %v, %v", name, list, err)
		}
	}
}

func TestListRefusalsNameTheLine(t *testing.T) {
	key := From(signer(1).PublicKey()).String()
	for line, want := range map[string]string{
		key[:40]:                              "not a public key",
		key + " ada" + key + " bob":           "second key",
		"-----BEGIN OPENSSH PRIVATE KEY-----": "private key",
		"---- BEGIN SSH2 PUBLIC KEY ----":     "ssh-keygen -i",
		`from="127.0.0.1" ` + key:             `"from"`,
		"cert-authority " + key:               `"cert-authority"`,
	} {
		_, err := parseList([]byte("# admins\n" + line))
		if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want line 2 and %q", line, err, want)
		}
	}
}

func TestHostKeyIsMadeOnceAndNeverReplaced(t *testing.T) {
	dir := t.TempDir()
	if first, second := must(HostKey(dir)), must(HostKey(dir)); From(first.PublicKey()) != From(second.PublicKey()) {
		t.Error("the host key changed")
	}
	path := filepath.Join(dir, HostKeyFile)
	if err := os.WriteFile(path, []byte("torn"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := HostKey(dir); err == nil || string(must(os.ReadFile(path))) != "torn" {
		t.Errorf("a damaged key gave %v", err)
	}
}

func TestCodeAsPeopleTypeIt(t *testing.T) {
	const want = Code("7KQ2-M9XD-04RT-HB61")
	for _, typed := range []string{string(want), "7kq2m9xd04rthb61", " 7KQ2 M9XD o4RT HB6l\r\n", "7KQ2–M9XD–O4RT–HB6I"} {
		if got, err := ParseCode(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "7KQ2-M9XD-04RT", string(want) + "0", "7KQ2-M9XD-04RT-HB6!"} {
		if _, err := ParseCode(typed); err == nil {
			t.Errorf("%q was accepted", typed)
		}
	}
}

func TestNewCodesAreDistinctAndStayOutOfLogs(t *testing.T) {
	seen := map[string]bool{}
	for range 1000 {
		code := NewCode()
		if must(ParseCode(string(code))) != code || seen[string(code.Hash())] {
			t.Fatalf("bad code %q", code)
		}
		seen[string(code.Hash())] = true
	}
	var log strings.Builder
	code := NewCode()
	slog.New(slog.NewTextHandler(&log, nil)).Info("linked", "code", code)
	if strings.Contains(log.String(), string(code)) {
		t.Error(log.String())
	}
}

func FuzzParseList(f *testing.F) {
	f.Add([]byte("# admins\r\nno-pty " + From(signer(1).PublicKey()).String() + " ada\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, _ := parseList(data)
		for _, key := range list {
			if again, _, err := parseLine(key.String()); again != key {
				t.Errorf("%v read back as %v, %v", key, again, err)
			}
		}
	})
}
