package accounts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// maxBlocks bounds what one account can make the store keep.
const maxBlocks = 200

// ChangePreferences edits what the hub acts on: blocks, refusing challenges and being watched.
func (s *Session) ChangePreferences(edit func(*store.Preferences)) error {
	account, err := s.Keep()
	if err != nil {
		return err
	}
	sv := s.service
	if account, err = sv.store.UpdatePreferences(account.ID, edit); err != nil {
		return err
	}
	sv.roster.Reload(account.ID)
	if account.Private {
		sv.runs.DismissWatchers(account.ID)
	}
	sv.matches.RefuseBlocked(account.ID)
	return nil
}

// Block stops, or allows again, the named player's challenges and phrases, and
// being paired with them. They are not told.
func (s *Session) Block(name string, blocked bool) error {
	other, err := s.service.store.AccountByName(name)
	switch identity := s.Identity(); {
	case errors.Is(err, store.ErrNotFound):
		return i18n.Error("hub.block.no_account", "Name", fmt.Sprintf("%.40q", strings.TrimSpace(name)))
	case err != nil:
		return err
	case other.ID == identity.ID:
		return i18n.Error("hub.block.yourself")
	case other.Bot && other.Owner == 0:
		return i18n.Error("hub.block.house")
	case blocked && len(identity.Blocked) >= maxBlocks:
		return i18n.Error("hub.block.too_many", "N", maxBlocks)
	}
	return s.ChangePreferences(func(stored *store.Preferences) {
		stored.Blocked = slices.DeleteFunc(stored.Blocked, func(id store.AccountID) bool { return id == other.ID })
		if blocked {
			stored.Blocked = append(stored.Blocked, other.ID)
		}
	})
}
