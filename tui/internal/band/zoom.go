package band

import (
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// zoom is how the viewer wants to see a board that does not fit close up.
type zoom uint8

const (
	zoomToSuit zoom = iota // out, if a large window can show every cell that way
	zoomedIn
	zoomedOut
	zoomLocked // in, for a recording that takes no keys
)

const (
	zoomKey = "z"
	// largeField is the rows from which half blocks look fine enough to be the first choice.
	largeField = 45
)

func (v *boardView) toggleZoom() { v.zoom = either(v.scale == 0, zoomedOut, zoomedIn) }

// fit sets the scale and the camera for the room that there is, and returns the size of the field.
func (v *boardView) fit(t ui.Theme, width, height int) (fieldWidth, fieldHeight int) {
	columns, rows := v.board.Size()
	if 2*columns > width || rows > height {
		v.scale = v.scaleFor(width, height)
		if v.zoom == zoomedOut || v.zoom == zoomToSuit && v.scale == 1 && height >= largeField && showsPixels(t) {
			return v.overviewSize(v.scale)
		}
	}
	columns, rows = min(columns, width/2), min(rows, height)
	v.scale, v.camera = 0, v.aim(columns, rows)
	return 2 * columns, rows
}

// drawBoard fills the field: with the whole board, or with the part near the camera and a minimap of the rest.
func (v *boardView) drawBoard(field term.Canvas, t ui.Theme, lang *i18n.Language) {
	if v.scale > 0 {
		v.drawOverview(field, t, v.scale, 0, 0)
		return
	}
	v.drawField(field)
	v.drawSeveredBand(field, t)
	width, height := field.Size()
	if columns, rows := v.board.Size(); width < 2*columns || height < rows {
		v.drawMinimap(field, t, lang)
		v.drawPointer(field, t)
	}
}

// drawMinimap puts the whole board in a top corner of the field. It crosses to the other when a head comes near.
func (v *boardView) drawMinimap(field term.Canvas, t ui.Theme, lang *i18n.Language) {
	const clearance = 4 // cells
	fieldWidth, fieldHeight := field.Size()
	scale := v.scaleFor(fieldWidth/4, fieldHeight/3)
	width, height := v.overviewSize(scale)
	crowds := func(side int, left bool) bool {
		x, y := v.locate(v.head(side).Point())
		x = either(left, x, fieldWidth-2-x)
		return 0 <= x && x < width+2*clearance && 0 <= y && y < height+clearance
	}
	if here := v.minimapLeft; (crowds(0, here) || crowds(1, here)) && !crowds(v.followed, !here) {
		v.minimapLeft = !here
	}
	box := field.Sub(either(v.minimapLeft, 0, fieldWidth-width-2), 0, width+2, height+2)
	t.Box(box, "")
	v.drawOverview(box.Sub(1, 1, width, height), t, scale, fieldWidth/2, fieldHeight)
	if h := (hint{zoomKey, lang.T("band.hint.zoom")}); v.zoom != zoomLocked && h.width() <= width {
		h.draw(box.Sub(1+(width-h.width())/2, height+1, h.width(), 1), 0, t)
	}
}

// zoomHint is the way back from the zoomed-out view. The way there is on the minimap.
func (v *boardView) zoomHint(lang *i18n.Language) hint {
	if v.scale == 0 {
		return hint{}
	}
	return hint{zoomKey, lang.T("band.hint.zoom")}
}
