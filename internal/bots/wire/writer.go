package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// Game is what a bot is told before the first move.
type Game struct {
	Names   [2]string
	Me      arena.Player
	Setup   arena.Setup
	MaxTime time.Duration
	Tick    time.Duration // in real time, how long a move may take; otherwise zero
}

// Progress is a game so far.
type Progress struct {
	Moves    []arena.Turn // from the first on
	TimeLeft [2]time.Duration
	Pace     Pace
	Last     bool // the game is over, and so is its match on a server
}

// Pace is how a bot on a server is keeping up.
type Pace struct {
	Missed    int           // ticks, since it was last told
	Latency   time.Duration // from the sending of a move to its latest answer
	RoundTrip time.Duration // the link's part in that
}

func (p Pace) addTo(m message) message {
	m.Missed, m.Latency, m.RoundTrip = p.Missed, p.Latency.Round(time.Microsecond).Seconds(), p.RoundTrip.Round(time.Microsecond).Seconds()
	return m
}

// A Writer tells a bot about its games, one after another. It follows each on a
// board of its own, so the host passes only moves and clocks. Messages gather
// until [Writer.Flush], which keeps their encoding off the bot's clock.
type Writer struct {
	out     io.Writer
	pending bytes.Buffer
	hello   Hello
	seq     int

	// Acknowledged makes "start" and "end" carry a seq too. The Python adapter
	// answers those with what became of load and summary.
	Acknowledged bool

	game     Game
	board    *arena.Board
	timeLeft [2]time.Duration
	changed  []arena.Point // since the last message
}

// NewWriter returns a Writer for a bot that has said hello.
func NewWriter(out io.Writer, hello Hello) *Writer { return &Writer{out: out, hello: hello} }

// Seq returns the number of the newest message that wants an answer. Numbers are
// not reused from game to game.
func (w *Writer) Seq() int { return w.seq }

// Start begins a game. It fails only if the setup is invalid.
func (w *Writer) Start(game Game) error {
	board, err := arena.NewBoard(game.Setup)
	if err != nil {
		return err
	}
	w.game, w.board, w.timeLeft = game, board, [2]time.Duration{game.MaxTime, game.MaxTime}
	w.changed = w.changed[:0]
	width, height := board.Size()
	for x := range width {
		for y := range height {
			if p := (arena.Point{X: x, Y: y}); board.Field(p) != arena.Nobody {
				w.changed = append(w.changed, p)
			}
		}
	}
	start := w.position("start", w.Acknowledged)
	start.terms = &terms{
		Protocol: Version,
		Names:    game.Names,
		Rules:    game.Setup.Rules,
		MaxTurn:  game.Setup.MaxTurn,
		MaxTime:  game.MaxTime.Seconds(),
		Tick:     game.Tick.Seconds(),
	}
	w.send(start)
	return nil
}

// Move asks for a move, under a new [Writer.Seq].
func (w *Writer) Move(now Progress) {
	w.catchUp(now)
	w.send(now.Pace.addTo(w.position("move", true)))
}

// Recap shows a bot that joins in mid-game the moves so far, so that following
// them need not be done on its clock.
func (w *Writer) Recap(now Progress) {
	if len(now.Moves) > w.board.MoveCount() && w.hello.Changes {
		w.catchUp(now)
		w.send(w.position("frame", false))
	}
}

// End finishes the game.
func (w *Writer) End(now Progress, result arena.Result) {
	w.catchUp(now)
	end := w.position("end", w.Acknowledged)
	end.Result, end.Last = &result, now.Last
	w.send(now.Pace.addTo(end))
}

// Seated tells a bot its full name, if it asked for a receipt.
func (w *Writer) Seated(name string) {
	if w.hello.Receipt {
		w.encode(struct {
			Type string `json:"type"`
			Name string `json:"name"`
		}{"receipt", name})
	}
}

// Refuse says why the host is about to hang up, and whether to try again later.
func (w *Writer) Refuse(why string, retry bool) {
	w.encode(struct {
		Type  string `json:"type"`
		Text  string `json:"text"`
		Retry bool   `json:"retry,omitzero"`
	}{"error", why, retry})
}

// Flush sends the gathered messages.
func (w *Writer) Flush() error {
	_, err := w.pending.WriteTo(w.out)
	w.pending.Reset()
	return err
}

// catchUp plays the moves that the bot has not heard of. A bot that follows
// changes gets a "frame" for each position that is passed on the way.
func (w *Writer) catchUp(now Progress) {
	for i, turn := range now.Moves[w.board.MoveCount():] {
		if i > 0 && w.hello.Changes {
			w.send(w.position("frame", false))
		}
		mover := w.board.Mover()
		w.board.Move(turn)
		w.timeLeft[mover.Index()] = now.TimeLeft[mover.Index()]
		w.changed = append(w.changed, w.board.Captured()...)
		if head := w.board.Head(mover).Point(); w.board.Band(head) == mover {
			w.changed = append(w.changed, head)
		}
	}
	w.timeLeft = now.TimeLeft
}

func (w *Writer) position(kind string, numbered bool) message {
	m := message{Type: kind, Moves: w.board.MoveCount()}
	if numbered {
		w.seq++
		m.Seq = w.seq
	}
	m.Size[0], m.Size[1] = w.board.Size()
	for i, p := range [2]arena.Player{arena.Player1, arena.Player2} {
		m.TurnLeft[i] = w.board.TurnsLeft(p)
		m.TimeLeft[i] = max(w.timeLeft[i], 0).Seconds()
		m.Players[i] = arena.FramePlayer{ID: p, Head: w.board.Head(p)}
	}
	m.Me, m.Enemy = m.Players[w.game.Me.Index()], m.Players[w.game.Me.Other().Index()]
	if w.hello.Changes {
		m.Changes = make([]change, len(w.changed))
		for i, p := range w.changed {
			m.Changes[i] = change{p.X, p.Y, owner(w.board.Field(p)), owner(w.board.Band(p))}
		}
	}
	w.changed = w.changed[:0]
	return m
}

// send adds the grids to m for a bot that wants them whole. They are spliced in
// because encoding/json would spend five times as long checking them over.
func (w *Writer) send(m message) {
	w.encode(m)
	if w.hello.Changes {
		return
	}
	frame := arena.Stat{View: w.board.View}.Frame()
	fields, _ := frame.Fields.MarshalJSON() // never fails
	bands, _ := frame.Bands.MarshalJSON()
	w.pending.Truncate(w.pending.Len() - len("}\n"))
	fmt.Fprintf(&w.pending, `,"fields":%s,"bands":%s}`+"\n", fields, bands)
}

func (w *Writer) encode(v any) {
	_ = json.NewEncoder(&w.pending).Encode(v) // numbers and text always encode, and a buffer always takes them
}
