// Command shot turns a captured terminal screen into a PNG:
//
//	tmux capture-pane -epN | go run ./internal/dev/shot screen.png
package main

import (
	"bytes"
	"image/png"
	"io"
	"log"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/vt"

	"github.com/ashen-depths/ashen-ssh/internal/dev/picture"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: shot FILE.png < captured-screen")
	}
	if err := shoot(os.Stdin, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func shoot(capture io.Reader, path string) error {
	raw, err := io.ReadAll(capture)
	if err != nil {
		return err
	}
	text := strings.TrimSuffix(string(raw), "\n")
	terminal := vt.NewEmulator(lipgloss.Size(text))
	if _, err := terminal.WriteString(strings.ReplaceAll(text, "\n", "\r\n")); err != nil {
		return err
	}
	img, err := picture.Draw(terminal)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, img); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
