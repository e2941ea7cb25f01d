package keys_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/ashen-depths/ashen-ssh/keys"
)

func ExampleHostKey() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)

	// The first call makes the key, and every later one reads it.
	first, err := keys.HostKey(dir)
	if err != nil {
		panic(err)
	}
	again, err := keys.HostKey(dir)
	if err != nil {
		panic(err)
	}
	key := keys.From(first.PublicKey())
	fmt.Println(key.Type(), key == keys.From(again.PublicKey()))
	// Output: ssh-ed25519 true
}

const adaKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPo3lmMQ63xS8OdTiSrr8sXRaE6oxWCTMGNiMfUiXjlF"

func ExampleKey() {
	var key keys.Key
	if err := key.UnmarshalText([]byte(adaKey)); err != nil {
		panic(err)
	}
	fmt.Println(key.Fingerprint())
	// Output: SHA256:c2FlqChUIb6RiQhGi0yJnNNAljl8tAv6eAytYS4ooEM
}

func ExampleReadList() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "admins")
	if err := os.WriteFile(path, []byte("# The teachers\r\n"+adaKey+" ada@laptop\r\n"), 0o600); err != nil {
		panic(err)
	}

	admins, err := keys.ReadList(path)
	if err != nil {
		panic(err)
	}
	var ada, guest keys.Key
	if err := ada.UnmarshalText([]byte(adaKey)); err != nil {
		panic(err)
	}
	fmt.Println(admins.Contains(ada), admins.Contains(guest))
	// Output: true false
}

func ExampleParseCode() {
	// The server shows a code from NewCode once, and keeps only its hash.
	stored := keys.Code("7KQ2-M9XD-04RT-HB6W").Hash()

	code, err := keys.ParseCode(" 7kq2 m9xd o4rt hb6w\n")
	if err != nil {
		panic(err)
	}
	fmt.Println(code, bytes.Equal(code.Hash(), stored))
	// Output: 7KQ2-M9XD-04RT-HB6W true
}
