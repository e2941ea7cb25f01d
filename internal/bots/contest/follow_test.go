package contest

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestASteeredPlayerIsOffTheClockAndItsGamesCanBeFollowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		person := Steered("ada", func(_ context.Context, stat arena.Stat) (arena.Turn, error) {
			time.Sleep(2 * time.Hour)
			if stat.MoveCount() == 3 {
				return arena.Straight, errors.New("resigned")
			}
			return arena.Right, nil
		})
		rat, _ := ParseEntry("rat")
		type seen struct {
			first string
			moves int
			over  bool
		}
		var got []seen
		games, err := Contest{
			Field: []Entry{person, rat}, Games: 2, Jobs: 4, Options: arena.Options{MaxTurn: 2},
			OnMoment: func(m Moment) {
				time.Sleep(time.Minute)
				got = append(got, seen{m.Players[0], m.MoveCount(), m.Over()})
			},
		}.Play(t.Context())
		want := []seen{
			{"ada", 0, false}, {"ada", 1, false}, {"ada", 2, false}, {"ada", 3, false}, {"ada", 4, true},
			{"rat", 0, false}, {"rat", 1, false}, {"rat", 2, false}, {"rat", 3, false}, {"rat", 3, true},
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("followed %v, %v", got, err)
		}
		if record := games[1].Record; record.Result.Error != "resigned" || *record.TimeUsed != [2]time.Duration{} {
			t.Errorf("the second game ended with %+v after %v", record.Result, record.TimeUsed)
		}
	})
}

func TestInterruptionReachesASteeredPlayer(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	person := Steered("ada", func(ctx context.Context, _ arena.Stat) (arena.Turn, error) {
		interrupt()
		<-ctx.Done()
		return arena.Straight, ctx.Err()
	})
	games, err := Contest{Field: []Entry{person, person}, Games: 2, Jobs: 1}.Play(ctx)
	if !errors.Is(err, context.Canceled) || len(games) > 0 {
		t.Errorf("got %v and %d games, want the interruption and none", err, len(games))
	}
}
