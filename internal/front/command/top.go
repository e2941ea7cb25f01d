package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type topCommand struct {
	Board   string        `arg:"" optional:"" default:"runs" help:"runs (the default), month, daily, fastest, arena, bots or field."`
	Date    string        `placeholder:"DATE" help:"An earlier daily (2006-01-02) or month (2006-01), in UTC."`
	Edition *game.Edition `placeholder:"N" help:"Only the runs of one edition of the rules."`
	pageFlags
	jsonFlag
}

func (t *topCommand) Run(c *call) error {
	board, err := t.board()
	if err == nil && t.Edition != nil {
		board, err = narrowed(board, *t.Edition)
	}
	if err != nil {
		return usageError{err}
	}
	page, err := t.page()
	if err != nil {
		return err
	}
	viewer := c.session.Account.Identity().ID
	standings, err := c.session.Records.Standings(board, viewer, page)
	if err != nil {
		return err
	}
	entries := standings.Entries
	isOwn := func(e store.Entry) bool { return e.Account == viewer }
	if !t.JSON && standings.Own.Rank > 0 && len(entries) > 0 && !slices.ContainsFunc(entries, isOwn) {
		entries = append(entries, standings.Own)
		slices.SortFunc(entries, func(a, b store.Entry) int { return a.Rank - b.Rank })
	}

	look := listing{empty: i18n.M("command.top.nobody")}
	if standings.Total > 0 {
		look.empty = i18n.M("command.top.ends", "Rank", strconv.Itoa(standings.Total))
	}
	if board == store.BoardArena || board == store.BoardBots {
		look.columns = "rank name rating won lost drawn"
		return printList(c, t.JSON, look, mapRows(entries, func(e store.Entry) ratedRow {
			return ratedRow{place{e.Rank, isOwn(e), e.Damaged}, e.Name, ratingOf(e.Rating), e.Matches, e.House}
		}))
	}
	if strings.EqualFold(t.Board, "field") {
		look.columns = "rank name share id date"
		return printList(c, t.JSON, look, mapRows(entries, func(e store.Entry) shareRow {
			return shareRow{place{e.Rank, isOwn(e), e.Damaged}, e.Name, e.Round.Share.Percent(), e.Round.ID.String(), e.Round.Ended}
		}))
	}
	look.columns = "rank name score depth turns id end"
	return printList(c, t.JSON, look, mapRows(entries, func(e store.Entry) scoreRow {
		return scoreRow{place{e.Rank, isOwn(e), e.Damaged}, runRowOf(e.Run)}
	}))
}

func (t *topCommand) board() (store.Board, error) {
	switch board := store.Board(strings.ToLower(t.Board)); board {
	case "daily":
		day, err := t.when(time.DateOnly)
		return store.DailyBoard(store.DayOf(day)), err
	case "month":
		month, err := t.when("2006-01")
		return store.MonthBoard(month), err
	case "field":
		month, err := t.when("2006-01")
		return store.FieldBoard(month), err
	case store.BoardRuns, store.BoardFastest, store.BoardArena, store.BoardBots:
		if t.Date != "" {
			return "", i18n.Error("command.top.no_date")
		}
		return board, nil
	default:
		return "", i18n.Error("command.top.no_such_board", "Name", quoted(t.Board))
	}
}

func narrowed(board store.Board, edition game.Edition) (store.Board, error) {
	switch {
	case edition == 0 || !edition.Known():
		return "", i18n.Error("runs.edition.unknown", "Edition", int(edition), "Newest", int(game.Newest))
	case board.In(int(edition)) == board:
		return "", i18n.Error("command.top.no_edition")
	}
	return board.In(int(edition)), nil
}

func (t *topCommand) when(layout string) (time.Time, error) {
	if t.Date == "" {
		return time.Now(), nil
	}
	when, err := time.Parse(layout, strings.TrimSpace(t.Date))
	if err != nil {
		return when, i18n.Error("command.top.bad_date", "Example", time.Now().UTC().Format(layout))
	}
	return when, nil
}

type place struct {
	Rank    int  `json:"rank"`
	You     bool `json:"you"`
	Damaged bool `json:"damaged,omitempty"` // so that only what decides the rank is known
}

func (p place) label() string { return fmt.Sprint(p.Rank, mark(p.You, "*")) }

type scoreRow struct {
	place
	runRow
}

func (r scoreRow) cells() []any {
	if r.Damaged {
		return []any{r.label(), r.Name, r.Score, "", r.Turns, r.ID, i18n.M("command.top.damaged")}
	}
	return []any{r.label(), r.Name, r.Score, r.Depth, r.Turns, r.ID, r.markedEnding()}
}

type ratedRow struct {
	place
	Name string `json:"name"`
	rating
	store.Tally
	House bool `json:"house,omitempty"`
}

func (r ratedRow) cells() []any {
	if r.Damaged {
		return []any{r.label(), i18n.M("command.top.damaged"), "", "", "", ""}
	}
	return []any{r.label(), r.Name, r.figure(), r.Wins, r.Losses, r.Draws}
}
