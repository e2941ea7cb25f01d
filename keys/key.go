// Package keys holds the SSH key material of a server: its host key, players'
// public keys, the admin list, and the codes that stand in for a key.
package keys

import (
	"errors"
	"strings"

	"golang.org/x/crypto/ssh"
)

// Key is a public key. Keys can be compared with ==, and the zero Key means
// that there is none.
type Key struct {
	authorized  string
	fingerprint string
}

// From returns the Key of public, which may be nil. A certificate stands for
// the key that it certifies, so renewing one does not change who you are.
func From(public ssh.PublicKey) Key {
	if certificate, ok := public.(*ssh.Certificate); ok {
		public = certificate.Key
	}
	if public == nil {
		return Key{}
	}
	return Key{
		authorized:  strings.TrimSpace(string(ssh.MarshalAuthorizedKey(public))),
		fingerprint: ssh.FingerprintSHA256(public),
	}
}

// parseLine reads one key as it is written in a .pub or authorized_keys file.
func parseLine(line string) (key Key, options []string, err error) {
	public, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	switch {
	case err == nil && strings.Contains(comment, " AAAA"): // how every key's text begins
		return Key{}, nil, errors.New("a second key follows the first: put each on a line of its own")
	case err == nil:
		return From(public), options, nil
	case strings.Contains(line, "PRIVATE KEY"), strings.HasPrefix(line, "PuTTY-User-Key-File"):
		return Key{}, nil, errors.New("this is a private key: keep it secret, and use the line in its .pub file")
	case strings.Contains(line, "BEGIN SSH2 PUBLIC KEY"):
		return Key{}, nil, errors.New("this key is in SSH2 form: convert it with ssh-keygen -i -f FILE")
	default:
		return Key{}, nil, errors.New(`not a public key: expected one whole line like "ssh-ed25519 AAAA... comment"`)
	}
}

// IsZero reports whether k stands for no key.
func (k Key) IsZero() bool { return k == Key{} }

// Fingerprint returns "SHA256:...", as ssh-keygen -l prints it.
func (k Key) Fingerprint() string { return k.fingerprint }

// Type returns the key's algorithm, such as "ssh-ed25519".
func (k Key) Type() string {
	algorithm, _, _ := strings.Cut(k.authorized, " ")
	return algorithm
}

// String returns the key in authorized_keys form, without a comment.
func (k Key) String() string { return k.authorized }

// MarshalText writes what String returns.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.authorized), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) (err error) {
	*k = Key{}
	if len(text) > 0 {
		*k, _, err = parseLine(string(text))
	}
	return err
}
