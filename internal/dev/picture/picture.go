// Package picture draws the screen of an emulated terminal as an image, for
// the README and for looking at screens while working on them.
package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Go Mono at this size advances exactly one cell, and its lines meet.
const (
	fontSize   = 20
	cellWidth  = 12
	cellHeight = 23
	baseline   = 18
)

// Screen is what an x/vt emulator offers.
type Screen interface {
	Width() int
	Height() int
	CellAt(x, y int) *uv.Cell
	ForegroundColor() color.Color
	BackgroundColor() color.Color
}

// Draw renders every cell of the screen.
func Draw(screen Screen) (image.Image, error) {
	regular, err := loadFace(gomono.TTF)
	if err != nil {
		return nil, err
	}
	bold, err := loadFace(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rect(0, 0, screen.Width()*cellWidth, screen.Height()*cellHeight))
	for y := range screen.Height() {
		for x := range screen.Width() {
			cell := screen.CellAt(x, y)
			box := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(x*cellWidth, y*cellHeight))
			ink, paper := colorsOf(screen, cell.Style)
			draw.Draw(img, box, paper, image.Point{}, draw.Src)

			glyph, _ := utf8.DecodeRuneInString(cell.Content)
			if part, isBlock := blocks[glyph]; isBlock {
				draw.Draw(img, part.Add(box.Min), ink, image.Point{}, draw.Src)
				continue
			}
			pen := font.Drawer{Dst: img, Src: ink, Face: regular, Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
			if cell.Style.Attrs&uv.AttrBold != 0 {
				pen.Face = bold
			}
			pen.DrawString(cell.Content)
		}
	}
	return img, nil
}

// blocks are drawn as rectangles, as terminals do, so that they tile with no seams.
var blocks = map[rune]image.Rectangle{
	'█': image.Rect(0, 0, cellWidth, cellHeight),
	'▀': image.Rect(0, 0, cellWidth, cellHeight/2),
	'▄': image.Rect(0, cellHeight/2, cellWidth, cellHeight),
	'▌': image.Rect(0, 0, cellWidth/2, cellHeight),
	'▐': image.Rect(cellWidth/2, 0, cellWidth, cellHeight),
}

func colorsOf(screen Screen, style uv.Style) (ink, paper image.Image) {
	fg, bg := style.Fg, style.Bg
	if fg == nil {
		fg = screen.ForegroundColor()
	}
	if bg == nil {
		bg = screen.BackgroundColor()
	}
	if style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	if style.Attrs&uv.AttrFaint != 0 {
		faint := color.NRGBAModel.Convert(fg).(color.NRGBA)
		faint.A /= 2
		fg = faint
	}
	return image.NewUniform(fg), image.NewUniform(bg)
}

func loadFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, fmt.Errorf("reading the font: %w", err)
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull})
}
