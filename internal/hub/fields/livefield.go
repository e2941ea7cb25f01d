package fields

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/bots/fieldbot"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// leastPlayers is how many the house bots make up.
const leastPlayers = 5

// liveField is a field that is open. Its goroutine owns the clock, and ends when no person has a seat.
type liveField struct {
	service *Service

	mu       sync.Mutex
	random   *rand.Rand
	seats    [field.Seats + 1]*seat
	handles  []*Handle // of players and watchers
	round    *round
	scene    *Scene // the round as of the last tick
	due      time.Time
	podium   int          // ticks until the next round, after the bell
	recorded *store.Round // the round that is on the podium, once it is stored
	closed   bool
}

// A seat is held by a person or a house bot. The round learns of it at the next tick.
type seat struct {
	holder *Handle
	course []arena.Direction
	idle   int // ticks since a key

	style fieldbot.Style
	bot   *fieldbot.Bot

	round *round // that it has been put in
}

func newLiveField(sv *Service) *liveField {
	f := &liveField{service: sv, random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), round: newRound(), due: time.Now()}
	f.scene = f.round.snapshot()
	return f
}

func (f *liveField) run() {
	defer f.service.forget(f)
	for open := true; open; {
		var next time.Time
		next, open = f.tick()
		open = open && f.service.tasks.Sleep(time.Until(next))
	}
}

// tick plays a step or counts down the podium, and returns when the next is due.
func (f *liveField) tick() (next time.Time, open bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.people() == 0 {
		f.closed = true
		return next, false
	}
	if f.due = f.due.Add(Tick); time.Until(f.due) < 0 { // a stalled server does not make up for lost steps
		f.due = time.Now().Add(Tick)
	}
	if f.podium == 1 {
		f.round, f.recorded = newRound(), nil
	}
	if f.podium = max(f.podium-1, 0); f.podium == 0 {
		f.step()
	}
	f.tell()
	return f.due, true
}

func (f *liveField) step() {
	r := f.round
	f.balance()
	for number := field.Seat(1); number <= field.Seats; number++ {
		f.admit(number)
	}
	var ways [field.Seats + 1]arena.Direction
	for number, s := range f.seats {
		if player := r.Board.Player(field.Seat(number)); player.Playing {
			ways[number] = s.way(r.Board, player)
		}
	}
	r.play(ways)
	f.scene = r.snapshot()
	f.benchIdlers()
	if r.Tick == r.Ticks {
		f.podium = podiumTicks
		f.service.tasks.Go(func() { f.record(r) })
	}
}

// admit brings the round up to date with a seat, and gives a home to a player who is due one.
func (f *liveField) admit(number field.Seat) {
	r, s := f.round, f.seats[number]
	if r.Seats[number].Name != "" && (s == nil || s.round != r) {
		r.note(event{Seat: number, Kind: leaves})
	}
	if s == nil {
		return
	}
	if s.round != r {
		s.round = r
		r.sit(number, s)
	}
	if fell := r.Seats[number].Fell; r.Board.Player(number).Playing || fell.Cause != 0 && r.Tick < fell.Tick+outTicks {
		return
	}
	if head, found := safePlace(r.Board, f.random); found {
		s.course = s.course[:0]
		r.note(event{Seat: number, Kind: enters, Head: head, Rest: restTicks})
	}
}

// way returns where a seat's head goes at this step.
func (s *seat) way(board *field.Board, player field.Player) arena.Direction {
	if s.bot != nil {
		return s.bot.Way(board)
	}
	if len(s.course) == 0 {
		return player.Head.Direction
	}
	way := s.course[0]
	s.course = slices.Delete(s.course, 0, 1)
	return way
}

func (f *liveField) benchIdlers() {
	for _, s := range f.seats {
		if s == nil || s.holder == nil {
			continue
		}
		if s.idle++; s.idle >= benchTicks {
			s.holder.benched = true
			f.vacate(s.holder)
		}
	}
}

// balance has house bots come, or give way with the smallest first, until they just make up leastPlayers.
func (f *liveField) balance() {
	var bots []field.Seat
	for number, s := range f.seats {
		if s != nil && s.bot != nil {
			bots = append(bots, field.Seat(number))
		}
	}
	wanted := max(leastPlayers-f.people(), 0)
	if len(bots) > wanted {
		slices.SortFunc(bots, func(a, b field.Seat) int { return f.round.Board.Player(b).Area - f.round.Board.Player(a).Area })
		for _, number := range bots[wanted:] {
			f.seats[number] = nil
		}
	}
	missing := wanted - len(bots)
	for _, style := range fieldbot.Styles {
		if missing > 0 && !slices.ContainsFunc(f.seats[:], func(s *seat) bool { return s != nil && s.style == style }) {
			number := f.freeSeat()
			f.seats[number] = &seat{style: style, bot: fieldbot.New(style, number, f.random)}
			missing--
		}
	}
}

func (f *liveField) freeSeat() field.Seat { return field.Seat(1 + slices.Index(f.seats[1:], nil)) }

func (f *liveField) people() (count int) {
	for _, s := range f.seats {
		if s != nil && s.holder != nil {
			count++
		}
	}
	return count
}

// vacate frees a handle's seat, if it has one.
func (f *liveField) vacate(h *Handle) {
	f.seats[h.seat], h.seat = nil, field.Nobody
	f.service.roster.Changed()
}

func (f *liveField) tell() {
	for _, h := range f.handles {
		h.session.conn.Nudge()
	}
}

// record stores a round that is over. If it cannot, play goes on and the players are told why.
func (f *liveField) record(r *round) {
	sv := f.service
	var stored store.Round
	err := r.pay()
	if err == nil {
		if stored, err = sv.store.RecordRound(r.result()); err != nil {
			sv.tasks.Log.Error("recording a round of the field", "error", err)
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil && f.round == r {
		f.recorded = &stored
	}
	for _, h := range f.handles {
		if err != nil && h.seat != field.Nobody {
			h.session.conn.Notify(i18n.M("field.notice.unrecorded", "Error", err))
		}
	}
}
