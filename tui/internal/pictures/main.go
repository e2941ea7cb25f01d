// Command pictures regenerates the README's pictures from fixed seeds, with the
// code that draws the real screens. Run it at the top of the repository:
//
//	go run ./tui/internal/pictures
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"

	"github.com/charmbracelet/x/vt"

	"github.com/ashen-depths/ashen-ssh/internal/dev/picture"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var theme = ui.Theme{Depth: term.TrueColor}

func main() {
	for path, draw := range map[string]func() (term.Canvas, error){
		"docs/screenshot.png": drawDungeon,
		"docs/paper-band.png": drawBand,
	} {
		canvas, err := draw()
		if err == nil {
			err = save(path, canvas)
		}
		if err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

// save sends a canvas to an emulated terminal, and photographs that.
func save(path string, canvas term.Canvas) error {
	var painter term.Painter
	terminal := vt.NewEmulator(canvas.Size())
	if _, err := terminal.Write(painter.Paint(nil, canvas)); err != nil {
		return err
	}
	image, err := picture.Draw(terminal)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image); err != nil {
		return err
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
