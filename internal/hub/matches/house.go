package matches

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/glicko"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	// The house bots' ratings never move: they are the scale that other bots are measured on.
	houseDeviation = 50
	// houseSpread is the width of the range, round a bot's rating, in which the ladder aims.
	houseSpread = 400

	// The house bots think one at a time, and between them for at most
	// houseShare of each second. Past that their matches slow down, and no others do.
	houseShare = 500 * time.Millisecond
	houseBurst = 500 * time.Millisecond
)

// house is the built-in bots, which play any number of matches at once.
type house struct {
	accounts []store.Account // weakest first; fixed once open
	desk     chan struct{}   // held while one thinks
	budget   *rate.Limiter   // in microseconds
}

func isHouse(account store.Account) bool { return account.Bot && account.Owner == 0 }

func (hs *house) open(st *store.Store) error {
	hs.desk = make(chan struct{}, 1)
	hs.budget = rate.NewLimiter(rate.Limit(houseShare.Microseconds()), int(houseBurst.Microseconds()))
	existing, err := st.Bots(0)
	if err != nil {
		return err
	}
	for _, name := range bot.Names() {
		account, err := houseAccount(st, existing, name)
		if err == nil && account.Rating.IsZero() {
			account, err = st.SeedRating(account.ID, store.Rating{
				Value:     float64(bot.Rating(name)),
				Deviation: houseDeviation, Volatility: glicko.Initial().Volatility,
			})
		}
		if err != nil {
			return err
		}
		hs.accounts = append(hs.accounts, account)
	}
	return nil
}

// houseAccount finds or makes the account of one of bot.Names. A player who already
// has that name keeps it, and the bot is NAME-bot for good, or NAME-bot2 and so on.
func houseAccount(st *store.Store, existing []store.Account, name string) (store.Account, error) {
	if i := slices.IndexFunc(existing, func(a store.Account) bool { return houseName(a) == name }); i >= 0 {
		return existing[i], nil
	}
	account, err := st.EnsureBot(0, name)
	if errors.Is(err, store.ErrNameTaken) {
		account, err = st.EnsureBot(0, name+"-bot")
	}
	for n := 2; errors.Is(err, store.ErrNameTaken); n++ {
		account, err = st.EnsureBot(0, fmt.Sprint(name, "-bot", n))
	}
	return account, err
}

// houseName returns which of bot.Names a house account is.
func houseName(account store.Account) string {
	name, _, _ := strings.Cut(account.Name, "-")
	return name
}

// HouseBots returns the built-in bots, weakest first. They are always free to play.
func (s *Session) HouseBots() []presence.Presence {
	var bots []presence.Presence
	for _, account := range s.service.house.accounts {
		bots = append(bots, presence.Presence{Name: account.Name, Account: account.ID, Bot: true, Rating: account.Rating, Activity: presence.Waiting})
	}
	return bots
}

// matchFor returns one of the house bots nearest to a rating, above or below it.
func (hs *house) matchFor(rating store.Rating) store.Account {
	aim := currentRating(rating).Value + (rand.Float64()-0.5)*houseSpread
	return slices.MinFunc(hs.accounts, func(a, b store.Account) int {
		return int(math.Abs(a.Rating.Value-aim) - math.Abs(b.Rating.Value-aim))
	})
}

// think runs thought within the house's share of the processor, unless closed comes first.
func (hs *house) think(closed <-chan struct{}, thought func()) {
	select {
	case hs.desk <- struct{}{}:
		defer func() { <-hs.desk }()
	case <-closed:
		return
	}
	began := time.Now()
	thought()
	spent := min(time.Since(began), houseBurst)
	if debt := hs.budget.ReserveN(time.Now(), int(spent.Microseconds())).Delay(); debt > 0 {
		select {
		case <-time.After(debt):
		case <-closed:
		}
	}
}

// consultHouse gets a house bot's move, if one is wanted. It holds no lock while the bot thinks.
func (m *match) consultHouse() {
	m.mu.Lock()
	seat, game := m.seats[m.state.Mover()], m.state.Number
	wanted := seat.wanted() && isHouse(seat.account)
	m.mu.Unlock()
	if !wanted {
		return
	}
	if seat.mind == nil {
		seat.mind, _ = bot.New(houseName(seat.account), rand.Uint64()) // the name came from bot.Names
	}
	m.service.house.think(m.service.tasks.Stopping(), func() {
		turn := seat.mind.Move(m.board.View)
		m.mu.Lock()
		defer m.mu.Unlock()
		seat.answer(game, m.board.MoveCount(), turn)
	})
	if m.tick == 0 {
		m.nudge()
	}
}
