package community

import (
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func fieldBoard(env *ui.Env, ago int) (store.Board, string) {
	month := monthsAgo(ago)
	return store.FieldBoard(month), env.Lang.Date("field.board.caption", month)
}

func (b *boards) shareColumns(width int) []ui.Column {
	env, narrow := b.env, width < sideBySide
	return []ui.Column{
		{Title: "#", Width: 7, Right: true, Ink: ui.Dim},
		{Title: env.T("community.column.name")},
		{Title: env.T("field.board.share"), Width: 6, Right: true, Ink: ui.Gold},
		{Title: env.T("field.board.round"), Width: 8, Right: true, Ink: ui.Ash, Optional: narrow},
		{Title: env.T("community.column.date"), Width: 11, Right: true, Ink: ui.Dim, Optional: narrow},
	}
}

func (b *boards) shareCells(entry store.Entry) []string {
	return []string{ui.ShareText(b.env.Lang, entry.Round.Share), entry.Round.ID.String(), b.env.Date(entry.Round.Ended)}
}
